// Checks the structural measures against their definitions, on small random graphs.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "graph/closeness.hpp"
#include "graph/core_periphery.hpp"
#include "graph/coreness.hpp"
#include "graph/eigenvector_centrality.hpp"
#include "graph/modularity.hpp"
#include "graph/transitivity.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

struct SmallGraph {
  static constexpr Index size = 9;

  explicit SmallGraph(Index seed) {
    Random random(seed);
    for (Index count = 2 + random.uniform_int(25); count > 0; --count) {
      const Edge edge{random.uniform_int(size), random.uniform_int(size)};
      edges.push_back(edge);
      if (edge.source != edge.target) is_linked[edge.source][edge.target] = is_linked[edge.target][edge.source] = true;
    }
    list = build_adjacency_list(size, edges);
  }

  Index count_neighbors(Index node, unsigned subset) const {
    Index count = 0;
    for (Index other = 0; other < size; ++other) count += (subset >> other & 1) && is_linked[node][other];
    return count;
  }

  std::vector<Edge> edges;
  bool is_linked[size][size] = {};
  AdjacencyList list;
};

constexpr Index small_graph_count = 40;

TEST(Coreness, IsTheBestMinimumDegreeOverAllSubgraphs) {
  for (Index seed = 0; seed < small_graph_count; ++seed) {
    const SmallGraph graph(seed);
    std::vector<Index> expected(graph.size);
    for (unsigned subset = 1; subset < 1U << graph.size; ++subset) {
      Index min_degree = graph.size;
      for (Index node = 0; node < graph.size; ++node)
        if (subset >> node & 1) min_degree = std::min(min_degree, graph.count_neighbors(node, subset));
      for (Index node = 0; node < graph.size; ++node)
        if (subset >> node & 1) expected[node] = std::max(expected[node], min_degree);
    }
    EXPECT_EQ(compute_coreness(graph.list), expected) << seed;
  }
}

TEST(Transitivity, IsTheFractionOfClosedPaths) {
  for (Index seed = 0; seed < small_graph_count; ++seed) {
    const SmallGraph graph(seed);
    double path_count = 0, closed_count = 0;
    for (Index a = 0; a < graph.size; ++a)
      for (Index b = 0; b < graph.size; ++b)
        for (Index c = 0; c < a; ++c)
          if (graph.is_linked[a][b] && graph.is_linked[b][c]) ++path_count, closed_count += graph.is_linked[a][c];
    if (path_count == 0)
      EXPECT_TRUE(std::isnan(compute_transitivity(graph.list)));
    else
      EXPECT_DOUBLE_EQ(compute_transitivity(graph.list), closed_count / path_count) << seed;
  }
}

TEST(Closeness, MatchesFloydWarshall) {
  for (Index seed = 0; seed < small_graph_count; ++seed) {
    const SmallGraph graph(seed);
    double distances[SmallGraph::size][SmallGraph::size];
    for (Index a = 0; a < graph.size; ++a)
      for (Index b = 0; b < graph.size; ++b) distances[a][b] = a == b ? 0 : graph.is_linked[a][b] ? 1 : INFINITY;
    for (Index via = 0; via < graph.size; ++via)
      for (auto& row : distances)
        for (Index b = 0; b < graph.size; ++b) row[b] = std::min(row[b], row[via] + distances[via][b]);
    const Closeness closeness = compute_closeness(graph.list).finish();
    EXPECT_TRUE(closeness.is_exact);
    for (Index node = 0; node < graph.size; ++node) {
      double reached = -1, total = 0;
      for (const double distance : distances[node])
        if (std::isfinite(distance)) ++reached, total += distance;
      EXPECT_NEAR(closeness.scores[node], total == 0 ? 0 : reached / total * reached / (graph.size - 1), 1e-12);
    }
  }
}

TEST(Closeness, EstimatesALargeComponentFromPivots) {
  Random random(1);
  std::vector<Edge> edges;
  for (Index node = 1; node < 300; ++node) edges.push_back({node, random.uniform_int(node)});
  const AdjacencyList tree = build_adjacency_list(300, edges);
  const Closeness exact = compute_closeness(tree).finish(), estimate = compute_closeness(tree, 0).finish();
  EXPECT_FALSE(estimate.is_exact);
  for (Index node = 0; node < 300; ++node) EXPECT_NEAR(estimate.scores[node] / exact.scores[node], 1, 0.3);
}

TEST(EigenvectorCentrality, OfAStarHasTheKnownRatio) {
  const std::vector<Edge> edges{{1, 0}, {2, 0}, {3, 0}, {4, 0}};
  const std::vector<double> scores = compute_eigenvector_centrality(build_adjacency_list(6, edges));
  EXPECT_EQ(scores[0], 1);
  EXPECT_NEAR(scores[1], 0.5, 1e-8);
  EXPECT_NEAR(scores[5], 0, 1e-8);
  EXPECT_EQ(compute_eigenvector_centrality(build_adjacency_list(2, {})), std::vector<double>(2));
}

TEST(CorePeriphery, HasTheFewestErrorsOfAllPartitions) {
  for (Index seed = 0; seed < small_graph_count; ++seed) {
    const SmallGraph graph(seed);
    const auto count_errors = [&](unsigned core) {
      Index count = 0;
      for (Index a = 0; a < graph.size; ++a)
        for (Index b = 0; b < a; ++b)
          if ((core >> a & 1) == (core >> b & 1)) count += graph.is_linked[a][b] != static_cast<bool>(core >> a & 1);
      return count;
    };
    unsigned found = 0;
    for (const CorePeriphery result = find_core_periphery(graph.list); const Index node : result.core)
      found |= 1U << node;
    for (unsigned core = 0; core < 1U << graph.size; ++core) ASSERT_LE(count_errors(found), count_errors(core)) << seed;
  }
}

TEST(CorePeriphery, FitsAnIdealStructurePerfectly) {
  const std::vector<Edge> edges{{0, 1}, {1, 2}, {2, 0}, {3, 0}, {4, 1}, {5, 2}};
  const CorePeriphery result = find_core_periphery(build_adjacency_list(6, edges));
  EXPECT_EQ(result.core, (std::vector<Index>{0, 1, 2}));
  EXPECT_DOUBLE_EQ(result.fit, 1);
}

TEST(Modularity, MatchesAWorkedExample) {
  // Two triangles and a bridge: 6/7 − 2 · (7/14)².
  const std::vector<Edge> edges{{0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 5}, {5, 3}, {2, 3}};
  EXPECT_NEAR(compute_modularity(edges, std::vector<Index>{0, 0, 0, 1, 1, 1}), 6.0 / 7 - 0.5, 1e-12);
  EXPECT_NEAR(compute_modularity(edges, std::vector<Index>(6)), 0, 1e-12);
}

}  // namespace
}  // namespace bellwether
