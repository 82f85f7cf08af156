#include "influence/leader_predictions.hpp"

#include <cmath>

#include "ml/cross_validation.hpp"
#include "ml/kernel_svm.hpp"
#include "ml/logistic_regression.hpp"
#include "ml/naive_bayes.hpp"
#include "ml/random_forest.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr Index max_fold_count = 10, inner_fold_count = 3,
                base_classifier_count = magic_enum::enum_count<LeaderClassifier>() - 1;
constexpr std::size_t max_rows_per_class = 500;

std::vector<Index> sample_training_rows(std::span<const Index> rows, const Labels& labels,
                                        std::span<const Index> comment_counts) {
  std::vector<Index> sampled_rows;
  for (const Index label : {0U, 1U}) {
    std::vector<Index> class_rows;
    std::ranges::copy_if(rows, std::back_inserter(class_rows), [&](Index row) { return labels.values[row] == label; });
    if (class_rows.size() > max_rows_per_class) {
      std::ranges::sort(class_rows, std::greater{}, [&](Index row) { return std::pair(comment_counts[row], row); });
      Random random(1);
      for (std::size_t i = max_rows_per_class / 2; i < max_rows_per_class; ++i)
        std::swap(class_rows[i], class_rows[i + random.uniform_int(class_rows.size() - i)]);
      class_rows.resize(max_rows_per_class);
    }
    sampled_rows.insert(sampled_rows.end(), class_rows.begin(), class_rows.end());
  }
  return sampled_rows;
}

void copy_positive_scores(const FeatureMatrix& scores, FeatureMatrix& base_scores, Index method) {
  for (Index row = 0; row < scores.row_count(); ++row) base_scores[row][method] = scores[row][1];
}

}  // namespace

Task<LeaderPredictions> predict_leaders(const FeatureMatrix& features, const Labels& labels,
                                        std::span<const Index> comment_counts) {
  FeatureMatrix matrix = features;
  for (float& value : matrix.values) value = std::log1p(value);
  const Standardizer standardizer = fit_standardizer(matrix);
  matrix = standardizer.transform_matrix(std::move(matrix));

  const std::array<Trainer, base_classifier_count> trainers{
      make_naive_bayes_trainer(), make_logistic_trainer({.l2_penalty = 10, .optimizer = {30, 1e-4}}),
      make_random_forest_trainer({40, 3}), make_one_class_svm_trainer(), make_two_class_svm_trainer()};
  LeaderPredictions result{std::min(max_fold_count, std::ranges::min(labels.count_by_class()))};
  result.scores.fill(std::vector<float>(matrix.row_count()));
  double completed_count = 0;
  for (const Fold& fold : make_stratified_folds(labels, result.fold_count)) {
    const std::vector<Index> rows = sample_training_rows(fold.train_rows, labels, comment_counts);
    const FeatureMatrix training_features = select_rows(matrix, rows),
                        test_features = select_rows(matrix, fold.test_rows);
    const Labels training_labels = select_rows(labels, rows);
    const std::vector<Fold> inner_folds = make_stratified_folds(training_labels, inner_fold_count);
    FeatureMatrix training_base_scores(training_features.row_count(), base_classifier_count),
        base_scores(test_features.row_count(), base_classifier_count);
    for (Index method = 0; method < base_classifier_count; ++method) {
      co_await Progress{"classifiers", completed_count++ / (result.fold_count * base_classifier_count)};
      copy_positive_scores(co_await cross_validate(trainers[method], training_features, training_labels, inner_folds),
                           training_base_scores, method);
      const auto classifier = co_await trainers[method](training_features, training_labels);
      copy_positive_scores(co_await predict_rows(*classifier, test_features, 2), base_scores, method);
    }
    const auto ensemble = co_await make_random_forest_trainer({100, 10})(training_base_scores, training_labels);
    const FeatureMatrix ensemble_scores = co_await predict_rows(*ensemble, base_scores, 2);
    for (Index i = 0; i < fold.test_rows.size(); ++i) {
      for (Index method = 0; method < base_classifier_count; ++method)
        result.scores[magic_enum::enum_value<LeaderClassifier>(method)][fold.test_rows[i]] = base_scores[i][method];
      result.scores[LeaderClassifier::ensemble][fold.test_rows[i]] = ensemble_scores[i][1];
    }
  }
  co_return result;
}

}  // namespace bellwether
