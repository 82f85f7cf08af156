#include <gmock/gmock.h>

#include "pipeline/ranking_cache.hpp"
#include "queries/findings/findings_fixture.hpp"

namespace bellwether {
namespace {

struct BurstScenario {
  double gap_seconds = 2;
  double gap_growth = 1;  ///< The ratio of consecutive gaps between the replies.
  Index reply_count = 30;
  bool has_regulars = true;  ///< Whether the other comments are by a few authors, not by one-off accounts.
  bool uses_template = false;
  float likes = 0;
};

/// Analyzes a first comment with replies by one-off accounts, followed by 100 top-level comments.
std::shared_ptr<const Analysis> analyze_burst(BurstScenario scenario, Preset preset = Preset::reach) {
  std::vector<CommentRow> rows;
  append_comment(rows, no_index, "seller");
  for (Index reply = 0; reply < scenario.reply_count; ++reply, scenario.gap_seconds *= scenario.gap_growth)
    rows.push_back({0, "fan" + std::to_string(reply), rows.back().minutes + scenario.gap_seconds / 60,
                    make_unique_text(scenario.uses_template ? 1000 + reply % 5 : rows.size())});
  for (Index index = 0; index < 100; ++index)
    append_comment(rows, no_index, "user" + std::to_string(scenario.has_regulars ? index % 10 : index));
  const auto discussion = make_discussion(rows);
  discussion->likes.resize(rows.size());
  discussion->likes[0] = scenario.likes;
  return analyze_discussion(discussion, {.preset = preset});
}

Index count_burst_accounts(BurstScenario scenario) {
  return analyze_burst(scenario)->ranking_cache->account_bursts.account_count;
}

TEST(AccountBursts, CountAsOneResponderUnderBothPresets) {
  for (const Preset preset : {Preset::reach, Preset::paper}) {
    const auto analysis = analyze_burst({}, preset);
    const auto ranking = analysis->get_ranking(no_index);
    EXPECT_EQ(analysis->ranking_cache->account_bursts.account_count, 30U);
    EXPECT_EQ(std::ranges::find(ranking->authors, 0U, &ScoreEntry::subject)->responder_count(), 1U);
  }
}

TEST(AccountBursts, NeedATemplateWhereOneOffAccountsAreTheNorm) {
  EXPECT_EQ(count_burst_accounts({.has_regulars = false}), 0U);
  EXPECT_EQ(count_burst_accounts({.has_regulars = false, .uses_template = true}), 30U);
}

TEST(AccountBursts, ExcludeViralComments) {
  EXPECT_EQ(count_burst_accounts({.gap_seconds = 1, .gap_growth = 1.05, .reply_count = 120}), 0U) << "decaying rate";
  EXPECT_EQ(count_burst_accounts({.reply_count = 400}), 0U) << "sustained rate";
  EXPECT_EQ(count_burst_accounts({.gap_seconds = 60}), 0U) << "low rate";
  EXPECT_EQ(count_burst_accounts({.gap_seconds = 0}), 0U) << "coarse times";
  EXPECT_EQ(count_burst_accounts({.uses_template = true, .likes = 5000}), 0U) << "replies cut off by a crawler";
  EXPECT_EQ(count_burst_accounts({.reply_count = 200, .has_regulars = false}), 0U) << "one-off accounts are the norm";
}

}  // namespace
}  // namespace bellwether
