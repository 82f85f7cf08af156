#include "graph/force_layout.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/random.hpp"

namespace bellwether {
namespace {

double compute_distance(const NodePositions& positions, Index a, Index b) {
  return std::hypot(positions.x[a] - positions.x[b], positions.y[a] - positions.y[b]);
}

TEST(ForceLayout, HandlesZeroNodesAndOneNode) {
  EXPECT_TRUE(compute_force_layout({}, {}).finish().x.empty());
  const std::vector<Index> communities{0};
  const NodePositions positions = compute_force_layout(communities, {}).finish();
  EXPECT_LT(std::hypot(positions.x.at(0), positions.y.at(0)), 1);
}

TEST(ForceLayout, PositionsEachLeafNearestToItsOwnHub) {
  constexpr Index star_count = 4, node_count = 80;
  std::vector<Index> communities;
  std::vector<Edge> edges{{0, 1}, {1, 2}};
  for (Index node = 0; node < node_count; ++node) {
    communities.push_back(node % star_count);
    if (node >= star_count) edges.push_back({node, node % star_count});
  }
  const NodePositions positions = compute_force_layout(communities, edges).finish();
  for (Index node = star_count; node < node_count; ++node)
    for (Index hub = 0; hub < star_count; ++hub)
      EXPECT_LE(compute_distance(positions, node, node % star_count), compute_distance(positions, node, hub)) << node;
}

TEST(ForceLayout, IsDeterministicAndHasNoCoincidentNodes) {
  Random random(3);
  constexpr Index node_count = 120;
  std::vector<Index> communities;
  std::vector<Edge> edges;
  for (Index node = 0; node < node_count; ++node) {
    communities.push_back(random.uniform_int(9));
    if (node > 0) edges.push_back({node, random.uniform_int(1 + random.uniform_int(node))});
  }
  const NodePositions positions = compute_force_layout(communities, edges).finish();
  EXPECT_EQ(positions.x, compute_force_layout(communities, edges).finish().x);
  for (Index a = 0; a < node_count; ++a)
    for (Index b = 0; b < a; ++b) ASSERT_GT(compute_distance(positions, a, b), 0.02) << a << " and " << b;
}

}  // namespace
}  // namespace bellwether
