#include "api/export/table_export.hpp"

#include <algorithm>

#include "api/export/export_tables.hpp"
#include "export/table_writer.hpp"

namespace bellwether {
namespace {

Cell to_export_cell(const InlineTable::Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return std::string_view(*text);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* cell = std::get_if<InlineTable::TimeCell>(&value)) return Timestamp{static_cast<Time>(cell->time)};
  return {};
}

ExportTable wrap_inline_table(const InlineTable& source) {
  ExportTable table{{}, static_cast<Index>(source.rows.size()), [&source](Index row, const RowConsumer& consume) {
                      std::vector<Cell> cells;
                      for (const InlineTable::Value& value : source.rows[row]) cells.push_back(to_export_cell(value));
                      consume(cells);
                    }};
  for (const std::string& name : source.header) table.columns.push_back({name, GraphAttribute::text});
  return table;
}

ExportTable create_requested_table(const Snapshot& snapshot, const TableExportParams& params) {
  if (const auto* table = std::get_if<InlineTable>(&params.table)) return wrap_inline_table(*table);
  switch (std::get<BulkTable>(params.table)) {
    case BulkTable::authors: return create_ranked_author_table(snapshot);
    case BulkTable::comments: return create_comment_table(snapshot, no_index);
    case BulkTable::links: return create_link_table(snapshot);
  }
  std::unreachable();
}

}  // namespace

ExportTask export_table(const Snapshot& snapshot, TableExportParams params, std::string& output) {
  const ExportTable table = create_requested_table(snapshot, params);
  const TimeZone& zone = snapshot.analysis->discussion->zone;
  const auto writer = params.format == TableFormat::csv ? create_csv_writer(output, zone)
                                                        : create_worksheet_writer(output, zone, params.wrap);
  const Index first_row = std::min(params.first_row.value_or(0), table.row_count);
  const Index row_count = std::min(table.row_count - first_row, writer->max_row_count());
  std::vector<std::string_view> header;
  for (const GraphAttribute& column : table.columns) header.push_back(column.name);
  writer->write_header(header);
  const RowConsumer write_row = [&](Cells cells) { writer->write_row(cells); };
  co_await write_items(row_count, [&](Index row) { table.visit_row(first_row + row, write_row); });
  writer->finish();
  co_return first_row + row_count < table.row_count ? first_row + row_count : no_index;
}

}  // namespace bellwether
