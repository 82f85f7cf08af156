#include "ml/naive_bayes.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

TEST(NaiveBayes, MatchesAnalyticLogOdds) {
  FeatureMatrix features(4, 1);
  features.values = {-1, 1, 3, 5};  // Means 0 and 4, variances 1.
  const Labels labels{{0, 0, 1, 1}};
  std::vector<float> scores(2);
  make_naive_bayes_trainer(0)(features, labels).finish()->predict(std::vector{3.0F}, scores);
  EXPECT_THAT(scores, testing::ElementsAre(testing::FloatEq(-4), testing::FloatEq(4)));
}

}  // namespace
}  // namespace bellwether
