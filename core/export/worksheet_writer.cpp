#include <algorithm>
#include <cctype>

#include "export/table_writer.hpp"
#include "export/xml_escape.hpp"
#include "import/time_parser.hpp"
#include "support/utf8.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_cell_length = 32'767;

/// Returns the number of bytes of `text` that fit in a cell, leaving room for an ellipsis if it is truncated. Excel
/// measures `max_cell_length` in UTF-16 code units and rejects a workbook with a longer cell.
std::size_t get_truncated_size(std::string_view text) {
  if (text.size() <= max_cell_length) return text.size();
  for (std::size_t offset = 0, utf16_length = 0; offset < text.size(); ++offset) {
    const auto byte = static_cast<unsigned char>(text[offset]);
    utf16_length += byte >= 0xF0 ? 2 : !is_utf8_continuation(text[offset]);
    if (utf16_length >= max_cell_length) return offset;
  }
  return text.size();
}

/// Returns whether `text`, which starts with `_x`, has the form of an xlsx escape, such as `_x0041_` for `A`.
bool starts_with_escape(std::string_view text) {
  return text.size() >= 7 && text[6] == '_' &&
         std::ranges::all_of(text.substr(2, 4), [](unsigned char digit) { return std::isxdigit(digit); });
}

int get_column_width(std::string_view column) {
  if (column.ends_with("text") || column == "quotation" || column == "value") return 70;
  for (const std::string_view suffix :
       {"author", "leader", "time", "start", "end", "position", "words", "setting", "question"})
    if (column.ends_with(suffix)) return 22;
  return std::max(12, static_cast<int>(column.size()) + 3);
}

class WorksheetWriter final : public TableWriter {
 public:
  WorksheetWriter(std::string& output, const TimeZone& time_zone, bool wrap_text)
      : output_(output), time_zone_(time_zone), text_style_(wrap_text ? '4' : '3') {}

  Index max_row_count() const override { return 1'048'575; }

  void write_header(std::span<const std::string_view> column_names) override {
    output_ +=
        R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
        R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetViews>)"
        R"(<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
        R"(</sheetView></sheetViews><cols>)";
    for (std::size_t column = 0; column < column_names.size(); ++column) {
      const std::string number = std::to_string(column + 1),
                        width = std::to_string(get_column_width(column_names[column]));
      output_ += R"(<col min=")" + number + R"(" max=")" + number + R"(" width=")" + width + R"(" customWidth="1"/>)";
    }
    output_ += "</cols><sheetData>";
    begin_row();
    for (std::size_t column = 0; column < column_names.size(); ++column)
      begin_cell(column), append_text(column_names[column], '1');
    output_ += "</row>";
  }

  void write_row(Cells cells) override {
    begin_row();
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const Cell& cell = cells[column];
      if (is_empty_cell(cell)) continue;
      begin_cell(column);
      if (const auto* const text = std::get_if<std::string_view>(&cell)) {
        append_text(*text, text_style_);
      } else if (const auto* const timestamp = std::get_if<Timestamp>(&cell)) {
        append_number(output_ += R"( s="2"><v>)",
                      unix_epoch_serial + static_cast<double>(time_zone_.to_local(timestamp->utc)) / ms_per_day, 9);
        output_ += "</v></c>";
      } else {
        append_number(output_ += "><v>", std::get<double>(cell));
        output_ += "</v></c>";
      }
    }
    output_ += "</row>";
  }

  void finish() override { output_ += "</sheetData></worksheet>"; }

 private:
  void begin_row() {
    row_number_ = std::to_string(++row_count_);
    output_.append(R"(<row r=")").append(row_number_) += R"(">)";
  }

  void begin_cell(std::size_t column) {
    output_ += R"(<c r=")";
    if (column >= 26) output_ += static_cast<char>('A' + column / 26 - 1);
    output_ += static_cast<char>('A' + column % 26);
    output_.append(row_number_) += '"';
  }

  void append_text(std::string_view text, char style) {
    const std::size_t truncated_size = get_truncated_size(text);
    const std::string_view ellipsis = truncated_size < text.size() ? "…" : "";
    text = text.substr(0, truncated_size);
    const bool preserves_whitespace = std::isspace(static_cast<unsigned char>(text.front())) ||
                                      std::isspace(static_cast<unsigned char>(text.back())) || text.contains('\n');
    (output_ += R"( s=")") += style;
    output_ += preserves_whitespace ? R"(" t="inlineStr"><is><t xml:space="preserve">)" : R"(" t="inlineStr"><is><t>)";
    for (std::size_t offset; (offset = text.find("_x")) != std::string_view::npos; text.remove_prefix(offset + 1)) {
      append_xml_escaped(output_, text.substr(0, offset + 1));
      if (starts_with_escape(text.substr(offset))) output_ += "x005F_";
    }
    append_xml_escaped(output_, text);
    output_.append(ellipsis) += "</t></is></c>";
  }

  std::string& output_;
  const TimeZone& time_zone_;
  char text_style_;
  Index row_count_ = 0;
  std::string row_number_;
};

}  // namespace

std::unique_ptr<TableWriter> create_worksheet_writer(std::string& output, const TimeZone& time_zone, bool wrap_text) {
  return std::make_unique<WorksheetWriter>(output, time_zone, wrap_text);
}

}  // namespace bellwether
