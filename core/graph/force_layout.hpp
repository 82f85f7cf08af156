#pragma once

#include <span>
#include <vector>

#include "graph/edge.hpp"
#include "support/task.hpp"

namespace bellwether {

/// Coordinates, indexed by node.
struct NodePositions {
  std::vector<float> x, y;
};

/// Computes a deterministic force-directed layout. Edges are springs, nodes repel each other (approximated with the
/// quadtree of Barnes and Hut), and a weak gravity keeps disconnected components together.
///
/// \param communities Each node's community, in [0, node count). Nodes of one community start close together.
/// \param edges Direction and weights are ignored.
/// \return Positions around the origin, with adjacent nodes a few units apart; empty if `communities` is empty.
///
/// Time complexity: O(|V| log |V| + |E|) for each of 240 iterations.
Task<NodePositions> compute_force_layout(std::span<const Index> communities, std::span<const Edge> edges);

}  // namespace bellwether
