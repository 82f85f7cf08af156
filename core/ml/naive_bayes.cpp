#include "ml/naive_bayes.hpp"

#include <cmath>

namespace bellwether {
namespace {

struct NaiveBayesModel : Classifier {
  FeatureMatrix mean, variance;  ///< A row per class.
  std::vector<double>
      log_constant;  ///< For each class, the log prior plus the log normalizer, up to a shared constant.

  void predict(std::span<const float> row, std::span<float> scores) const override {
    std::vector<double> log_likelihoods = log_constant;
    for (Index label = 0; label < log_likelihoods.size(); ++label)
      for (Index column = 0; column < row.size(); ++column) {
        const double deviation = row[column] - mean[label][column];
        log_likelihoods[label] -= deviation * deviation / (2 * variance[label][column]);
      }
    for (Index label = 0; label < log_likelihoods.size(); ++label) {
      std::vector<double> other_classes = log_likelihoods;
      other_classes.erase(other_classes.begin() + label);
      scores[label] = static_cast<float>(log_likelihoods[label] - apply_softmax(other_classes));
    }
  }
};

Task<std::unique_ptr<Classifier>> train_naive_bayes(const FeatureMatrix& features, const Labels& labels,
                                                    double variance_smoothing) {
  auto model = std::make_unique<NaiveBayesModel>();
  model->mean = model->variance = FeatureMatrix(labels.class_count, features.column_count);
  const JaggedArray<Index> rows_by_class = group_by(labels.values, labels.class_count);
  for (Index label = 0; label < labels.class_count; ++label) {
    const Standardizer moments = fit_standardizer(select_rows(features, rows_by_class[label]));
    double log_constant = std::log(std::max<double>(rows_by_class[label].size(), 1e-9));
    for (Index column = 0; column < features.column_count; ++column) {
      const double scale = moments.scale[column], variance = variance_smoothing + (scale > 0 ? 1 / (scale * scale) : 0);
      model->mean[label][column] = moments.mean[column];
      model->variance[label][column] = static_cast<float>(variance);
      log_constant -= std::log(variance) / 2;
    }
    model->log_constant.push_back(log_constant);
  }
  co_return model;
}

}  // namespace

Trainer make_naive_bayes_trainer(double variance_smoothing) {
  return [=](const FeatureMatrix& features, const Labels& labels) {
    return train_naive_bayes(features, labels, variance_smoothing);
  };
}

}  // namespace bellwether
