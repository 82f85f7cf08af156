#include "graph/leiden.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "support/random.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

double compute_modularity(const std::vector<Edge>& edges, const std::vector<Index>& community) {
  std::vector<double> degree(community.size());
  double internal_weight = 0, total = 0;
  for (const auto [source, target, weight] : edges) {
    total += weight, degree[community[source]] += weight, degree[community[target]] += weight;
    if (community[source] == community[target]) internal_weight += weight;
  }
  return (internal_weight - std::inner_product(degree.begin(), degree.end(), degree.begin(), 0.0) / (4 * total)) /
         total;
}

/// Returns the maximum modularity, by exhaustive search over partitions.
double find_max_modularity(const std::vector<Edge>& edges, std::vector<Index>& community, Index node = 0,
                           Index group_count = 0) {
  if (node == community.size()) return compute_modularity(edges, community);
  double best = -1;
  for (Index group = 0; group <= group_count; ++group) {
    community[node] = group;
    best = std::max(best, find_max_modularity(edges, community, node + 1, std::max(group_count, group + 1)));
  }
  return best;
}

std::vector<Edge> generate_weighted_edges(Random& random, Index node_count, Index edge_count) {
  std::vector<Edge> edges;
  while (edges.size() < edge_count)
    edges.push_back({random.uniform_int(node_count), random.uniform_int(node_count), 1.F + random.uniform_int(3)});
  return edges;
}

TEST(Leiden, SeparatesTwoCliquesAndNumbersThemBySize) {
  const std::vector<Edge> edges{{1, 2}, {2, 3}, {3, 1}, {3, 4}, {4, 5}, {4, 6}, {4, 7}, {5, 6}, {5, 7}, {6, 7, -1}};
  EXPECT_THAT(find_leiden_communities(8, edges), ElementsAre(2, 1, 1, 1, 0, 0, 0, 0));
}

TEST(Leiden, ReturnsSingletonsWithoutEdges) {
  EXPECT_THAT(find_leiden_communities(3, {}), ElementsAre(0, 1, 2));
  EXPECT_TRUE(find_leiden_communities(0, {}).empty());
}

TEST(Leiden, RecoversAPlantedPartition) {
  Random random(1);
  std::vector<Edge> edges;
  for (Index a = 0; a < 200; ++a)
    for (Index b = 0; b < a; ++b)
      if (random.bernoulli(a / 40 == b / 40 ? 0.3 : 0.01)) edges.push_back({a, b});
  const auto community = find_leiden_communities(200, edges);
  for (Index node = 0; node < 200; ++node) EXPECT_EQ(community[node], node / 40);
}

TEST(Leiden, ApproximatesTheMaximumModularityOfSmallGraphs) {
  Random random(2);
  double total_gap = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const auto edges = generate_weighted_edges(random, 7, 10);
    std::vector<Index> partition(7);
    total_gap += find_max_modularity(edges, partition) - compute_modularity(edges, find_leiden_communities(7, edges));
  }
  EXPECT_LT(total_gap / 20, 0.01);
}

TEST(Leiden, EveryCommunityIsConnected) {
  Random random(3);
  for (Index node_count = 10; node_count < 300; node_count += 29) {
    const auto edges = generate_weighted_edges(random, node_count, 2 * node_count);
    const auto community = find_leiden_communities(node_count, edges);
    std::vector<Index> component(node_count);
    std::iota(component.begin(), component.end(), 0);
    for (const Edge& edge : edges)
      if (community[edge.source] == community[edge.target])
        std::ranges::replace(component, Index{component[edge.source]}, Index{component[edge.target]});
    std::ranges::sort(component);
    EXPECT_EQ(std::unique(component.begin(), component.end()) - component.begin(), std::ranges::max(community) + 1);
  }
}

}  // namespace
}  // namespace bellwether
