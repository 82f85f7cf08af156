#include "queries/robustness.hpp"

#include <gmock/gmock.h>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

TEST(Robustness, ShowsALeadThatRestsOnLikes) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "ann", "The library should stay open late, because shift workers need it.",
                           neutral_replies);
  add_comment_with_replies(rows, "bo", "The council must cut costs, since the budget is already too large.",
                           {"Taxes went up in April."});
  const auto discussion = make_discussion(rows);
  discussion->likes.assign(rows.size(), 0);
  discussion->likes[7] = 10'000;
  const Robustness robustness =
      compute_robustness(get_language_data(), analyze_discussion(discussion, {.periods = 1}), 2).finish();

  EXPECT_THAT(robustness.variations, testing::Not(testing::Contains(Variation::earlier_period)));
  ASSERT_EQ(robustness.periods.size(), 1U);
  const LeaderRobustness& leader = robustness.periods[0].at(0);
  EXPECT_EQ(discussion->authors.name[leader.author], "bo");
  const auto get_varied_rank = [&](Variation variation) {
    return leader.varied_ranks.at(std::ranges::find(robustness.variations, variation) - robustness.variations.begin());
  };
  EXPECT_EQ(get_varied_rank(Variation::longer_half_life), 1U);
  EXPECT_EQ(get_varied_rank(Variation::toggled_likes), 2U);
  EXPECT_EQ(get_varied_rank(Variation::reply_count), 2U);
}

TEST(Robustness, AVariedHalfLifeEqualsARerun) {
  Random random(3);
  const auto discussion = make_discussion(generate_random_rows(random, 200, 30));
  const auto analysis = analyze_discussion(discussion, {.periods = 3, .half_life_hours = 5});
  const auto rerun = analyze_discussion(discussion, {.periods = 3, .half_life_hours = 0.5});
  const Robustness robustness = compute_robustness(get_language_data(), analysis, 3).finish();
  ASSERT_EQ(robustness.variations.at(0), Variation::shorter_half_life);
  for (Index period = 0; period < 3; ++period) {
    const auto ranking = rerun->get_ranking(period);
    ASSERT_FALSE(robustness.periods[period].empty());
    for (const LeaderRobustness& leader : robustness.periods[period]) {
      const auto found = std::ranges::find(ranking->authors, leader.author, &ScoreEntry::subject);
      EXPECT_EQ(leader.varied_ranks[0], get_rank(ranking->authors, found - ranking->authors.begin()));
      EXPECT_EQ(leader.varied_ranks.size(), robustness.variations.size());
    }
  }
}

}  // namespace
}  // namespace bellwether
