#pragma once

#include <vector>

#include "graph/adjacency_list.hpp"
#include "support/task.hpp"

namespace bellwether {

struct Closeness {
  std::vector<double> scores;
  bool is_exact = true;
};

/// Computes closeness centrality with the correction of Wasserman and Faust (1994) for disconnected graphs: the inverse
/// mean distance to the r other nodes of the component, times r / (|V| − 1). An isolated node has 0.
///
/// \param max_edge_visits The work limit for a component. Beyond it, mean distances are estimated from a seeded sample
///   of at least 32 pivots (Eppstein and Wang 2001).
///
/// Time complexity: O(|V| + pivots × |E|).
Task<Closeness> compute_closeness(const AdjacencyList& graph, double max_edge_visits = 1e8);

}  // namespace bellwether
