#include "graph/closeness.hpp"

#include <algorithm>

#include "support/random.hpp"

namespace bellwether {

namespace {

/// Returns the nodes reachable from `source` and sets their `distances`, which must be `no_index` on entry.
[[gnu::noinline]] std::vector<Index> search_breadth_first(const AdjacencyList& graph, Index source,
                                                          std::vector<Index>& distances) {
  std::vector<Index> order{source};
  distances[source] = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const Index neighbor : graph[order[i]]) {
      if (distances[neighbor] != no_index) continue;
      distances[neighbor] = distances[order[i]] + 1;
      order.push_back(neighbor);
    }
  }
  return order;
}

}  // namespace

Task<Closeness> compute_closeness(const AdjacencyList& graph, double max_edge_visits) {
  Closeness result{std::vector<double>(graph.size())};
  std::vector<Index> distances(graph.size(), no_index);
  std::vector<double> distance_sums(graph.size());
  for (Index root = 0; root < graph.size(); ++root) {
    if (distances[root] != no_index || graph[root].empty()) continue;
    std::vector<Index> component = search_breadth_first(graph, root, distances);
    double arc_count = 0;
    for (const Index node : component) arc_count += static_cast<double>(graph[node].size());
    const auto size = static_cast<double>(component.size());
    const auto pivot_count = static_cast<Index>(std::min(size, std::max(32.0, max_edge_visits / arc_count)));
    result.is_exact = result.is_exact && pivot_count == component.size();
    Random(1).shuffle(component);
    for (Index pivot = 0; pivot < pivot_count; ++pivot) {
      for (const Index node : component) distances[node] = no_index;
      for (const Index node : search_breadth_first(graph, component[pivot], distances))
        distance_sums[node] += distances[node];
      co_await Progress{"betweenness", 1.0 * pivot / pivot_count};
    }
    for (Index i = 0; i < component.size(); ++i) {
      const double other_pivot_count = pivot_count - (i < pivot_count ? 1 : 0);
      result.scores[component[i]] = other_pivot_count / distance_sums[component[i]] * (size - 1) / (graph.size() - 1);
    }
  }
  co_return result;
}

}  // namespace bellwether
