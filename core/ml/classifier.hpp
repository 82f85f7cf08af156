#pragma once

#include <algorithm>
#include <functional>
#include <memory>

#include "ml/feature_matrix.hpp"
#include "support/task.hpp"

namespace bellwether {

/// The class of each example, in [0, `class_count`). A class may have no examples.
struct Labels {
  std::vector<Index> values;
  Index class_count = 2;

  Index size() const { return static_cast<Index>(values.size()); }
  /// Returns the number of examples in each class.
  std::vector<Index> count_by_class() const;
  /// Returns a weight per class that gives every non-empty class the same total, with a mean example weight of 1.
  std::vector<double> compute_balanced_weights() const;
};

inline Labels select_rows(const Labels& labels, std::span<const Index> rows) {
  return {select_rows(labels.values, rows), labels.class_count};
}

class Classifier {
 public:
  virtual ~Classifier() = default;
  /// Writes one score per class to `scores`, higher for more likely classes: probabilities, if the model has them.
  virtual void predict(std::span<const float> row, std::span<float> scores) const = 0;
};

/// A training algorithm with its options bound. The features and labels must outlive the returned task.
using Trainer = std::function<Task<std::unique_ptr<Classifier>>(const FeatureMatrix&, const Labels&)>;

/// Returns a row of `class_count` scores for each row of `features`.
Task<FeatureMatrix> predict_rows(const Classifier& classifier, const FeatureMatrix& features, Index class_count);

/// Returns the index of the first maximum of `scores`.
inline Index argmax(std::span<const float> scores) {
  return static_cast<Index>(std::ranges::max_element(scores) - scores.begin());
}
/// Returns the `argmax` of each row of `scores`.
std::vector<Index> argmax_rows(const FeatureMatrix& scores);

/// Replaces `logits` with their softmax probabilities, and returns their log-sum-exp.
double apply_softmax(std::span<double> logits);

}  // namespace bellwether
