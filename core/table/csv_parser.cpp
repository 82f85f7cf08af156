#include "table/csv_parser.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/simd.hpp"
#include "support/string_compare.hpp"
#include "support/utf8.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_sample_column_count = 2'000;

const char* skip_spaces(const char* cursor, const char* end) {
  while (cursor < end && *cursor == ' ') ++cursor;
  return cursor;
}

}  // namespace

bool CsvSplitter::encloses_rows(const char* cell_end, std::size_t min_evidence) const {
  return count_row_evidence({row_start_, cell_end}, separator_, cells_.size()) >= min_evidence;
}

CsvSplitter::QuoteStatus CsvSplitter::consume_quoted_cell(const char*& cursor, const char* end, bool is_last_chunk) {
  // A closed cell is valid CSV, so overruling it takes more evidence, and a writer that has quoted nothing else.
  constexpr std::size_t min_closed_evidence = 4, min_unclosed_evidence = 2;
  const char* const opening_quote = skip_spaces(cursor, end);
  if (opening_quote == end || *opening_quote != '"') return QuoteStatus::literal;
  bool escaped = false;
  for (const char* next = opening_quote + 1; (next = find_any_byte(next, end, '"', '\r')) < end; ++next) {
    if (*next == '\r') {
      escaped = true;
    } else if (next + 1 < end && next[1] == '"') {
      escaped = true;
      ++next;
    } else if (const char* const cell_end = skip_spaces(next + 1, end);
               cell_end == end || *cell_end == separator_ || *cell_end == '\n' || *cell_end == '\r') {
      if (!uses_quoting_ && !has_quoted_cell_ && encloses_rows(next, min_closed_evidence)) {
        has_stray_quote_ = true;
        return QuoteStatus::literal;
      }
      has_quoted_cell_ = true;
      cells_.push_back({{opening_quote + 1, next}, escaped});
      cursor = cell_end;
      return QuoteStatus::closed;
    } else if (next[-1] != '\\') {
      has_stray_quote_ = true;
      return QuoteStatus::literal;
    }
  }
  const bool cannot_close = is_last_chunk || static_cast<std::size_t>(end - opening_quote) > max_text_bytes;
  if (!cannot_close || !encloses_rows(end, min_unclosed_evidence)) return QuoteStatus::unclosed;
  has_stray_quote_ = true;
  return QuoteStatus::literal;
}

CsvSplitter::Status CsvSplitter::split_row(std::string_view& bytes, bool is_last_chunk) {
  const char* cursor = bytes.data();
  const char* const end = cursor + bytes.size();
  const char separator = separator_ ? separator_ : '\n';
  cells_.clear();
  row_start_ = cursor;
  has_stray_quote_ = has_quoted_cell_ = false;
  for (;; ++cursor) {
    const QuoteStatus quote_status =
        separator_ ? consume_quoted_cell(cursor, end, is_last_chunk) : QuoteStatus::literal;
    if (quote_status == QuoteStatus::unclosed) return is_last_chunk ? Status::unclosed_quote : Status::incomplete;
    if (quote_status == QuoteStatus::literal) {
      const char* const start = cursor;
      cursor = find_any_byte(cursor, end, separator, '\n', '\r');
      cells_.push_back({{start, cursor}, false});
    }
    if (cursor == end || *cursor == '\n' || *cursor == '\r') break;
  }
  if (!is_last_chunk && (cursor == end || (*cursor == '\r' && cursor + 1 == end))) return Status::incomplete;
  uses_quoting_ = uses_quoting_ || has_quoted_cell_;
  bytes = {cursor, end};
  if (!consume_prefix(bytes, "\r\n") && !bytes.empty()) bytes.remove_prefix(1);
  return Status::complete;
}

std::string_view CsvSplitter::get_cell(std::size_t index) {
  const auto [raw, escaped] = cells_[index];
  if (!escaped) return raw;
  unescaped_.clear();
  const char* const end = raw.data() + raw.size();
  for (const char* cursor = raw.data();;) {
    const char* const special = find_any_byte(cursor, end, '"', '\r');
    unescaped_.append(cursor, special - cursor);
    if (special == end) return unescaped_;
    const char unescaped = *special == '"' ? '"' : '\n';
    unescaped_ += unescaped;
    cursor = special + (special + 1 < end && special[1] == unescaped ? 2 : 1);
  }
}

CsvReader::CsvReader(CsvLayout layout) : layout_(std::move(layout)), splitter_(layout_.separator) {
  const auto find_index = [&](const std::string& name) -> std::size_t {
    return std::ranges::find(layout_.column_names, name) - layout_.column_names.begin();
  };
  for (const std::string& name : layout_.selected_columns) {
    if (find_index(name) == layout_.column_names.size()) continue;
    table.add_column(name);
    selected_indices_.push_back(find_index(name));
  }

  overflow_index_ = find_index(layout_.overflow_column);
  const std::vector<std::string>& header = layout_.header;
  named_column_count_ = layout_.column_names.size();
  if (header.size() == named_column_count_)
    while (named_column_count_ > 1 && header[named_column_count_ - 1].empty()) --named_column_count_;
}

std::size_t CsvReader::read_rows(std::string_view bytes, bool is_last_chunk) {
  std::string_view remaining = bytes;
  for (; !remaining.empty(); ++row_number_) {
    const CsvSplitter::Status status = splitter_.split_row(remaining, is_last_chunk);
    if (status == CsvSplitter::Status::incomplete) break;
    if (status == CsvSplitter::Status::unclosed_quote) {
      const std::string row = std::to_string(row_number_);
      throw InputError(ErrorCode::unclosed_quote,
                       "Row " + row + " has an unclosed quotation mark. The file may be truncated.", {{"row", row}});
    }
    if (row_number_ >= layout_.first_row && !are_cells_blank(0)) store_row();
  }
  return bytes.size() - remaining.size();
}

bool CsvReader::are_cells_blank(std::size_t first_index) {
  for (std::size_t i = first_index; i < splitter_.cell_count(); ++i)
    if (!trim_cell(splitter_.get_cell(i)).empty()) return false;
  return true;
}

bool CsvReader::is_repeated_header() {
  const std::vector<std::string>& header = layout_.header;
  if (header.empty() || splitter_.cell_count() < header.size() ||
      splitter_.get_raw_size(header.size() - 1) > header.back().size() + 16)
    return false;
  // Compare the first cell last: in concatenated files it may follow a byte order mark, which prevents unquoting.
  for (std::size_t i = header.size(); i-- > 0;)
    if (!strings_equal(trim_cell(splitter_.get_cell(i)), header[i]))
      return i == 0 && has_prefix(splitter_.get_cell(0), "\ufeff\"");
  return true;
}

std::vector<CellShape> CsvReader::get_cell_shapes(std::size_t cell_count) {
  std::vector<CellShape> shapes(cell_count, CellShape::blank);
  for (std::size_t i = 0; i < std::min(cell_count, splitter_.cell_count()); ++i)
    shapes[i] = get_cell_shape(splitter_.get_cell(i));
  return shapes;
}

void CsvReader::store_row() {
  if (is_repeated_header()) return table.repeated_headers.add_row(row_number_);
  const std::size_t column_count = layout_.column_names.size();
  // The `surplus_count` cells after column `split_index` belong to no column.
  std::size_t surplus_count = 0, split_index = column_count;
  if (!are_cells_blank(column_count)) {
    surplus_count = splitter_.cell_count() - column_count;
    split_index = aligner_.find_split_index(get_cell_shapes(splitter_.cell_count()), surplus_count, overflow_index_);
    (split_index == overflow_index_ ? table.long_rows : table.shifted_rows).add_row(row_number_);
  } else if (!are_cells_blank(named_column_count_)) {
    // A spreadsheet pads the header to its longest row. Unless a shift fits better, the unnamed cells are notes.
    std::vector<CellShape> shapes = get_cell_shapes(column_count);
    while (shapes.back() == CellShape::blank) shapes.pop_back();
    split_index = aligner_.find_split_index(shapes, shapes.size() - named_column_count_, column_count);
    if (split_index < column_count) {
      surplus_count = shapes.size() - named_column_count_;
      table.shifted_rows.add_row(row_number_);
    }
  } else if (aligner_.needs_examples() && splitter_.cell_count() >= named_column_count_) {
    aligner_.add_example(get_cell_shapes(named_column_count_));
  }
  if (splitter_.cell_count() < named_column_count_) table.short_rows.add_row(row_number_);
  if (splitter_.has_stray_quote()) table.stray_quotes.add_row(row_number_);
  begin_row();
  for (Index column = 0; column < selected_indices_.size(); ++column) {
    const std::size_t index = selected_indices_[column], cell_index = index + (index > split_index ? surplus_count : 0);
    if (index == split_index && index == overflow_index_) {
      std::string joined(splitter_.get_cell(cell_index));
      for (std::size_t i = 1; i <= surplus_count; ++i)
        (joined += layout_.separator) += splitter_.get_cell(cell_index + i);
      set_cell(column, joined);
    } else if (cell_index < splitter_.cell_count()) {
      set_cell(column, splitter_.get_cell(cell_index));
    }
  }
}

std::vector<SampleRow> sample_csv(std::string_view bytes, bool is_last_chunk, char separator, Index max_row_count,
                                  std::size_t max_cell_bytes) {
  std::vector<SampleRow> rows;
  CsvSplitter splitter(separator);
  for (Index number = 1; rows.size() < max_row_count && !bytes.empty(); ++number) {
    if (splitter.split_row(bytes, is_last_chunk) != CsvSplitter::Status::complete) break;
    SampleRow row{number, {}};
    for (std::size_t i = 0; i < std::min(splitter.cell_count(), max_sample_column_count); ++i)
      row.cells.emplace_back(truncate_utf8(trim_cell(splitter.get_cell(i)), max_cell_bytes));
    if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace bellwether
