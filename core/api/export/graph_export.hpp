#pragma once

#include <optional>
#include <string>

#include "api/export/export_task.hpp"
#include "api/session.hpp"
#include "queries/response_graph.hpp"

namespace bellwether {

enum class GraphFormat : std::uint8_t { gexf, graphml };

/// See wasm/protocol/export.ts.
struct GraphExportParams {
  GraphFormat format;
  GraphLevel level;
  std::optional<Index> period;
  std::optional<std::string> description;
};

ExportTask export_graph(const Snapshot& snapshot, GraphExportParams params, std::string& output);

}  // namespace bellwether
