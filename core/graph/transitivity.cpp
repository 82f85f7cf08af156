#include "graph/transitivity.hpp"

#include <limits>
#include <utility>
#include <vector>

namespace bellwether {

double compute_transitivity(const AdjacencyList& graph) {
  // Orienting edges towards the higher degree finds each triangle once, and keeps the lists of hubs short.
  JaggedArray<Index> successors;
  double path_count = 0, triangle_count = 0;
  for (Index node = 0; node < graph.size(); ++node) {
    const auto degree = static_cast<double>(graph[node].size());
    path_count += degree * (degree - 1) / 2;
    for (const Index neighbor : graph[node])
      if (std::pair(graph[node].size(), node) < std::pair(graph[neighbor].size(), neighbor))
        successors.items.push_back(neighbor);
    successors.end_row();
  }
  std::vector<Index> marked_by(graph.size(), no_index);
  for (Index node = 0; node < graph.size(); ++node) {
    for (const Index second : successors[node]) marked_by[second] = node;
    for (const Index second : successors[node])
      for (const Index third : successors[second]) triangle_count += marked_by[third] == node;
  }
  return path_count == 0 ? std::numeric_limits<double>::quiet_NaN() : 3 * triangle_count / path_count;
}

}  // namespace bellwether
