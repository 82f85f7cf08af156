#include "ml/cross_validation.hpp"

#include <gmock/gmock.h>

#include "ml/gaussian_blobs.hpp"
#include "ml/logistic_regression.hpp"
#include "ml/metrics.hpp"

namespace bellwether {
namespace {

TEST(CrossValidation, ScoresHighOnSeparableDataAndChanceOnNoise) {
  Random random(2);
  const auto compute_balanced_accuracy = [&](double separation) {
    const auto [features, labels] = generate_gaussian_blobs(random, 300, separation);
    const auto scores =
        cross_validate(make_logistic_trainer(), features, labels, make_stratified_folds(labels, 5)).finish();
    return ConfusionMatrix(3, labels.values, argmax_rows(scores)).balanced_accuracy();
  };
  EXPECT_GT(compute_balanced_accuracy(4), 0.95);
  EXPECT_LT(compute_balanced_accuracy(0), 0.45);
}

TEST(CrossValidation, TestsEachRowOnceAndStratifiesClasses) {
  Random random(3);
  const Labels labels = generate_gaussian_blobs(random, 103, 0).second;
  std::vector<int> test_counts(labels.size());
  for (const Fold& fold : make_stratified_folds(labels, 4)) {
    EXPECT_EQ(fold.train_rows.size() + fold.test_rows.size(), labels.size());
    for (const Index row : fold.test_rows) test_counts[row] += 1 + std::ranges::count(fold.train_rows, row);
    for (Index k = 0; k < 3; ++k)
      EXPECT_NEAR(select_rows(labels, fold.test_rows).count_by_class()[k], labels.count_by_class()[k] / 4.0, 0.8);
  }
  EXPECT_THAT(test_counts, testing::Each(1));
}

}  // namespace
}  // namespace bellwether
