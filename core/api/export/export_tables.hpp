#pragma once

#include <functional>
#include <vector>

#include "api/session.hpp"
#include "export/graph_writer.hpp"

namespace bellwether {

using RowConsumer = std::function<void(Cells)>;

/// Rows generated on demand, for an exported table or the nodes of an exported graph. The snapshot from which it was
/// created must outlive it.
struct ExportTable {
  std::vector<GraphAttribute> columns;
  Index row_count;
  /// Passes the cells of `row` to `consume`. They are valid only during that call.
  std::function<void(Index row, const RowConsumer& consume)> visit_row;
};

/// Returns one row per author, by index, with the scores in `period`.
ExportTable create_author_table(const Snapshot& snapshot, Index period);
/// Returns one row per author, with the scores in the whole scope: the ranked authors in rank order, then the others.
ExportTable create_ranked_author_table(const Snapshot& snapshot);
/// Returns one row per comment, by index, with the scores in `period`.
ExportTable create_comment_table(const Snapshot& snapshot, Index period);
/// Returns one row per link that the ranking uses.
ExportTable create_link_table(const Snapshot& snapshot);

}  // namespace bellwether
