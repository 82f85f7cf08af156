#pragma once

#include <cmath>

#include "ml/belief_propagation.hpp"
#include "ml/feature_matrix.hpp"
#include "ml/lbfgs.hpp"

// A conditional random field (CRF) over binary nodes:
//   log P(y) = Σ_i y_i · (w · node_features_i) + Σ_(i,j) [y_i = y_j] · (v · edge_features_ij) − log Z
// A weight vector holds w and then v. Training can be distributed, with each graph partition on a different worker.

namespace bellwether {

struct CrfGraph {
  FeatureMatrix node_features, edge_features;
  std::vector<Index> labels;  ///< 0 or 1 for each node.
  std::vector<MarkovRandomField::Endpoints> edges;

  Index weight_count() const { return node_features.column_count + edge_features.column_count; }
};

/// Splits `graph` into `partition_count` (at least 1) equal ranges of consecutive nodes. Edges between partitions are
/// dropped, so adjacent nodes should have close indices.
std::vector<CrfGraph> partition_crf_graph(const CrfGraph& graph, Index partition_count);

/// Encodes `graph` as one array, for transfer to a worker.
std::vector<float> serialize_crf_graph(const CrfGraph& graph);
/// Decodes the output of `serialize_crf_graph`. Throws `bad_request` if `serialized` is truncated or out of range.
CrfGraph deserialize_crf_graph(std::span<const float> serialized);

/// The negative log likelihood of a graph's labels, followed by its gradient.
using CrfEvaluation = std::vector<double>;

/// Evaluates the loss at `weights` by loopy belief propagation. Throws `bad_request` for a wrong number of weights.
///
/// \param beliefs Empty, or those of the previous evaluation of `graph` as a warm start. Receives the new beliefs.
///
/// Time complexity: O(size of the feature matrices), plus O(edges) for each of at most 12 sweeps.
Task<CrfEvaluation> evaluate_crf_loss(const CrfGraph& graph, std::span<const double> weights, Beliefs& beliefs);

/// Minimizes the L2-penalized loss by L-BFGS, in rounds: until `is_done()`, evaluate every partition at `weights()` and
/// pass the results to `submit_evaluations`. The result does not depend on where the evaluations were computed.
class CrfTrainer {
 public:
  /// After this many rounds without convergence, training stops at the evaluated weights with the lowest loss.
  static constexpr Index max_round_count = 40;

  explicit CrfTrainer(Index weight_count);

  bool is_done() const { return optimizer_.is_done() || round_count_ == max_round_count; }
  Index round_count() const { return round_count_; }
  /// Returns the weights to evaluate next, or the trained weights once `is_done()`.
  const std::vector<double>& weights() const;

  /// Completes a round with one evaluation per partition, summed in the order given.
  /// Throws `bad_request`, leaving the state unchanged, if training is done or an evaluation has the wrong size.
  void submit_evaluations(std::span<const CrfEvaluation> evaluations);

 private:
  LbfgsOptimizer optimizer_;
  Index round_count_ = 0;
  double lowest_loss_ = HUGE_VAL;
  std::vector<double> best_weights_;
};

/// Runs a `CrfTrainer` in this thread. `partitions` must be non-empty and have the same feature columns.
Task<std::vector<double>> train_crf(std::span<const CrfGraph> partitions);

/// Returns the marginal probability of label 1 at each node. `graph.labels` is not read.
Task<std::vector<float>> predict_crf_marginals(const CrfGraph& graph, std::span<const double> weights);

}  // namespace bellwether
