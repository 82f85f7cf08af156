// For any tables, the imported discussion must satisfy the invariants documented in discussion.hpp.
#include <cstdlib>
#include <set>

#include "import/import.hpp"

using namespace bellwether;

namespace {

// A small value set, so that ids repeat and parent ids and names resolve.
constexpr std::string_view values[] = {"",           "0",          "1",          "2",
                                       "3",          "1.2",        "1~2",        "ann",
                                       "@ann x",     "回复@1:x",   "5E+15",      "5000000000000000",
                                       "1700000001", "1700000002", "2 days ago", "1/2/24"};
constexpr RoleColumn CommentTable::* roles[] = {
    &CommentTable::text,   &CommentTable::id,         &CommentTable::parent,    &CommentTable::thread,
    &CommentTable::author, &CommentTable::time,       &CommentTable::root,      &CommentTable::key,
    &CommentTable::level,  &CommentTable::replied_to, &CommentTable::author_id, &CommentTable::likes};
constexpr std::size_t column_count = std::size(roles);

void check_invariants(const Discussion& discussion) {
  std::set<std::pair<Index, std::string_view>> ids;
  for (Index i = 0; i < discussion.size(); ++i) {
    if (discussion.id[i].empty() || !ids.emplace(discussion.thread[i], discussion.id[i]).second) std::abort();
    if (discussion.parent[i] != no_index &&
        (discussion.parent[i] >= i || discussion.thread[discussion.parent[i]] != discussion.thread[i]))
      std::abort();
  }
  if (!std::ranges::is_sorted(discussion.monotonic_time)) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 4) return 0;
  Table tables[2];
  for (Table& table : tables)
    for (std::size_t column = 0; column < column_count; ++column) table.add_column("");
  for (std::size_t offset = 4; offset + column_count <= size; offset += column_count) {
    Table& table = tables[data[offset] >> 7];
    table.row_numbers.push_back(table.size() + 1);
    for (std::size_t column = 0; column < column_count; ++column)
      table.columns[column].push_back(values[data[offset + column] % 16]);
  }
  std::vector<CommentTable> sources(2);
  for (std::size_t table_index = 0; table_index < 2; ++table_index) {
    const unsigned flags = data[2 * table_index] | data[2 * table_index + 1] << 8;
    const bool has_reply_columns = (data[1] & 0x80) != 0;
    sources[table_index] = {&tables[has_reply_columns ? 0 : table_index], table_index == 0 ? "1" : "b"};
    for (std::size_t column = 0; column < column_count; ++column)
      if ((flags >> column & 1) != 0)
        sources[table_index].*roles[column] = {
            sources[table_index].table->columns[(column + (has_reply_columns ? table_index : 0)) % column_count]};
    if ((flags >> 12 & 1) != 0) sources[table_index].path_separator = '.';
    if ((flags >> 13 & 1) != 0) sources[table_index].thread = sources[table_index].id;
    if (has_reply_columns)
      sources[table_index].row_part =
          table_index == 0 ? CommentTable::RowPart::comments : CommentTable::RowPart::replies;
    sources[table_index].modified_time = 1'700'000'000'000;
  }
  try {
    check_invariants(import_comments(sources, {}, {}).finish());
  } catch (const InputError& error) {
    if (error.code == ErrorCode::bad_parent) std::abort();
  }
  return 0;
}
