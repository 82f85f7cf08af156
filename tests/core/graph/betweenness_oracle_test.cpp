#include <gmock/gmock.h>

#include "graph/betweenness.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

/// Computes betweenness by definition, from the number of shortest paths between every pair of nodes.
std::vector<double> count_betweenness_by_paths(Index node_count, const std::vector<Edge>& edges) {
  std::vector distances(node_count, std::vector<Index>(node_count, node_count));
  std::vector path_counts(node_count, std::vector<double>(node_count));
  for (Index source = 0; source < node_count; ++source) {
    distances[source][source] = 0, path_counts[source][source] = 1;
    for (Index distance = 0; distance + 1 < node_count; ++distance)
      for (const Edge& edge : edges)
        if (distances[source][edge.source] == distance && distances[source][edge.target] > distance)
          distances[source][edge.target] = distance + 1,
          path_counts[source][edge.target] += path_counts[source][edge.source];
  }
  std::vector<double> scores(node_count);
  for (Index intermediate = 0; intermediate < node_count; ++intermediate)
    for (Index source = 0; source < node_count; ++source)
      for (Index target = 0; target < node_count; ++target)
        if (intermediate != source && intermediate != target && path_counts[source][target] > 0 &&
            distances[source][intermediate] + distances[intermediate][target] == distances[source][target])
          scores[intermediate] +=
              path_counts[source][intermediate] * path_counts[intermediate][target] / path_counts[source][target];
  return scores;
}

std::vector<Edge> generate_random_digraph(Random& random, Index node_count, double density) {
  std::vector<Edge> edges;
  for (Index source = 0; source < node_count; ++source)
    for (Index target = 0; target < node_count; ++target)
      if (source != target && random.bernoulli(density)) edges.push_back({source, target});
  return edges;
}

TEST(Betweenness, MatchesBruteForcePathCounting) {
  Random random(1);
  for (int trial = 0; trial < 10; ++trial) {
    const std::vector<Edge> edges = generate_random_digraph(random, 12, 0.2);
    EXPECT_THAT(compute_betweenness(12, edges).finish(),
                testing::Pointwise(testing::DoubleNear(1e-9), count_betweenness_by_paths(12, edges)));
  }
}

TEST(Betweenness, EstimatesAHubFromSampledSources) {
  Random random(2);
  std::vector<Edge> edges = generate_random_digraph(random, 100, 0.01);
  for (Index node = 0; node < 100; ++node) edges.insert(edges.end(), {{node, 100}, {100, node}});
  EXPECT_NEAR(compute_betweenness(101, edges, 1).finish()[100] / compute_betweenness(101, edges).finish()[100], 1,
              0.05);
}

}  // namespace
}  // namespace bellwether
