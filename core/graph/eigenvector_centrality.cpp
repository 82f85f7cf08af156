#include "graph/eigenvector_centrality.hpp"

#include "graph/power_iteration.hpp"

namespace bellwether {

std::vector<double> compute_eigenvector_centrality(const AdjacencyList& graph) {
  constexpr int max_iteration_count = 1000;
  if (graph.items.empty()) return std::vector<double>(graph.size());
  const auto multiply = [&](const Eigen::VectorXd& scores, Eigen::VectorXd& next_scores) {
    // Adding the identity keeps the eigenvectors, and stops a bipartite graph from oscillating.
    next_scores = scores;
    for (Index node = 0; node < graph.size(); ++node)
      for (const Index neighbor : graph[node]) next_scores[node] += scores[neighbor];
    next_scores /= next_scores.sum();
  };
  const Eigen::VectorXd scores = run_power_iteration(graph.size(), max_iteration_count, multiply);
  return to_std_vector(scores / scores.maxCoeff());
}

}  // namespace bellwether
