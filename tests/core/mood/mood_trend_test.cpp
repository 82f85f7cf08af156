#include "mood/mood_trend.hpp"

#include <gmock/gmock.h>

#include "support/random.hpp"

namespace bellwether {
namespace {

using MoodCounts = std::vector<std::vector<Index>>;

TEST(MoodTrend, ReportsATroughAndPrefersAMoodOtherThanNeutral) {
  const MoodCounts counts{{9, 11, 80}, {8, 44, 48}, {7, 84, 9}, {10, 79, 11}, {9, 42, 49}, {10, 8, 82}};
  const MoodTrend trend = find_mood_trend(counts, 1);
  EXPECT_EQ(trend.verdict, MoodVerdict::changed);
  EXPECT_EQ(trend.mood, 2U);
  EXPECT_THAT(trend.turning_points,
              testing::ElementsAre(testing::FieldsAre(0, 0, 80, 100), testing::FieldsAre(2, 3, 20, 200),
                                   testing::FieldsAre(5, 5, 82, 100)));
  EXPECT_NEAR(trend.latest_change.low, 0.58, 0.01);
  EXPECT_NEAR(trend.latest_change.high, 0.81, 0.01);
  EXPECT_EQ(find_mood_trend(counts).mood, 1U);
}

TEST(MoodTrend, NeedsTwoPeriodsAndASignificantSubstantialChange) {
  EXPECT_EQ(find_mood_trend(MoodCounts{{600, 300}}).verdict, MoodVerdict::one_period);
  EXPECT_EQ(find_mood_trend(MoodCounts{{600, 300}, {0, 0}}).verdict, MoodVerdict::one_period);
  EXPECT_EQ(find_mood_trend(MoodCounts{{6, 3, 1}, {4, 2, 4}}).verdict, MoodVerdict::no_clear_change);
  EXPECT_EQ(find_mood_trend(MoodCounts{{50'000, 50'000}, {48'000, 52'000}}).verdict, MoodVerdict::no_clear_change);
}

/// Returns the fraction of 200 seeded samples with a change. Mood 0 has a share of 0.3, or of `last_share` in the last
/// period.
double measure_detection_rate(Index period_count, Index comments_per_period, double last_share) {
  Random random(period_count);
  double detection_count = 0;
  for (int sample = 0; sample < 200; ++sample) {
    MoodCounts counts(period_count, std::vector<Index>(3));
    for (Index period = 0; period < period_count; ++period)
      for (Index comment = 0; comment < comments_per_period; ++comment)
        ++counts[period]
                [random.bernoulli(period + 1 == period_count ? last_share : 0.3) ? 0 : 1 + random.bernoulli(0.1)];
    detection_count += find_mood_trend(counts).verdict == MoodVerdict::changed;
  }
  return detection_count / 200;
}

TEST(MoodTrend, HasFewFalsePositivesAndDetectsALateChange) {
  EXPECT_LE(measure_detection_rate(2, 200, 0.3), 0.05);
  EXPECT_LE(measure_detection_rate(6, 100, 0.3), 0.05);
  EXPECT_LE(measure_detection_rate(40, 4, 0.3), 0.05);
  EXPECT_GE(measure_detection_rate(6, 100, 0.6), 0.9);
}

}  // namespace
}  // namespace bellwether
