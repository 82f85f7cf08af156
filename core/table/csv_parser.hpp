#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "table/row_repair.hpp"
#include "table/table_reader.hpp"

namespace bellwether {

/// Splits RFC 4180 rows into cells. It also accepts any line ending, spaces around quotes, backslash-escaped quotes,
/// an unquoted cell that starts with a quotation, and a stray quote that would enclose the rows after it.
/// If `separator` is 0, each line is one unquoted cell.
class CsvSplitter {
 public:
  enum class Status { complete, incomplete, unclosed_quote };

  explicit CsvSplitter(char separator) : separator_(separator) {}

  /// Consumes one row from the start of `bytes` if it is complete. `is_last_chunk` means that no input follows.
  Status split_row(std::string_view& bytes, bool is_last_chunk);

  std::size_t cell_count() const { return cells_.size(); }
  /// Returns the byte length of cell `index` before unescaping.
  std::size_t get_raw_size(std::size_t index) const { return cells_[index].raw.size(); }
  /// Returns cell `index`, unescaped. The view is valid until the next call.
  std::string_view get_cell(std::size_t index);
  bool has_stray_quote() const { return has_stray_quote_; }

 private:
  struct Cell {
    std::string_view raw;
    bool escaped;
  };
  enum class QuoteStatus { closed, literal, unclosed };

  QuoteStatus consume_quoted_cell(const char*& cursor, const char* end, bool is_last_chunk);
  bool encloses_rows(const char* cell_end, std::size_t min_evidence) const;

  char separator_;
  std::vector<Cell> cells_;
  std::string unescaped_;
  const char* row_start_ = nullptr;
  bool has_stray_quote_ = false, has_quoted_cell_ = false;
  bool uses_quoting_ = false;  ///< An earlier row had a quoted cell.
};

struct CsvLayout {
  char separator = ',';
  Index first_row = 2;                        ///< The number of the first data row; titles and the header precede it.
  std::vector<std::string> column_names;      ///< One per column of the file.
  std::vector<std::string> header;            ///< The header's cells, to detect repeats. Empty if there is no header.
  std::vector<std::string> selected_columns;  ///< The columns to store.
  std::string overflow_column;                ///< Receives the surplus cells of a row with unquoted separators.
};

/// Reads delimited text, and realigns rows with surplus cells. Throws `unclosed_quote` if the input ends inside a
/// quoted cell that encloses no rows.
class CsvReader : public TableReader {
 public:
  explicit CsvReader(CsvLayout layout);

 private:
  std::size_t read_rows(std::string_view bytes, bool is_last_chunk) override;
  void store_row();
  std::vector<CellShape> get_cell_shapes(std::size_t cell_count);
  bool are_cells_blank(std::size_t first_index);
  bool is_repeated_header();

  CsvLayout layout_;
  CsvSplitter splitter_;
  std::vector<std::size_t> selected_indices_;
  std::size_t overflow_index_;
  std::size_t named_column_count_;  ///< Excludes the trailing columns that have no name in the header.
  RowAligner aligner_;
};

struct SampleRow {
  Index number;
  std::vector<std::string> cells;
};

/// Returns the first `max_row_count` non-blank rows of `bytes`, with each cell truncated to `max_cell_bytes`.
std::vector<SampleRow> sample_csv(std::string_view bytes, bool is_last_chunk, char separator, Index max_row_count,
                                  std::size_t max_cell_bytes);

}  // namespace bellwether
