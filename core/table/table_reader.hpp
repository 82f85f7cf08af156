#pragma once

#include <string>
#include <string_view>

#include "table/table.hpp"

namespace bellwether {

/// Fills a table from UTF-8 chunks, which may be split at any byte. Only the incomplete last row is buffered.
/// Throws `too_many_comments`, `text_too_long` and `row_too_long` at the limits in table.hpp.
class TableReader {
 public:
  virtual ~TableReader() = default;

  void read_chunk(std::string chunk, bool is_last_chunk);

  Table table;
  Index max_row_count = max_comment_count;

 protected:
  /// Reads the complete rows at the start of `bytes` (all of it if `is_last_chunk`). Returns the bytes consumed.
  virtual std::size_t read_rows(std::string_view bytes, bool is_last_chunk) = 0;
  /// Appends a row of empty cells with the current `row_number_`.
  void begin_row();
  void set_cell(Index column, std::string_view text);

  Index row_number_ = 1;

 private:
  std::string pending_;
};

}  // namespace bellwether
