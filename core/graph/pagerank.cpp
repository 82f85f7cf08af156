#include "graph/pagerank.hpp"

#include "graph/power_iteration.hpp"

namespace bellwether {

std::vector<double> compute_pagerank(Index node_count, std::span<const Edge> edges, double damping) {
  if (node_count == 0) return {};
  const AdjacencyMatrix adjacency = build_adjacency_matrix(node_count, edges);
  const Eigen::VectorXd transition_scales = sum_out_weights(adjacency).unaryExpr(
      [&](double out_weight) { return out_weight > 0 ? damping / out_weight : 0; });
  return to_std_vector(compute_stationary_distribution(adjacency, transition_scales));
}

}  // namespace bellwether
