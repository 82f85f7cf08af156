#pragma once

#include "graph/adjacency_list.hpp"

namespace bellwether {

/// Computes the global clustering coefficient: three times the triangles, over the paths of two edges.
///
/// \return A value in [0, 1], or NaN if there is no such path.
///
/// Time complexity: O(|E|^1.5).
double compute_transitivity(const AdjacencyList& graph);

}  // namespace bellwether
