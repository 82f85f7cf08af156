#include <gmock/gmock.h>

#include "rank/outliers.hpp"
#include "rank/rank_fixture.hpp"
#include "rank/rank_intervals.hpp"
#include "rank/reach_rank.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

/// Author i writes one comment, which receives `reply_counts[i]` immediate replies from distinct authors.
RankFixture make_reply_fixture(const std::vector<int>& reply_counts) {
  std::vector<CommentRow> rows;
  for (std::size_t i = 0; i < reply_counts.size(); ++i)
    rows.push_back({no_index, "leader" + std::to_string(i), 0, "", static_cast<Index>(i)});
  for (Index i = 0; i < reply_counts.size(); ++i)
    for (int remaining = reply_counts[i]; remaining > 0; --remaining)
      rows.push_back({i, "reader" + std::to_string(rows.size()), 0, "", i});
  return RankFixture(rows);
}

Ranking build_reach_ranking(const RankFixture& fixture) {
  return build_ranking(fixture.get_inputs(), compute_reach_rank(fixture.get_inputs(), fixture.all_comments),
                       fixture.all_comments);
}

TEST(Ranking, TiedScoresHaveEqualRanks) {
  const Ranking ranking = build_reach_ranking(make_reply_fixture({3, 6, 6}));
  EXPECT_EQ(ranking.authors[0].subject, 1U);
  EXPECT_THAT((std::vector{get_rank(ranking.authors, 0), get_rank(ranking.authors, 1), get_rank(ranking.authors, 2)}),
              ElementsAre(1, 1, 3));
  EXPECT_FALSE(ranking.has_insufficient_data());
  EXPECT_TRUE(build_reach_ranking(make_reply_fixture({1, 2})).has_insufficient_data());
}

TEST(Ranking, CountsAResponderOnceUnderTheirLastAgreement) {
  RankFixture fixture(
      {{no_index, "a", 0}, {no_index, "a", 0}, {no_index, "a", 0}, {0, "b", 0}, {1, "b", 0}, {2, "b", 0}, {0, "c", 0}});
  fixture.agreement = {Agreement::agree, Agreement::disagree, Agreement::neutral, Agreement::repost};
  const Ranking ranking = build_reach_ranking(fixture);
  EXPECT_THAT(ranking.authors[0].responder_counts, ElementsAre(0, 0, 1, 1));
  EXPECT_EQ(ranking.authors[0].comment_count, 3U);
  EXPECT_EQ(ranking.responder_count, 2U);
}

TEST(Outliers, RequireAScoreAboveTheLargestClusterAndHalfTheMaximum) {
  const AuthorClusters clusters =
      cluster_authors(build_reach_ranking(make_reply_fixture({50, 40, 20, 2, 1})).authors, 0.09);
  // The third author scores above the largest cluster, but below half the top score.
  EXPECT_THAT(
      (std::vector{clusters.is_outlier(0), clusters.is_outlier(1), clusters.is_outlier(2), clusters.is_outlier(3)}),
      ElementsAre(true, true, false, false));
  EXPECT_EQ(group_equal_profiles(clusters).back().author_count, 113U);
}

TEST(Outliers, ExcludeLowScoringClusters) {
  const std::vector<ScoreEntry> authors{{0, 1}, {1, 1}, {2, 1}, {3, -9}};
  EXPECT_THAT(cluster_authors(authors, 0.09).is_outlier_cluster, ElementsAre(false, false));
}

TEST(Outliers, ExcludeLargeClusters) {
  const AuthorClusters clusters =
      cluster_authors(build_reach_ranking(make_reply_fixture({2, 2, 2, 2, 2, 1, 1, 1, 1})).authors, 0.09);
  EXPECT_THAT(clusters.is_outlier_cluster, testing::Each(false));
}

TEST(RankIntervals, AreWideForANearTieAndNarrowForALargeMargin) {
  const RankFixture fixture = make_reply_fixture({200, 41, 40, 3});
  const auto contributions = compute_reach_rank(fixture.get_inputs(), fixture.all_comments);
  const Ranking ranking = build_reach_ranking(fixture);
  const std::vector<Index> authors{0, 1, 2};
  EXPECT_THAT(bootstrap_rank_intervals(*fixture.discussion, ranking, contributions, authors).finish(),
              ElementsAre(testing::FieldsAre(1, 1), testing::FieldsAre(2, 3), testing::FieldsAre(2, 3)));
}

}  // namespace
}  // namespace bellwether
