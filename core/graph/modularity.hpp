#pragma once

#include <span>

#include "graph/edge.hpp"

namespace bellwether {

/// Computes the modularity (Newman and Girvan 2004) `Σ_c [internal_weight(c)/m − (degree(c)/2m)²]` of a partition,
/// where m is the total edge weight.
///
/// \param edges Direction and the sign of weights are ignored.
/// \param community By node; each value is below the node count.
/// \return A value in [−0.5, 1); 0 if `edges` has no weight.
///
/// Time complexity: O(|V| + |E|).
double compute_modularity(std::span<const Edge> edges, std::span<const Index> community);

}  // namespace bellwether
