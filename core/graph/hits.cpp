#include "graph/hits.hpp"

#include "graph/power_iteration.hpp"

namespace bellwether {

std::vector<double> compute_hits_authority(Index node_count, std::span<const Edge> edges) {
  constexpr int max_iterations = 200;
  const AdjacencyMatrix adjacency = build_adjacency_matrix(node_count, edges);
  if (adjacency.nonZeros() == 0) return std::vector<double>(node_count);
  Eigen::VectorXd hubs(node_count);
  const auto multiply = [&](const Eigen::VectorXd& authorities, Eigen::VectorXd& next_authorities) {
    hubs.noalias() = adjacency * authorities;
    next_authorities.noalias() = adjacency.transpose() * hubs;
    next_authorities /= next_authorities.sum();
  };
  return to_std_vector(run_power_iteration(node_count, max_iterations, multiply));
}

}  // namespace bellwether
