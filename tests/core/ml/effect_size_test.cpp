#include "ml/effect_size.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace bellwether {
namespace {

TEST(EffectSize, WilsonBoundsAreTheRatesThatAScoreTestJustRejects) {
  const Interval interval = compute_wilson_interval(0.8, 25);
  for (const double bound : {interval.low, interval.high})
    EXPECT_NEAR(std::abs(0.8 - bound) / std::sqrt(bound * (1 - bound) / 25), z_score_99, 1e-9);
  EXPECT_LT(interval.low, interval.high);
  EXPECT_EQ(compute_wilson_interval(0, 0).high, 1);
}

TEST(EffectSize, VerdictDependsOnSizeAndInterval) {
  const auto classify_rate = [](double rate, double trial_count) {
    return classify_effect(rate, 0.5, compute_wilson_interval(rate, trial_count)).verdict;
  };
  EXPECT_NEAR(compute_cohens_h(0.75, 0.25), std::numbers::pi / 3, 1e-12);
  EXPECT_EQ(classify_rate(0.7, 100), EffectVerdict::substantial);
  EXPECT_EQ(classify_rate(0.52, 100'000), EffectVerdict::small);
  EXPECT_EQ(classify_rate(0.51, 1000), EffectVerdict::absent);
  EXPECT_EQ(classify_rate(0.8, 10), EffectVerdict::inconclusive);
}

TEST(EffectSize, TakesTheBaselineAndStandardErrorFromThePermutations) {
  PermutationTest test{.observed = 293};
  for (int i = 0; i < 100; ++i) test.add_permutation(i % 2 ? 266 : 276);
  const Effect effect = estimate_effect(test, 1000);
  EXPECT_NEAR(effect.baseline_rate, 0.271, 1e-9);
  EXPECT_NEAR(effect.interval.low, 0.293 - 0.005 * z_score_99, 1e-9);
  EXPECT_EQ(effect.verdict, EffectVerdict::small);
}

}  // namespace
}  // namespace bellwether
