#pragma once

#include "ml/classifier.hpp"
#include "ml/lbfgs.hpp"

namespace bellwether {

struct LogisticOptions {
  double l2_penalty = 1;        ///< At least 0; scikit-learn's 1/C. Biases are not penalized.
  bool balance_classes = true;  ///< Gives every class the same total weight.
  LbfgsOptions optimizer;
};

/// Multinomial logistic regression: P(class | x) is proportional to exp(bias[class] + x · weights[class]).
struct LogisticModel : Classifier {
  FeatureMatrix weights;  ///< A row per feature, a column per class.
  std::vector<float> bias;

  void predict(std::span<const float> row, std::span<float> scores) const override;
  void predict(std::span<const SparseEntry> row, std::span<float> scores) const;
};

/// Returns the objective `Σ −log P(label | row) + l2_penalty/2 · |weights|²`. Its parameters are the weights and then
/// the biases. `features` and `labels` must outlive it.
Objective make_logistic_loss(const SparseMatrix& features, const Labels& labels, const LogisticOptions& options);

/// Fits the model by minimizing that loss with L-BFGS. Features should have similar scales: see `Standardizer`.
///
/// Time complexity: O(non-zero entries × classes) per iteration.
Task<LogisticModel> fit_logistic_regression(const SparseMatrix& features, const Labels& labels,
                                            LogisticOptions options = {});
Task<LogisticModel> fit_logistic_regression(const FeatureMatrix& features, const Labels& labels,
                                            LogisticOptions options = {});

Trainer make_logistic_trainer(const LogisticOptions& options = {});

}  // namespace bellwether
