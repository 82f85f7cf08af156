#pragma once

#include <vector>

#include "graph/adjacency_list.hpp"

namespace bellwether {

/// Computes the coreness of each node (Batagelj and Zaveršnik 2003): the largest k such that it belongs to a subgraph
/// in which every node has k neighbors or more. An isolated node has 0.
///
/// Time complexity: O(|V| + |E|).
std::vector<Index> compute_coreness(const AdjacencyList& graph);

}  // namespace bellwether
