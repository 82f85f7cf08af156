#include "graph/betweenness.hpp"

#include <algorithm>

#include "support/jagged_array.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

struct PathState {
  Index distance = no_index;
  double path_count = 0, dependency = 0;
};

/// Adds `weight` times each node's dependency on `source` to `scores`. `states` must be default-initialized, and is
/// reset before returning.
void accumulate_dependencies(Index source, const JaggedArray<Index>& successors, double weight,
                             std::vector<PathState>& states, std::vector<double>& scores) {
  std::vector<Index> bfs_order{source};
  states[source] = {0, 1};
  for (std::size_t i = 0; i < bfs_order.size(); ++i) {
    const PathState current = states[bfs_order[i]];
    for (const Index successor : successors[bfs_order[i]]) {
      if (states[successor].distance == no_index)
        states[successor].distance = current.distance + 1, bfs_order.push_back(successor);
      if (states[successor].distance == current.distance + 1) states[successor].path_count += current.path_count;
    }
  }
  for (std::size_t i = bfs_order.size(); i-- > 1;) {
    PathState& current = states[bfs_order[i]];
    for (const Index successor : successors[bfs_order[i]])
      if (states[successor].distance == current.distance + 1)
        current.dependency += current.path_count / states[successor].path_count * (1 + states[successor].dependency);
    scores[bfs_order[i]] += weight * current.dependency;
  }
  for (const Index node : bfs_order) states[node] = {};
}

}  // namespace

Task<std::vector<double>> compute_betweenness(Index node_count, std::span<const Edge> edges, double max_edge_visits) {
  JaggedArray<Index> successors = group_by(edges.size(), node_count, [&](Index edge) { return edges[edge].source; });
  for (Index& edge : successors.items) edge = edges[edge].target;
  std::vector<Index> sources;
  for (Index node = 0; node < node_count; ++node)
    if (!successors[node].empty()) sources.push_back(node);
  Random(1).shuffle(sources);
  const auto sample_size =
      static_cast<Index>(std::min<double>(sources.size(), std::max(32.0, max_edge_visits / (edges.size() + 1))));
  std::vector<PathState> states(node_count);
  std::vector<double> scores(node_count);
  for (Index i = 0; i < sample_size; ++i) {
    accumulate_dependencies(sources[i], successors, 1.0 * sources.size() / sample_size, states, scores);
    co_await Progress{"betweenness", 1.0 * i / sample_size};
  }
  co_return scores;
}

}  // namespace bellwether
