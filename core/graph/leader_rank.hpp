#pragma once

#include <span>
#include <vector>

#include "graph/edge.hpp"

namespace bellwether {

/// Computes LeaderRank (Lü, Zhang, Yeung and Zhou 2011): an undamped random walk on the graph plus a ground node, which
/// has an edge of weight 1 to and from every node. The ground node's final score is distributed equally.
///
/// \param edges Score flows from `source` to `target`. Weights count by absolute value, and parallel edges are summed.
/// \return One score per node, with mean 1; all 1 if `edges` is empty, and empty if `node_count` is 0.
///
/// Time complexity: O(|V| + |E|) for each of at most 1,000 power iterations.
std::vector<double> compute_leader_rank(Index node_count, std::span<const Edge> edges);

}  // namespace bellwether
