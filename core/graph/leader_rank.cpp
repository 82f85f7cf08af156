#include "graph/leader_rank.hpp"

#include "graph/power_iteration.hpp"

namespace bellwether {

std::vector<double> compute_leader_rank(Index node_count, std::span<const Edge> edges) {
  if (node_count == 0) return {};
  // A visit to the ground node is equivalent to a uniform teleport. Omitting the node avoids the oscillation between it
  // and the other nodes, which slows convergence.
  const AdjacencyMatrix adjacency = build_adjacency_matrix(node_count, edges);
  const Eigen::VectorXd ground_probabilities = (sum_out_weights(adjacency).array() + 1).inverse();
  const Eigen::VectorXd scores = compute_stationary_distribution(adjacency, ground_probabilities);
  const double ground_score = scores.dot(ground_probabilities);
  return to_std_vector((scores.array() * static_cast<double>(node_count) + ground_score) / (1 + ground_score));
}

}  // namespace bellwether
