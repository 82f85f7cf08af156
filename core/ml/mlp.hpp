#pragma once

#include "ml/classifier.hpp"
#include "ml/lbfgs.hpp"

namespace bellwether {

struct DenseLayer {
  FeatureMatrix weights;  ///< A row per input, a column per output.
  std::vector<float> bias;

  /// Folds `standardizer` into the weights and biases, so that a layer fitted on standardized inputs takes raw ones.
  void fold_standardizer(const Standardizer& standardizer);
};

/// A multilayer perceptron, with tanh between layers and a softmax after the last.
struct Mlp : Classifier {
  std::vector<DenseLayer> layers;

  std::vector<double> compute_logits(std::span<const float> row) const;
  void predict(std::span<const float> row, std::span<float> scores) const override;
};

struct MlpOptions {
  Index hidden_unit_count = 6;
  double l2_penalty = 1;  ///< At least 0. Biases are not penalized.
  LbfgsOptions optimizer{.max_iterations = 60, .tolerance = 1e-5};
};

/// Returns the class-balanced cross-entropy of a network with one hidden layer, plus `l2_penalty/2 · |weights|²`, with
/// the gradient by backpropagation (Rumelhart, Hinton and Williams 1986). Its parameters are each layer's weights and
/// then its biases. `features` and `labels` must outlive it.
Objective make_mlp_loss(const SparseMatrix& features, const Labels& labels, const MlpOptions& options);

/// Fits the network by minimizing that loss with L-BFGS, from small seeded weights.
///
/// Time complexity: O(non-zero entries × hidden units) per iteration.
Task<Mlp> fit_mlp(const SparseMatrix& features, const Labels& labels, MlpOptions options = {});

}  // namespace bellwether
