#pragma once

#include <span>
#include <vector>

#include "graph/edge.hpp"
#include "support/task.hpp"

namespace bellwether {

/// Computes the betweenness centrality of each node (Brandes 2001): the number of shortest directed paths between other
/// nodes that pass through it. A pair with k shortest paths contributes 1/k for each. Scores are not normalized.
///
/// \param edges Weights are ignored. Parallel edges are not allowed.
/// \param max_edge_visits The work limit, at least 0. The result is exact while sources × edges is within it; otherwise
///   it is estimated from a seeded sample of at least 32 source nodes.
/// \return One score per node; all 0 if `edges` is empty.
///
/// Time complexity: O(|V| + sampled sources × |E|).
Task<std::vector<double>> compute_betweenness(Index node_count, std::span<const Edge> edges,
                                              double max_edge_visits = 2e7);

}  // namespace bellwether
