#include "ml/logistic_regression.hpp"

namespace bellwether {
namespace {

void write_probabilities(std::vector<double>& logits, std::span<float> scores) {
  apply_softmax(logits);
  std::ranges::copy(logits, scores.begin());
}

Task<std::unique_ptr<Classifier>> train_logistic_classifier(const FeatureMatrix& features, const Labels& labels,
                                                            LogisticOptions options) {
  co_return std::make_unique<LogisticModel>(co_await fit_logistic_regression(features, labels, options));
}

}  // namespace

void LogisticModel::predict(std::span<const float> row, std::span<float> scores) const {
  std::vector<double> logits(bias.begin(), bias.end());
  for (Index column = 0; column < row.size(); ++column)
    for (Index k = 0; k < logits.size(); ++k) logits[k] += row[column] * weights[column][k];
  write_probabilities(logits, scores);
}

void LogisticModel::predict(std::span<const SparseEntry> row, std::span<float> scores) const {
  std::vector<double> logits(bias.begin(), bias.end());
  for (const auto [column, value] : row)
    for (Index k = 0; k < logits.size(); ++k) logits[k] += value * weights[column][k];
  write_probabilities(logits, scores);
}

Objective make_logistic_loss(const SparseMatrix& features, const Labels& labels, const LogisticOptions& options) {
  const std::vector<double> class_weights =
      options.balance_classes ? labels.compute_balanced_weights() : std::vector<double>(labels.class_count, 1);
  return [&features, &labels, class_weights, l2_penalty = options.l2_penalty](std::span<const double> point,
                                                                              std::span<double> gradient) {
    const std::size_t class_count = labels.class_count, bias_offset = features.column_count * class_count;
    std::vector<double> logits(class_count);
    double loss = 0;
    for (Index row = 0; row < features.row_count(); ++row) {
      std::ranges::copy(point.subspan(bias_offset), logits.begin());
      for (const auto [column, value] : features[row])
        for (Index k = 0; k < class_count; ++k) logits[k] += value * point[column * class_count + k];
      const Index label = labels.values[row];
      const double label_logit = logits[label];
      loss += class_weights[label] * (apply_softmax(logits) - label_logit);
      logits[label] -= 1;
      for (Index k = 0; k < class_count; ++k) gradient[bias_offset + k] += logits[k] *= class_weights[label];
      for (const auto [column, value] : features[row])
        for (Index k = 0; k < class_count; ++k) gradient[column * class_count + k] += value * logits[k];
    }
    for (std::size_t i = 0; i < bias_offset; ++i) {
      loss += l2_penalty / 2 * point[i] * point[i];
      gradient[i] += l2_penalty * point[i];
    }
    return loss;
  };
}

Task<LogisticModel> fit_logistic_regression(const SparseMatrix& features, const Labels& labels,
                                            LogisticOptions options) {
  const std::vector<double> solution = co_await minimize_lbfgs(
      make_logistic_loss(features, labels, options),
      std::vector<double>((std::size_t{features.column_count} + 1) * labels.class_count), options.optimizer);
  LogisticModel model;
  model.weights.column_count = labels.class_count;
  model.weights.values.assign(solution.begin(), solution.end() - labels.class_count);
  model.bias.assign(solution.end() - labels.class_count, solution.end());
  co_return model;
}

Task<LogisticModel> fit_logistic_regression(const FeatureMatrix& features, const Labels& labels,
                                            LogisticOptions options) {
  const SparseMatrix sparse = to_sparse(features);
  co_return co_await fit_logistic_regression(sparse, labels, options);
}

Trainer make_logistic_trainer(const LogisticOptions& options) {
  return [options](const FeatureMatrix& features, const Labels& labels) {
    return train_logistic_classifier(features, labels, options);
  };
}

}  // namespace bellwether
