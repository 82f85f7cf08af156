#pragma once

#include <span>
#include <vector>

#include "graph/edge.hpp"

namespace bellwether {

/// Computes PageRank (Brin and Page 1998): the stationary distribution of a random walk that follows an outgoing edge
/// with probability `damping`, and otherwise, or at a node without outgoing edges, teleports to a uniformly random
/// node.
///
/// \param edges Score flows from `source` to `target`. Weights count by absolute value, and parallel edges are summed.
/// \param damping In [0, 1). At 0 all scores are equal.
/// \return One score per node, summing to 1; uniform if `edges` is empty, and empty if `node_count` is 0.
///
/// Time complexity: O(|V| + |E|) for each of at most 1,000 power iterations.
std::vector<double> compute_pagerank(Index node_count, std::span<const Edge> edges, double damping = 0.85);

}  // namespace bellwether
