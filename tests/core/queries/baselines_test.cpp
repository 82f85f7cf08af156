#include "queries/baselines.hpp"

#include <gmock/gmock.h>

#include "queries/query_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(Baselines, CountRepliesAndEarliness) {
  const Analysis analysis = analyze_with_periods(make_small_discussion());
  const ScoreVectors replies = compute_baseline_scores(analysis, Baseline::replies, no_index);
  EXPECT_THAT(replies.comments, ElementsAre(2, 1, 1, 0, 0, 0));
  EXPECT_THAT(replies.authors, ElementsAre(2, 1, 1, 0));
  EXPECT_THAT(compute_baseline_scores(analysis, Baseline::earliest, no_index).authors, ElementsAre(51, 41, 31, 1));
}

TEST(Baselines, CentralitiesFollowInDegreeAndAreZeroWithoutResponses) {
  const Analysis analysis = analyze_with_periods(make_small_discussion());
  for (const Baseline baseline : {Baseline::page_rank, Baseline::authority, Baseline::leader_rank}) {
    const ScoreVectors scores = compute_baseline_scores(analysis, baseline, no_index);
    EXPECT_GT(scores.authors[0], scores.authors[1]);
    EXPECT_GT(scores.comments[0], scores.comments[1]);
    EXPECT_EQ(scores.authors[3], 0);
  }
}

TEST(Baselines, ScoreBotsZero) {
  const auto discussion = make_small_discussion();
  discussion->authors.automated[0] = true;
  const ScoreVectors replies = compute_baseline_scores(analyze_with_periods(discussion), Baseline::replies, no_index);
  EXPECT_EQ(replies.authors[0], 0);
  EXPECT_EQ(replies.comments[0], 0);
}

}  // namespace
}  // namespace bellwether
