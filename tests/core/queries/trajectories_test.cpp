#include "queries/trajectories.hpp"

#include <gmock/gmock.h>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(Trajectories, IncludeEveryPeriodLeader) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "ann", "Libraries should open later.", neutral_replies);
  add_comment_with_replies(rows, "bo", "Museums should be free.", neutral_replies, 1);
  const auto analysis = analyze_discussion(make_discussion(rows), {.cut = PeriodMethod::counts, .periods = 2});
  LeaderFindings findings(*analysis);
  const Trajectories trajectories = compute_trajectories(findings, 5).finish();
  EXPECT_THAT(trajectories.period_leaders, ElementsAre(ElementsAre(0), ElementsAre(7)));
  const auto find_trajectory = [&](Index author) {
    return *std::ranges::find(trajectories.authors, author, &Trajectory::author);
  };
  ASSERT_EQ(trajectories.authors.size(), 2U);
  EXPECT_THAT(find_trajectory(0).score_shares, ElementsAre(1, 0));
  EXPECT_THAT(find_trajectory(7).ranks, ElementsAre(no_index, 1));
}

TEST(Trajectories, IncludeTheOverallTopAuthorWhoLedNoPeriod) {
  std::vector<CommentRow> rows;
  const std::vector<std::string> fewer_replies(neutral_replies.begin(), neutral_replies.begin() + 4);
  for (Index thread = 0; thread < 6; thread += 2) {
    add_comment_with_replies(rows, "rival" + std::to_string(thread), "Museums should be free.", neutral_replies,
                             thread);
    add_comment_with_replies(rows, "ann", "Museums should be free.", fewer_replies, thread + 1);
  }
  const auto analysis = analyze_discussion(make_discussion(rows), {.cut = PeriodMethod::counts, .periods = 3});
  LeaderFindings findings(*analysis);
  EXPECT_EQ(analysis->discussion->authors.name[compute_trajectories(findings, 2).finish().authors[0].author], "ann");
}

}  // namespace
}  // namespace bellwether
