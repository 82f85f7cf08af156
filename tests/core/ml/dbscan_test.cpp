#include "ml/dbscan.hpp"

#include <gmock/gmock.h>

#include "support/random.hpp"

namespace bellwether {
namespace {

std::vector<Index> cluster_by_flood_fill(const std::vector<DbscanPoint>& points, float radius) {
  std::vector<Index> cluster(points.size(), no_index);
  const auto flood_fill = [&](this const auto& self, std::size_t source, Index label) -> void {
    cluster[source] = label;
    for (std::size_t target = 0; target < points.size(); ++target) {
      float squared_distance = 0;
      for (int axis = 0; axis < 4; ++axis)
        squared_distance +=
            (points[source][axis] - points[target][axis]) * (points[source][axis] - points[target][axis]);
      if (cluster[target] == no_index && squared_distance <= radius * radius) self(target, label);
    }
  };
  Index cluster_count = 0;
  for (std::size_t point = 0; point < points.size(); ++point)
    if (cluster[point] == no_index) flood_fill(point, cluster_count++);
  return cluster;
}

TEST(Dbscan, MergesTransitivelyConnectedPoints) {
  const std::vector<DbscanPoint> points{
      {1, 1, 1, 1}, {0, 0, 0, 0}, {0.16F, 0, 0, 0}, {0.08F, 0, 0, 0}, {0.16F, 0.1F, 0, 0}};
  EXPECT_THAT(cluster_dbscan(points, 0.09F), testing::ElementsAre(0, 1, 1, 1, 2));
  EXPECT_THAT(cluster_dbscan({}, 0.09F), testing::IsEmpty());
}

TEST(Dbscan, MatchesFloodFillOnRandomPoints) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    std::vector<DbscanPoint> points(1 + random.uniform_int(200));
    for (DbscanPoint& point : points)
      for (float& coordinate : point) coordinate = static_cast<float>(std::pow(random.uniform(), 1 + round % 8));
    const float radius = 0.01F + 0.3F * static_cast<float>(random.uniform());
    ASSERT_EQ(cluster_dbscan(points, radius), cluster_by_flood_fill(points, radius));
  }
}

}  // namespace
}  // namespace bellwether
