#pragma once

#include <Eigen/SparseCore>
#include <span>
#include <vector>

#include "graph/edge.hpp"

// The linear algebra that PageRank, HITS and LeaderRank share.

namespace bellwether {

using AdjacencyMatrix = Eigen::SparseMatrix<double>;

/// Builds the matrix whose entry (source, target) is the sum of the absolute weights of the edges between them.
AdjacencyMatrix build_adjacency_matrix(Index node_count, std::span<const Edge> edges);

/// Returns the total weight of each node's outgoing edges.
Eigen::VectorXd sum_out_weights(const AdjacencyMatrix& adjacency);

/// Runs power iteration from the uniform vector that sums to 1, until an iteration changes the scores by less than
/// 1e-10 in the L1 norm, or for `max_iterations`.
///
/// \param node_count At least 1.
/// \param multiply Called as `multiply(scores, next_scores)`; must overwrite `next_scores` with the normalized product.
template <class Multiply>
Eigen::VectorXd run_power_iteration(Eigen::Index node_count, int max_iterations, Multiply multiply) {
  constexpr double tolerance = 1e-10;
  Eigen::VectorXd scores = Eigen::VectorXd::Constant(node_count, 1.0 / static_cast<double>(node_count));
  Eigen::VectorXd next_scores(node_count);
  for (int iteration = 0; iteration < max_iterations; ++iteration) {
    multiply(scores, next_scores);
    scores.swap(next_scores);
    if ((scores - next_scores).lpNorm<1>() < tolerance) break;
  }
  return scores;
}

/// Computes the stationary distribution of a random walk that takes each outgoing edge of node i with probability
/// `weight · transition_scales(i)`, and teleports to a uniformly random node with the remaining probability.
Eigen::VectorXd compute_stationary_distribution(const AdjacencyMatrix& adjacency,
                                                const Eigen::VectorXd& transition_scales);

std::vector<double> to_std_vector(const Eigen::VectorXd& scores);

}  // namespace bellwether
