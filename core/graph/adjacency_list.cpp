#include "graph/adjacency_list.hpp"

#include <algorithm>
#include <utility>

namespace bellwether {

AdjacencyList build_adjacency_list(Index node_count, std::span<const Edge> edges) {
  std::vector<std::pair<Index, Index>> arcs;
  for (const Edge& edge : edges)
    if (edge.source != edge.target) arcs.insert(arcs.end(), {{edge.source, edge.target}, {edge.target, edge.source}});
  std::ranges::sort(arcs);
  arcs.erase(std::ranges::unique(arcs).begin(), arcs.end());
  AdjacencyList neighbors = group_by(arcs.size(), node_count, [&](Index arc) { return arcs[arc].first; });
  for (Index& item : neighbors.items) item = arcs[item].second;
  return neighbors;
}

}  // namespace bellwether
