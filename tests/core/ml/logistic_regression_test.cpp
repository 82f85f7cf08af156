#include "ml/logistic_regression.hpp"

#include <gmock/gmock.h>

#include "ml/gaussian_blobs.hpp"
#include "ml/gradient_check.hpp"

namespace bellwether {
namespace {

TEST(LogisticRegression, GradientMatchesFiniteDifferences) {
  Random random(1);
  const auto [features, labels] = generate_gaussian_blobs(random, 20, 1);
  const SparseMatrix sparse = to_sparse(features);
  expect_correct_gradient(make_logistic_loss(sparse, labels, {.l2_penalty = 0.7}), 12, random);
}

TEST(LogisticRegression, RecoversEmpiricalProbabilitiesUnlessBalanced) {
  FeatureMatrix features(8, 1);
  features.values = {0, 0, 0, 0, 1, 1, 1, 1};
  const Labels labels{{0, 0, 0, 1, 0, 0, 1, 1}};
  const auto predict_probability = [&](bool balance_classes, Index row) {
    const LogisticModel model =
        fit_logistic_regression(features, labels, {0, balance_classes, {.tolerance = 1e-12}}).finish();
    return predict_rows(model, features, 2).finish()[row][1];
  };
  EXPECT_NEAR(predict_probability(false, 0), 0.25, 1e-4);
  EXPECT_NEAR(predict_probability(false, 4), 0.5, 1e-4);
  EXPECT_NEAR(predict_probability(true, 4), 5.0 / 8, 1e-4);
}

}  // namespace
}  // namespace bellwether
