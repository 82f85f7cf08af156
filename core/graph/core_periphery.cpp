#include "graph/core_periphery.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace bellwether {

CorePeriphery find_core_periphery(const AdjacencyList& graph) {
  std::vector<Index> core(graph.size());
  std::iota(core.begin(), core.end(), 0);
  std::ranges::stable_sort(core, std::greater{}, [&](Index node) { return graph[node].size(); });
  // Moving the node of rank k (from 0) into the core changes the error count by k minus its degree.
  Index core_size = 0;
  while (core_size < core.size() && graph[core[core_size]].size() > core_size) ++core_size;
  core.resize(core_size);

  std::vector<bool> is_core(graph.size());
  for (const Index node : core) is_core[node] = true;
  double core_edges = 0, periphery_edges = 0;
  for (Index node = 0; node < graph.size(); ++node)
    for (const Index neighbor : graph[node])
      if (is_core[node] == is_core[neighbor]) (is_core[node] ? core_edges : periphery_edges) += 0.5;
  const auto count_pairs = [](double size) { return size * (size - 1) / 2; };
  const double core_pairs = count_pairs(core_size), periphery_pairs = count_pairs(graph.size() - core_size);
  const double edges = core_edges + periphery_edges;
  const double variance_product = core_pairs * periphery_pairs * edges * (core_pairs + periphery_pairs - edges);
  const double covariance = core_edges * periphery_pairs - periphery_edges * core_pairs;
  return {core,
          variance_product > 0 ? covariance / std::sqrt(variance_product) : std::numeric_limits<double>::quiet_NaN()};
}

}  // namespace bellwether
