#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graph/hits.hpp"
#include "graph/leader_rank.hpp"
#include "graph/pagerank.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

using DenseMatrix = std::vector<std::vector<double>>;
using testing::DoubleNear;
using testing::Pointwise;

auto is_near_scores(const std::vector<double>& expected) { return Pointwise(DoubleNear(1e-6), expected); }

std::vector<Edge> generate_signed_edges(Random& random, Index node_count, Index edge_count) {
  std::vector<Edge> edges;
  while (edges.size() < edge_count)
    edges.push_back({random.uniform_int(node_count), random.uniform_int(node_count), float(random.normal())});
  return edges;
}

DenseMatrix build_dense_adjacency(Index size, const std::vector<Edge>& edges) {
  DenseMatrix matrix(size, std::vector<double>(size));
  for (const Edge& edge : edges) matrix[edge.source][edge.target] += std::abs(edge.weight);
  return matrix;
}

double sum_values(const std::vector<double>& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

void scale_to_total(double total, std::vector<double>& values) {
  const double factor = total / sum_values(values);
  for (double& value : values) value *= factor;
}

/// Solves x·P = x with Σx = 1 by Gauss-Jordan elimination.
std::vector<double> solve_stationary_distribution(const DenseMatrix& transitions) {
  const std::size_t size = transitions.size();
  DenseMatrix rows(size, std::vector<double>(size + 1, 1));
  for (std::size_t row = 0; row < size; ++row)
    for (std::size_t column = 0; column < size; ++column)
      rows[row][column] += transitions[column][row] - (row == column);
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    std::swap(rows[pivot], *std::ranges::max_element(rows.begin() + pivot, rows.end(), {},
                                                     [&](const auto& row) { return std::abs(row[pivot]); }));
    for (std::size_t row = 0; row < size; ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t column = 0; column <= size; ++column) rows[row][column] -= factor * rows[pivot][column];
    }
  }
  std::vector<double> solution;
  for (std::size_t row = 0; row < size; ++row) solution.push_back(rows[row][size] / rows[row][row]);
  return solution;
}

/// Returns Aᵀ·A divided by its trace, so that repeated squaring does not overflow.
DenseMatrix compute_gram_matrix(const DenseMatrix& matrix) {
  DenseMatrix product(matrix.size(), std::vector<double>(matrix.size()));
  double trace = 0;
  for (const auto& row : matrix)
    for (const double value : row) trace += value * value;
  for (const auto& row : matrix)
    for (std::size_t i = 0; i < row.size(); ++i)
      for (std::size_t j = 0; j < row.size(); ++j) product[i][j] += row[i] * row[j] / trace;
  return product;
}

TEST(Centrality, MatchesAnalyticScoresForOneEdge) {
  const std::vector<Edge> edges{{0, 1}};
  EXPECT_THAT(compute_pagerank(2, edges), is_near_scores({0.350877, 0.649123}));
  EXPECT_THAT(compute_hits_authority(2, edges), is_near_scores({0, 1}));
  // The stationary probabilities of the two nodes and the ground node are 2/9, 3/9 and 4/9.
  EXPECT_THAT(compute_leader_rank(2, edges), is_near_scores({8.0 / 9, 10.0 / 9}));
}

TEST(Centrality, HandlesGraphsWithoutEdgesOrNodes) {
  EXPECT_THAT(compute_pagerank(2, {}), is_near_scores({0.5, 0.5}));
  EXPECT_THAT(compute_hits_authority(2, {}), is_near_scores({0, 0}));
  EXPECT_THAT(compute_leader_rank(2, {}), is_near_scores({1, 1}));
  EXPECT_TRUE(compute_pagerank(0, {}).empty() && compute_hits_authority(0, {}).empty() &&
              compute_leader_rank(0, {}).empty());
}

TEST(Centrality, PageRankMatchesADenseSolve) {
  Random random(1);
  for (Index node_count = 1; node_count < 25; ++node_count) {
    const auto edges = generate_signed_edges(random, node_count, random.uniform_int(3 * node_count));
    DenseMatrix transitions = build_dense_adjacency(node_count, edges);
    for (auto& row : transitions) {
      const double out_weight = sum_values(row);
      for (double& cell : row) cell = out_weight > 0 ? 0.85 * cell / out_weight + 0.15 / node_count : 1.0 / node_count;
    }
    EXPECT_THAT(compute_pagerank(node_count, edges), is_near_scores(solve_stationary_distribution(transitions)));
  }
}

TEST(Centrality, LeaderRankMatchesADenseSolveWithTheGroundNode) {
  Random random(2);
  for (Index node_count = 1; node_count < 25; ++node_count) {
    const auto edges = generate_signed_edges(random, node_count, random.uniform_int(3 * node_count));
    DenseMatrix transitions = build_dense_adjacency(node_count + 1, edges);
    for (Index node = 0; node < node_count; ++node) transitions[node][node_count] = transitions[node_count][node] = 1;
    for (auto& row : transitions) scale_to_total(1, row);
    std::vector<double> expected = solve_stationary_distribution(transitions);
    const double ground_score = expected.back();
    expected.pop_back();
    for (double& score : expected) score = score * node_count + ground_score;
    EXPECT_THAT(compute_leader_rank(node_count, edges), is_near_scores(expected));
  }
}

TEST(Centrality, HitsAuthorityMatchesADenseEigenvector) {
  Random random(3);
  for (Index node_count = 2; node_count < 16; ++node_count) {
    const auto edges = generate_signed_edges(random, node_count, 5 * node_count);
    DenseMatrix power = build_dense_adjacency(node_count, edges);
    for (int squarings = 0; squarings < 20; ++squarings) power = compute_gram_matrix(power);
    std::vector<double> expected;
    for (const auto& row : power) expected.push_back(sum_values(row));
    scale_to_total(1, expected);
    EXPECT_THAT(compute_hits_authority(node_count, edges), is_near_scores(expected));
  }
}

}  // namespace
}  // namespace bellwether
