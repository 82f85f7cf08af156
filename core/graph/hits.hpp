#pragma once

#include <span>
#include <vector>

#include "graph/edge.hpp"

namespace bellwether {

/// Computes HITS authority scores (Kleinberg 1999): the principal eigenvector of `AᵀA`, where A is the adjacency
/// matrix, starting from uniform scores. Scores outside the dominant component tend to 0.
///
/// \param edges From hub to authority. Weights count by absolute value, and parallel edges are summed.
/// \return One score per node, summing to 1; all 0 if no edge has a non-zero weight.
///
/// Time complexity: O(|V| + |E|) for each of at most 200 power iterations.
std::vector<double> compute_hits_authority(Index node_count, std::span<const Edge> edges);

}  // namespace bellwether
