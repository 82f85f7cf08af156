#include <gmock/gmock.h>

#include "ml/kernel_svm.hpp"
#include "ml/naive_bayes.hpp"
#include "ml/random_forest.hpp"
#include "ml/ranking_metrics.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

struct LabelledDataset {
  FeatureMatrix features;
  Labels labels;
};

/// Generates a dataset that is not linearly separable: class 1 is near the origin, and class 0 surrounds it.
LabelledDataset generate_ring_dataset(Random& random, bool shuffle_labels = false) {
  LabelledDataset dataset{FeatureMatrix(160, 2)};
  for (Index row = 0; row < 160; ++row) {
    const bool is_inner = row % 4 == 0;
    const double angle = 6.283 * random.uniform(), radius = (is_inner ? 0 : 2) + random.normal() / 3;
    dataset.features[row][0] = radius * std::cos(angle), dataset.features[row][1] = radius * std::sin(angle);
    dataset.labels.values.push_back(is_inner);
  }
  if (shuffle_labels) random.shuffle(dataset.labels.values);
  return dataset;
}

double compute_test_auc(const Trainer& trainer, const LabelledDataset& train_set, const LabelledDataset& test_set) {
  const auto classifier = trainer(train_set.features, train_set.labels).finish();
  const FeatureMatrix scores = predict_rows(*classifier, test_set.features, 2).finish();
  std::vector<float> positive_scores;
  for (Index row = 0; row < scores.row_count(); ++row) positive_scores.push_back(scores[row][1]);
  return compute_roc_auc(positive_scores, test_set.labels.values);
}

TEST(Classifiers, FitANonlinearBoundaryAndScoreChanceOnShuffledLabels) {
  Random random(1);
  for (const Trainer& trainer : {make_naive_bayes_trainer(), make_random_forest_trainer({20}),
                                 make_two_class_svm_trainer(), make_one_class_svm_trainer()}) {
    EXPECT_GT(compute_test_auc(trainer, generate_ring_dataset(random), generate_ring_dataset(random)), 0.97);
    EXPECT_NEAR(compute_test_auc(trainer, generate_ring_dataset(random, true), generate_ring_dataset(random, true)),
                0.5, 0.15);
  }
}

TEST(Classifiers, HandleIdenticalRows) {
  const LabelledDataset constant_dataset{FeatureMatrix(6, 3), {{0, 0, 0, 0, 1, 1}}};
  for (const Trainer& trainer : {make_naive_bayes_trainer(), make_random_forest_trainer(), make_two_class_svm_trainer(),
                                 make_one_class_svm_trainer()})
    EXPECT_EQ(compute_test_auc(trainer, constant_dataset, constant_dataset), 0.5);
}

}  // namespace
}  // namespace bellwether
