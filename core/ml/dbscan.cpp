#include "ml/dbscan.hpp"

#include <algorithm>
#include <numeric>

#include "support/hash_map.hpp"
#include "support/jagged_array.hpp"

namespace bellwether {
namespace {

struct BoundingBox {
  DbscanPoint low, high;
};

float compute_squared_distance(const BoundingBox& a, const BoundingBox& b) {
  float squared_distance = 0;
  for (std::size_t axis = 0; axis < a.low.size(); ++axis) {
    const float gap = std::max({0.0F, a.low[axis] - b.high[axis], b.low[axis] - a.high[axis]});
    squared_distance += gap * gap;
  }
  return squared_distance;
}

struct DbscanGrid {
  DbscanGrid(std::span<const DbscanPoint> input_points, float radius)
      : points(input_points), squared_radius(radius * radius) {
    // In four dimensions a cell's diagonal is twice its width, so all points of a cell are within `radius`.
    const float cell_width = 0.499F * radius;
    HashMap<std::uint64_t, Index> cells;
    for (const DbscanPoint& point : points) {
      std::uint64_t key = 0;
      for (const float coordinate : point) key = key << 16 | static_cast<std::uint16_t>(coordinate / cell_width);
      const auto [cell, is_new] = cells.try_emplace(key, boxes.size());
      if (is_new) boxes.push_back({point, point});
      BoundingBox& box = boxes[cell_by_point.emplace_back(cell->second)];
      for (std::size_t axis = 0; axis < point.size(); ++axis) {
        box.low[axis] = std::min(box.low[axis], point[axis]);
        box.high[axis] = std::max(box.high[axis], point[axis]);
      }
    }
    members = group_by(cell_by_point, boxes.size());
  }

  bool are_cells_connected(Index a, Index b) const {
    if (compute_squared_distance(boxes[a], boxes[b]) > squared_radius) return false;
    return std::ranges::any_of(members[a], [&](Index i) {
      const BoundingBox point{points[i], points[i]};
      return compute_squared_distance(point, boxes[b]) <= squared_radius &&
             std::ranges::any_of(members[b], [&](Index j) {
               return compute_squared_distance(point, {points[j], points[j]}) <= squared_radius;
             });
    });
  }

  std::span<const DbscanPoint> points;
  float squared_radius;
  std::vector<Index> cell_by_point;
  std::vector<BoundingBox> boxes;
  JaggedArray<Index> members;
};

}  // namespace

std::vector<Index> cluster_dbscan(std::span<const DbscanPoint> points, float radius) {
  const DbscanGrid grid(points, radius);
  std::vector<Index> cluster_by_cell(grid.boxes.size()), unvisited(grid.boxes.size()), frontier;
  std::iota(unvisited.rbegin(), unvisited.rend(), 0);
  for (Index cluster = 0; !unvisited.empty(); ++cluster) {
    frontier = {unvisited.back()};
    unvisited.pop_back();
    while (!frontier.empty()) {
      const Index cell = frontier.back();
      frontier.pop_back();
      cluster_by_cell[cell] = cluster;
      std::erase_if(unvisited, [&](Index other) {
        const bool is_connected = grid.are_cells_connected(cell, other);
        if (is_connected) frontier.push_back(other);
        return is_connected;
      });
    }
  }
  std::vector<Index> clusters = grid.cell_by_point;
  for (Index& cell : clusters) cell = cluster_by_cell[cell];
  return clusters;
}

}  // namespace bellwether
