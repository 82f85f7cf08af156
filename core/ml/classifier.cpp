#include "ml/classifier.hpp"

#include <cmath>

namespace bellwether {

std::vector<Index> Labels::count_by_class() const {
  std::vector<Index> counts(class_count);
  for (const Index label : values) ++counts[label];
  return counts;
}

std::vector<double> Labels::compute_balanced_weights() const {
  const std::vector<Index> class_sizes = count_by_class();
  const auto nonempty_class_count = static_cast<double>(class_count - std::ranges::count(class_sizes, 0U));
  std::vector<double> weights;
  for (const Index count : class_sizes) weights.push_back(count ? size() / (nonempty_class_count * count) : 0);
  return weights;
}

Task<FeatureMatrix> predict_rows(const Classifier& classifier, const FeatureMatrix& features, Index class_count) {
  FeatureMatrix scores(features.row_count(), class_count);
  for (Index row = 0; row < features.row_count(); ++row) {
    classifier.predict(features[row], scores[row]);
    if (row % 1024 == 1023) co_await Progress{};
  }
  co_return scores;
}

std::vector<Index> argmax_rows(const FeatureMatrix& scores) {
  std::vector<Index> classes(scores.row_count());
  for (Index row = 0; row < scores.row_count(); ++row) classes[row] = argmax(scores[row]);
  return classes;
}

double apply_softmax(std::span<double> logits) {
  const double max_logit = std::ranges::max(logits);
  double sum = 0;
  for (double& logit : logits) sum += logit = logit == max_logit ? 1 : std::exp(logit - max_logit);
  for (double& logit : logits) logit /= sum;
  return max_logit + std::log(sum);
}

}  // namespace bellwether
