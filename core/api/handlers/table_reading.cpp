// Requests that sample, parse and edit tables before they are imported.
#include <algorithm>

#include "api/router.hpp"
#include "api/session.hpp"
#include "api/table_import_state.hpp"
#include "support/simd.hpp"
#include "support/utf8.hpp"
#include "table/csv_parser.hpp"
#include "table/json_lines_parser.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {

struct SampleCsvRowsParams {
  RequestBytes bytes;
  bool is_last;
  std::string separator;
  Index row_count;
};

struct SampleJsonLinesParams {
  RequestBytes bytes;
  Index row_count;
};

struct BeginTableParams {
  struct Csv {
    std::string separator;
    Index first_row;
    std::vector<std::string> names, header;
  };

  int table;
  std::optional<Csv> csv;
  std::vector<std::string> included_columns, excluded_columns;
  Index max_extra_column_count;
  std::optional<std::string> overflow_column;
  Index previous_row_count;
};

struct FeedTableParams {
  int table;
  RequestBytes bytes;
  bool is_last;
};

struct CellRangeParams {
  int table;
  std::string column;
  Index from, to;
  std::string characters;
  RequestBytes bytes;  ///< For `setCells`: the new cells, each NUL-terminated.
};

struct DiscardTablesParams {
  std::vector<int> tables;
};

namespace {

constexpr std::size_t max_sampled_cell_bytes = 240;

/// Appends `cell` and a NUL terminator, replacing any NUL in it with a space. This is many times faster than JSON.
void append_terminated_cell(std::vector<char>& bytes, std::string_view cell) {
  const auto start = bytes.insert(bytes.end(), cell.begin(), cell.end());
  if (find_any_byte(cell.data(), cell.data() + cell.size(), '\0') < cell.data() + cell.size())
    std::replace(start, bytes.end(), '\0', ' ');
  bytes.push_back('\0');
}

Task<Json> sample_csv_rows(Session&, SampleCsvRowsParams params) {
  std::vector<char> cells;
  std::vector<Index> row_numbers, cell_counts;
  // Element 0 of an empty separator is its NUL terminator, which means no separator.
  for (const SampleRow& row :
       sample_csv(params.bytes.data, params.is_last, params.separator[0], params.row_count, max_sampled_cell_bytes)) {
    row_numbers.push_back(row.number);
    cell_counts.push_back(static_cast<Index>(row.cells.size()));
    for (const std::string& cell : row.cells) append_terminated_cell(cells, cell);
  }
  co_return Json{{"rowNumbers", serialize_typed_array(row_numbers)},
                 {"cellCounts", serialize_typed_array(cell_counts)},
                 {"cells", serialize_typed_array(cells)}};
}

Json serialize_column_sample(const Table& table, Index column, Index row_count) {
  Json cells = Json::array();
  for (Index row = 0; row < std::min(row_count, table.size()); ++row)
    cells.push_back(truncate_utf8(table.columns[column][row], max_sampled_cell_bytes));
  return {{"name", table.column_names[column]}, {"cells", std::move(cells)}};
}

Task<Json> sample_json_lines(Session&, SampleJsonLinesParams params) {
  constexpr std::size_t chunk_size = 1 << 13;
  JsonLinesReader reader({.max_extra_column_count = 600});
  const std::string& bytes = params.bytes.data;
  for (std::size_t offset = 0; offset < bytes.size() && reader.table.size() < params.row_count; offset += chunk_size)
    reader.read_chunk(bytes.substr(offset, chunk_size), offset + chunk_size >= bytes.size());
  Json columns = Json::array();
  for (Index column = 0; column < reader.table.column_names.size(); ++column)
    columns.push_back(serialize_column_sample(reader.table, column, params.row_count));
  co_return columns;
}

Task<Json> begin_table(Session& session, BeginTableParams params) {
  std::shared_ptr<TableReader> reader;
  if (const auto& csv = params.csv)
    reader = std::make_shared<CsvReader>(CsvLayout{csv->separator[0], csv->first_row, csv->names, csv->header,
                                                   params.included_columns, params.overflow_column.value_or("")});
  else
    reader = std::make_shared<JsonLinesReader>(
        JsonLinesLayout{params.included_columns, params.excluded_columns, params.max_extra_column_count});
  reader->max_row_count = max_comment_count - std::min(max_comment_count, params.previous_row_count);
  session.table_import_state.get().readers[params.table] = reader;
  co_return nullptr;
}

Task<Json> feed_table(Session& session, FeedTableParams params) {
  const auto reader = session.table_import_state.get().get_reader(params.table);
  reader->read_chunk(std::move(params.bytes.data), params.is_last);
  if (!params.is_last) co_return nullptr;
  const Table& table = reader->table;
  std::vector<std::string> non_empty_columns;
  for (const std::string& name : table.column_names)
    if (!std::ranges::all_of(table.find_column(name), &std::string_view::empty)) non_empty_columns.push_back(name);
  co_return Json{
      {"rowCount", table.size()}, {"nonEmptyColumns", non_empty_columns}, {"malformedLines", table.bad_lines.rows}};
}

/// Calls `visit(row, cell, arena)` for each cell in `range` that contains any of `range.characters`, or for every cell
/// if that is empty.
template <class Visit>
void visit_cell_range(Table& table, const CellRangeParams& range, Visit visit) {
  const std::size_t column = std::ranges::find(table.column_names, range.column) - table.column_names.begin();
  if (column == table.column_names.size()) return;
  for (Index row = range.from, end_row = std::min(range.to, table.size()); row < end_row; ++row) {
    std::string_view& cell = table.columns[column][row];
    const char* const end = cell.data() + cell.size();
    const auto is_in_cell = [&](char character) { return find_any_byte(cell.data(), end, character) < end; };
    if (range.characters.empty() || std::ranges::any_of(range.characters, is_in_cell))
      visit(row, cell, *table.arenas[column]);
  }
}

Task<Json> get_cells(Session& session, CellRangeParams params) {
  Table& table = session.table_import_state.get().get_reader(params.table)->table;
  std::vector<char> cells;
  std::vector<Index> row_numbers;
  visit_cell_range(table, params, [&](Index row, std::string_view cell, Arena&) {
    row_numbers.push_back(table.row_numbers[row]);
    append_terminated_cell(cells, cell);
  });
  co_return Json{{"rowNumbers", serialize_typed_array(row_numbers)}, {"cells", serialize_typed_array(cells)}};
}

Task<Json> set_cells(Session& session, CellRangeParams params) {
  Table& table = session.table_import_state.get().get_reader(params.table)->table;
  std::string_view remaining = params.bytes.data;
  visit_cell_range(table, params, [&](Index, std::string_view& cell, Arena& arena) {
    const std::string_view text = remaining.substr(0, remaining.find('\0'));
    remaining.remove_prefix(std::min(remaining.size(), text.size() + 1));
    if (text != cell) cell = arena.store(trim_cell(text));
  });
  co_return nullptr;
}

Task<Json> discard_tables(Session& session, DiscardTablesParams params) {
  for (const int table : params.tables) session.table_import_state.get().readers.erase(table);
  co_return nullptr;
}

}  // namespace

Routes get_table_reading_routes() {
  return {make_route<sample_csv_rows>("sampleCsvRows"),
          make_route<sample_json_lines>("sampleJsonLines"),
          make_route<begin_table>("beginTable"),
          make_route<feed_table>("feedTable"),
          make_route<get_cells>("getCells"),
          make_route<set_cells>("setCells"),
          make_route<discard_tables>("discardTables")};
}

}  // namespace bellwether
