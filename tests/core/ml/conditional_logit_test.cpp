#include "ml/conditional_logit.hpp"

#include <gmock/gmock.h>

#include "ml/gradient_check.hpp"

namespace bellwether {
namespace {

TEST(ConditionalLogit, GradientMatchesFiniteDifferences) {
  Random random(2);
  FeatureMatrix features(20, 8);
  for (float& value : features.values) value = random.normal();
  Labels labels{.class_count = 3};
  for (Index row = 0; row < 20; ++row) labels.values.push_back(random.uniform_int(3));
  const ConditionalLogitColumns columns{{0, 5}, {3, 4}};
  expect_correct_gradient(make_conditional_logit_loss(features, labels, columns), columns.weight_count(3), random);
}

TEST(ConditionalLogit, PredictsARareClassAtItsBaseRate) {
  Random random(3);
  FeatureMatrix features(500, 2);
  Labels labels;
  for (Index row = 0; row < 500; ++row) {
    labels.values.push_back(row % 5 == 0);
    features[row][1] = random.normal() + 0.5 * labels.values.back();
  }
  const auto model = make_conditional_logit_trainer({{0}})(features, labels).finish();
  EXPECT_NEAR(std::ranges::count(argmax_rows(predict_rows(*model, features, 2).finish()), 1U), 100, 10);
}

}  // namespace
}  // namespace bellwether
