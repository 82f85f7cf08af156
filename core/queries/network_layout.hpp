#pragma once

#include <vector>

#include "graph/force_layout.hpp"
#include "queries/response_graph.hpp"

namespace bellwether {

/// The displayed subgraph of a response graph, with one layout for all periods. A subject is an author or a comment.
struct NetworkLayout {
  std::vector<Index> subjects;   ///< By node. The top subjects of the whole scope come first.
  std::vector<Index> community;  ///< By node, as detected in the full graph.
  NodePositions layout;
  std::vector<Index> node_by_subject;  ///< `no_index` for subjects outside the subgraph.
  Index connected_count = 0;           ///< The number of subjects with at least one edge in the full graph.

  /// Returns the `edges` with both endpoints in the subgraph, with subject indices replaced by node indices.
  std::vector<ResponseEdge> get_induced_edges(std::span<const ResponseEdge> edges) const;
};

/// Lays out every subject that has an edge. If there are more than `max_node_count`, selects the top subjects of the
/// whole scope and of each period, then a seeded uniform sample of their edges, so that displayed degrees are about
/// proportional to actual degrees.
Task<NetworkLayout> compute_network_layout(const Analysis& analysis, GraphLevel level, Index max_node_count);

}  // namespace bellwether
