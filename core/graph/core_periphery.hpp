#pragma once

#include <vector>

#include "graph/adjacency_list.hpp"

namespace bellwether {

struct CorePeriphery {
  std::vector<Index> core;  ///< By descending degree.
  /// The correlation, over the pairs within the core and within the periphery, between having an edge and being in the
  /// core. NaN if either part has no pair.
  double fit;
};

/// Finds the discrete core of Borgatti and Everett (2000) with the algorithm of Lip (2011). It minimizes the edges
/// missing within the core plus those present within the periphery. The core is empty if there is no edge.
///
/// Time complexity: O(|V| log |V| + |E|).
CorePeriphery find_core_periphery(const AdjacencyList& graph);

}  // namespace bellwether
