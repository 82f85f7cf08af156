#include "graph/force_layout.hpp"

#include <algorithm>
#include <cmath>

#include "support/jagged_array.hpp"

namespace bellwether {
namespace {

constexpr int layout_iteration_count = 240;
constexpr float cooling_rate = 0.98F;
constexpr float velocity_retention = 0.6F;
constexpr float min_rest_length = 0.25F;
/// A spring's rest length grows by this times the square root of the larger endpoint degree, which leaves space for a
/// hub's marker and its neighbors.
constexpr float rest_length_growth = 0.24F;
constexpr float repulsion_strength = 0.035F;
/// Horizontal gravity is weaker, to suit a landscape viewport.
constexpr float gravity_x = 0.047F, gravity_y = 0.075F;

struct Vector2 {
  float x = 0, y = 0;

  Vector2 operator+(Vector2 other) const { return {x + other.x, y + other.y}; }
  Vector2 operator-(Vector2 other) const { return {x - other.x, y - other.y}; }
  Vector2 operator*(float factor) const { return {x * factor, y * factor}; }
  void operator+=(Vector2 other) { *this = *this + other; }
  float squared_norm() const { return x * x + y * y; }
};

/// A Barnes-Hut quadtree. Cells are stored in preorder, so a traversal needs no stack: it descends to the next cell, or
/// skips to `subtree_end`.
class Quadtree {
 public:
  explicit Quadtree(std::vector<Vector2> points) { build_subtree(points); }

  /// Approximates the sum of `direction / distance` from all other points to `point`.
  Vector2 compute_repulsion(Vector2 point) const {
    Vector2 repulsion;
    for (Index index = 0; index < cells_.size();) {
      const Cell& cell = cells_[index];
      const Vector2 offset = point - cell.centroid;
      const bool is_far = offset.squared_norm() >= cell.squared_width;
      if (is_far) repulsion += offset * (cell.mass / (offset.squared_norm() + 0.002F));
      index = is_far ? cell.subtree_end : index + 1;
    }
    return repulsion;
  }

 private:
  struct Cell {
    Vector2 centroid;
    float mass;
    float squared_width;  ///< 0 for a leaf.
    Index subtree_end;
  };

  void build_subtree(std::span<Vector2> points) {
    if (points.empty()) return;
    Vector2 low = points[0], high = points[0], sum;
    for (const Vector2 point : points) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
      sum += point;
    }
    const float width = std::max(high.x - low.x, high.y - low.y), mass = static_cast<float>(points.size());
    const bool is_leaf = width < 1e-3F;
    const std::size_t index = cells_.size();
    cells_.push_back({sum * (1 / mass), mass, is_leaf ? 0 : width * width});
    if (!is_leaf) {
      const Vector2 middle = (low + high) * 0.5F;
      const auto right =
          std::partition(points.begin(), points.end(), [&](Vector2 point) { return point.x < middle.x; });
      for (const std::span<Vector2> half : {std::span(points.begin(), right), std::span(right, points.end())}) {
        const auto upper = std::partition(half.begin(), half.end(), [&](Vector2 point) { return point.y < middle.y; });
        build_subtree({half.begin(), upper});
        build_subtree({upper, half.end()});
      }
    }
    cells_[index].subtree_end = static_cast<Index>(cells_.size());
  }

  std::vector<Cell> cells_;
};

/// Returns position `spiral_index` of a golden-angle spiral, at a radius that encloses `inner_node_count` nodes.
Vector2 compute_spiral_position(std::size_t spiral_index, std::size_t inner_node_count) {
  const double angle = 2.39996323 * static_cast<double>(spiral_index), radius = 0.5 * std::sqrt(0.5 + inner_node_count);
  return {static_cast<float>(radius * std::cos(angle)), static_cast<float>(radius * std::sin(angle))};
}

class ForceSimulation {
 public:
  ForceSimulation(std::span<const Index> communities, std::span<const Edge> edges)
      : edges_(edges), positions_(communities.size()), velocities_(communities.size()), degrees_(communities.size()) {
    const JaggedArray<Index> members = group_by(communities, communities.size());
    for (Index community = 0; community < members.size(); ++community)
      for (Index member = 0; member < members[community].size(); ++member)
        positions_[members[community][member]] = compute_spiral_position(community, members.offsets[community]) +
                                                 compute_spiral_position(member, member) * 0.5F;
    for (const Edge& edge : edges) ++degrees_[edge.source], ++degrees_[edge.target];
    for (const Edge& edge : edges)
      stiffnesses_.push_back(communities[edge.source] == communities[edge.target] ? 1 : 0.1F);
  }

  [[gnu::noinline]] void run_iteration(float temperature) {
    for (std::size_t index = 0; index < edges_.size(); ++index)
      apply_spring(edges_[index].source, edges_[index].target, temperature * stiffnesses_[index]);
    const Quadtree tree(positions_);
    for (Index node = 0; node < positions_.size(); ++node) {
      const Vector2 point = positions_[node];
      const Vector2 force =
          tree.compute_repulsion(point) * repulsion_strength - Vector2{point.x * gravity_x, point.y * gravity_y};
      velocities_[node] = (velocities_[node] + force * temperature) * velocity_retention;
      positions_[node] += velocities_[node];
    }
  }

  NodePositions get_positions() const {
    NodePositions positions;
    for (const Vector2 point : positions_) positions.x.push_back(point.x), positions.y.push_back(point.y);
    return positions;
  }

 private:
  /// Applies the spring between `a` and `b`. The endpoint of lower degree moves more, and springs between hubs are
  /// weak, which keeps hubs stable and separated.
  void apply_spring(Index a, Index b, float strength) {
    const Vector2 displacement = positions_[b] + velocities_[b] - positions_[a] - velocities_[a];
    const float length = std::sqrt(displacement.squared_norm()) + 1e-6F;
    const float rest_length = min_rest_length + rest_length_growth * std::sqrt(std::max(degrees_[a], degrees_[b]));
    const Vector2 correction =
        displacement * (strength * (length - rest_length) / length / std::min(degrees_[a], degrees_[b]));
    const float weight_of_a = degrees_[b] / (degrees_[a] + degrees_[b]);
    velocities_[a] += correction * weight_of_a;
    velocities_[b] += correction * (weight_of_a - 1);
  }

  std::span<const Edge> edges_;
  std::vector<Vector2> positions_, velocities_;
  std::vector<float> degrees_, stiffnesses_;
};

}  // namespace

Task<NodePositions> compute_force_layout(std::span<const Index> communities, std::span<const Edge> edges) {
  ForceSimulation simulation(communities, edges);
  float temperature = 1;
  for (int iteration = 0; iteration < layout_iteration_count; ++iteration, temperature *= cooling_rate) {
    simulation.run_iteration(temperature);
    co_await Progress{"layout", static_cast<double>(iteration) / layout_iteration_count};
  }
  co_return simulation.get_positions();
}

}  // namespace bellwether
