#include "table/table_reader.hpp"

#include <cstring>

#include "support/error.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {
namespace {

/// Copies `text`, whose size must be in [`Width`, 2 * `Width`], with two fixed-size copies.
template <std::size_t Width>
void copy_overlapping(std::string_view text, char* destination) {
  std::memcpy(destination, text.data(), Width);
  std::memcpy(destination + text.size() - Width, text.data() + text.size() - Width, Width);
}

/// Avoids a variable-length `memcpy` for short cells: in WebAssembly it is a runtime call that costs more than the
/// copy.
void copy_cell(std::string_view text, char* destination) {
  if (text.size() > 32)
    std::memcpy(destination, text.data(), text.size());
  else if (text.size() >= 16)
    copy_overlapping<16>(text, destination);
  else if (text.size() >= 8)
    copy_overlapping<8>(text, destination);
  else if (text.size() >= 4)
    copy_overlapping<4>(text, destination);
  else if (text.size() >= 2)
    copy_overlapping<2>(text, destination);
  else if (text.size() == 1)
    *destination = text[0];
}

}  // namespace

void TableReader::read_chunk(std::string chunk, bool is_last_chunk) {
  if (pending_.empty())
    pending_ = std::move(chunk);
  else
    pending_ += chunk;
  pending_.erase(0, read_rows(pending_, is_last_chunk));
  if (pending_.size() > max_row_bytes) {
    const std::string row = std::to_string(row_number_);
    throw InputError(ErrorCode::row_too_long,
                     "Row " + row + " exceeds the limit of 16 MB per row (1 MB per text). " +
                         "It may have an unclosed quotation mark.",
                     {{"row", row}});
  }
  if (is_last_chunk) pending_.shrink_to_fit();
}

void TableReader::begin_row() {
  if (table.size() >= max_row_count)
    throw InputError(ErrorCode::too_many_comments, "The comment count exceeds the limit of 2,000,000. Split the data.");
  table.row_numbers.push_back(row_number_);
  for (auto& column : table.columns) column.emplace_back();
}

void TableReader::set_cell(Index column, std::string_view text) {
  if (text.size() > max_text_bytes) {
    const std::string row = std::to_string(row_number_);
    throw InputError(ErrorCode::text_too_long, "Row " + row + " has a text longer than the limit of 1 MB.",
                     {{"row", row}});
  }
  text = trim_cell(text);
  char* const bytes = table.arenas[column]->allocate(text.size());
  copy_cell(text, bytes);
  table.columns[column].back() = {bytes, text.size()};
}

}  // namespace bellwether
