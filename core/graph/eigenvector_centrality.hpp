#pragma once

#include <vector>

#include "graph/adjacency_list.hpp"

namespace bellwether {

/// Computes eigenvector centrality (Bonacich 1972): the leading eigenvector of the adjacency matrix, scaled to a
/// maximum of 1. Scores outside the dominant component tend to 0, and all are 0 if there is no edge.
///
/// Time complexity: O(|V| + |E|) for each of at most 1,000 power iterations.
std::vector<double> compute_eigenvector_centrality(const AdjacencyList& graph);

}  // namespace bellwether
