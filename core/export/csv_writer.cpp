#include <algorithm>
#include <array>
#include <vector>

#include "export/table_writer.hpp"
#include "support/ascii.hpp"

namespace bellwether {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_spreadsheet_formula(std::string_view text) {
  if (text.starts_with('\t') || text.starts_with('\r')) return true;
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return std::ranges::any_of(std::initializer_list<std::string_view>{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                             [&](std::string_view prefix) { return text.starts_with(prefix); });
}

/// Returns whether `word`, in lower case, can be part of a date, time or number that a spreadsheet parses.
bool is_convertible_word(std::string_view word) {
  static constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                           "may",       "june",     "july",     "august",
                                                           "september", "october",  "november", "december"};
  return word == "e" || word == "t" || word == "a" || word == "p" || word == "am" || word == "pm" ||
         (word.size() >= 3 &&
          std::ranges::any_of(months, [&](std::string_view month) { return month.starts_with(word); }));
}

/// Returns whether a spreadsheet would alter `text` by converting it. Excel shows 12 or more digits with an exponent,
/// drops leading zeros, and parses `1e5`, `$5` and `(5)` as numbers, `3-4` and `May 5` as dates, `true` as a Boolean
/// and
/// `#N/A` as an error.
bool is_auto_converted(std::string_view text) {
  constexpr std::size_t max_plain_digit_count = 11, max_word_bytes = 9;
  if (std::ranges::all_of(text, is_digit))
    return text.size() > max_plain_digit_count || (text.size() > 1 && text.front() == '0');
  const std::size_t first = text.find_first_not_of(' ');
  if (first == npos) return false;
  text = text.substr(first, text.find_last_not_of(' ') + 1 - first);
  for (const std::string_view constant :
       {"true", "false", "#n/a", "#name?", "#null!", "#num!", "#ref!", "#value!", "#div/0!"})
    if (std::ranges::equal(text, constant, {}, to_lower)) return true;

  static constexpr std::array<std::string_view, 12> symbols{"€",  "£",  "¥",  "￥", "年", "月",
                                                            "日", "时", "分", "秒", "％", "："};
  bool has_digit = false;
  while (!text.empty()) {
    std::size_t length = 1;
    if (is_letter(text.front())) {
      std::string word;
      for (length = 0; length < text.size() && length <= max_word_bytes && is_letter(text[length]); ++length)
        word += to_lower(text[length]);
      if (!is_convertible_word(word) || (word.size() < 3 && !has_digit)) return false;
    } else if (!is_ascii(text.front())) {
      const auto symbol = std::ranges::find_if(symbols, [&](std::string_view item) { return text.starts_with(item); });
      if (symbol == symbols.end()) return false;
      length = symbol->size();
    } else if (is_digit(text.front())) {
      has_digit = true;
    } else if (!std::string_view(".,-+/:%$() ").contains(text.front())) {
      return false;
    }
    text.remove_prefix(length);
  }
  return has_digit;
}

class CsvWriter final : public TableWriter {
 public:
  CsvWriter(std::string& output, const TimeZone& time_zone) : output_(output), time_zone_(time_zone) {}

  void write_header(std::span<const std::string_view> column_names) override {
    output_ += "\uFEFF";
    write_row(std::vector<Cell>(column_names.begin(), column_names.end()));
  }

  void write_row(Cells cells) override {
    for (const Cell& cell : cells) {
      if (&cell != cells.data()) output_ += ',';
      const auto* const text = std::get_if<std::string_view>(&cell);
      text && !text->empty() ? append_text(*text) : append_cell(output_, cell, time_zone_);
    }
    output_ += "\r\n";
  }

 private:
  void append_text(std::string_view text) {
    const bool needs_tab_suffix = !is_spreadsheet_formula(text) && is_auto_converted(text);
    const auto requires_quoting = [](char c) { return c == ',' || c == '"' || c == ';' || (c >= 0 && c < ' '); };
    const bool needs_quotes = needs_tab_suffix || std::ranges::any_of(text, requires_quoting);
    if (needs_quotes) output_ += '"';
    if (is_spreadsheet_formula(text)) output_ += '\'';
    for (std::size_t quote_offset; (quote_offset = text.find('"')) != npos; text.remove_prefix(quote_offset + 1))
      output_.append(text, 0, quote_offset + 1) += '"';
    output_ += text;
    if (needs_tab_suffix) output_ += '\t';
    if (needs_quotes) output_ += '"';
  }

  std::string& output_;
  const TimeZone& time_zone_;
};

}  // namespace

std::unique_ptr<TableWriter> create_csv_writer(std::string& output, const TimeZone& time_zone) {
  return std::make_unique<CsvWriter>(output, time_zone);
}

}  // namespace bellwether
