#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "api/export/export_task.hpp"
#include "api/session.hpp"

namespace bellwether {

enum class TableFormat : std::uint8_t { csv, sheet };
enum class BulkTable : std::uint8_t { authors, comments, links };

/// A table whose cells are part of the request.
struct InlineTable {
  struct TimeCell {
    double time;
  };
  using Value = std::variant<std::monostate, std::string, double, TimeCell>;

  std::vector<std::string> header;
  std::vector<std::vector<Value>> rows;
};

/// See wasm/protocol/export.ts.
struct TableExportParams {
  TableFormat format;
  std::variant<BulkTable, InlineTable> table;
  std::optional<Index> first_row;
  bool wrap;
};

ExportTask export_table(const Snapshot& snapshot, TableExportParams params, std::string& output);

}  // namespace bellwether
