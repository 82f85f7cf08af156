#include "graph/power_iteration.hpp"

#include <cmath>

namespace bellwether {

AdjacencyMatrix build_adjacency_matrix(Index node_count, std::span<const Edge> edges) {
  std::vector<Eigen::Triplet<double>> entries;
  entries.reserve(edges.size());
  for (const Edge& edge : edges)
    if (edge.weight != 0) entries.emplace_back(edge.source, edge.target, std::abs(edge.weight));
  AdjacencyMatrix adjacency(node_count, node_count);
  adjacency.setFromTriplets(entries.begin(), entries.end());
  return adjacency;
}

Eigen::VectorXd sum_out_weights(const AdjacencyMatrix& adjacency) {
  return adjacency * Eigen::VectorXd::Ones(adjacency.cols());
}

Eigen::VectorXd compute_stationary_distribution(const AdjacencyMatrix& adjacency,
                                                const Eigen::VectorXd& transition_scales) {
  constexpr int max_iterations = 1000;
  Eigen::VectorXd outflow(adjacency.rows());
  const auto multiply = [&](const Eigen::VectorXd& scores, Eigen::VectorXd& next_scores) {
    outflow = scores.cwiseProduct(transition_scales);
    next_scores.noalias() = adjacency.transpose() * outflow;
    next_scores.array() += (1 - next_scores.sum()) / static_cast<double>(next_scores.size());
  };
  return run_power_iteration(adjacency.rows(), max_iterations, multiply);
}

std::vector<double> to_std_vector(const Eigen::VectorXd& scores) {
  return {scores.data(), scores.data() + scores.size()};
}

}  // namespace bellwether
