#include "ml/conditional_logit.hpp"

#include <cmath>

namespace bellwether {
namespace {

constexpr double class_specific_penalty = 1, shared_penalty = 10, bias_penalty = 0.01;
constexpr int calibration_round_count = 40;

/// Calls `visit(weight_index, class, value)` for each term of the logits of `row`.
template <class Visit>
void for_each_logit_term(const ConditionalLogitColumns& columns, std::span<const float> row, Index class_count,
                         Visit visit) {
  std::size_t weight_index = 0;
  for (const Index first_column : columns.class_specific) {
    for (Index k = 0; k < class_count; ++k) visit(weight_index, k, row[first_column + k]);
    ++weight_index;
  }
  for (const Index column : columns.shared)
    for (Index k = 0; k < class_count; ++k) visit(weight_index++, k, row[column]);
  for (Index k = 0; k < class_count; ++k) visit(weight_index++, k, 1.0F);
}

void compute_conditional_logits(const ConditionalLogitColumns& columns, std::span<const double> weights,
                                std::span<const float> row, std::vector<double>& logits) {
  std::ranges::fill(logits, 0);
  for_each_logit_term(
      columns, row, static_cast<Index>(logits.size()),
      [&](std::size_t weight_index, Index k, float value) { logits[k] += weights[weight_index] * value; });
}

struct ConditionalLogitModel : Classifier {
  ConditionalLogitColumns columns;
  std::vector<double> weights;

  void predict(std::span<const float> row, std::span<float> scores) const override {
    std::vector<double> logits(scores.size());
    compute_conditional_logits(columns, weights, row, logits);
    apply_softmax(logits);
    std::ranges::copy(logits, scores.begin());
  }
};

/// Returns a multiplier for each class's score, under which class k is predicted about `target_counts[k]` times.
std::vector<float> compute_calibration_factors(const FeatureMatrix& scores, const std::vector<Index>& target_counts) {
  std::vector<float> factors(target_counts.size(), 1), scaled(target_counts.size());
  for (int round = 0; round < calibration_round_count; ++round) {
    std::vector<float> predicted_counts(target_counts.size());
    for (Index row = 0; row < scores.row_count(); ++row) {
      std::ranges::transform(scores[row], factors, scaled.begin(), std::multiplies{});
      ++predicted_counts[argmax(scaled)];
    }
    const float learning_rate = 1.0F / static_cast<float>(10 + round);
    for (Index k = 0; k < target_counts.size(); ++k)
      factors[k] *= std::pow((target_counts[k] + 1.0F) / (predicted_counts[k] + 1), learning_rate);
  }
  return factors;
}

Task<std::unique_ptr<Classifier>> train_conditional_logit(const FeatureMatrix& features, const Labels& labels,
                                                          ConditionalLogitColumns columns) {
  auto model = std::make_unique<ConditionalLogitModel>();
  model->weights = co_await minimize_lbfgs(make_conditional_logit_loss(features, labels, columns),
                                           std::vector<double>(columns.weight_count(labels.class_count)), {40, 1e-5});
  model->columns = columns;
  const std::vector<float> factors =
      compute_calibration_factors(co_await predict_rows(*model, features, labels.class_count), labels.count_by_class());
  for (Index k = 0; k < labels.class_count; ++k)
    std::span(model->weights).last(labels.class_count)[k] += std::log(factors[k]);
  co_return model;
}

}  // namespace

Objective make_conditional_logit_loss(const FeatureMatrix& features, const Labels& labels,
                                      const ConditionalLogitColumns& columns) {
  return [&](std::span<const double> point, std::span<double> gradient) {
    std::vector<double> logits(labels.class_count);
    double loss = 0;
    for (Index row = 0; row < features.row_count(); ++row) {
      compute_conditional_logits(columns, point, features[row], logits);
      const double label_logit = logits[labels.values[row]];
      loss += apply_softmax(logits) - label_logit;
      logits[labels.values[row]] -= 1;
      for_each_logit_term(
          columns, features[row], labels.class_count,
          [&](std::size_t weight_index, Index k, float value) { gradient[weight_index] += logits[k] * value; });
    }
    for (std::size_t i = 0; i < point.size(); ++i) {
      const double penalty = i < columns.class_specific.size()       ? class_specific_penalty
                             : i + labels.class_count < point.size() ? shared_penalty
                                                                     : bias_penalty;
      loss += penalty / 2 * point[i] * point[i];
      gradient[i] += penalty * point[i];
    }
    return loss;
  };
}

Trainer make_conditional_logit_trainer(ConditionalLogitColumns columns) {
  return [columns](const FeatureMatrix& features, const Labels& labels) {
    return train_conditional_logit(features, labels, columns);
  };
}

}  // namespace bellwether
