#include "graph/coreness.hpp"

#include <algorithm>

namespace bellwether {

std::vector<Index> compute_coreness(const AdjacencyList& graph) {
  std::vector<Index> degrees;
  for (Index node = 0; node < graph.size(); ++node) degrees.push_back(static_cast<Index>(graph[node].size()));
  // A node is queued again whenever its degree falls; the entries for its earlier degrees are skipped.
  std::vector<std::vector<Index>> buckets(degrees.empty() ? 0 : std::ranges::max(degrees) + 1);
  for (Index node = 0; node < graph.size(); ++node) buckets[degrees[node]].push_back(node);
  for (Index degree = 0; degree < buckets.size(); ++degree) {
    while (!buckets[degree].empty()) {
      const Index node = buckets[degree].back();
      buckets[degree].pop_back();
      if (degrees[node] != degree) continue;
      for (const Index neighbor : graph[node])
        if (degrees[neighbor] > degree) buckets[--degrees[neighbor]].push_back(neighbor);
    }
  }
  return degrees;
}

}  // namespace bellwether
