#include "queries/findings/headline.hpp"

#include <gmock/gmock.h>

#include "queries/findings/findings_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

struct NamedHeadline {
  Headline headline;
  std::vector<std::vector<std::string>> names;
};

NamedHeadline compute_named_headline(const std::vector<CommentRow>& rows, Index period_count) {
  const auto analysis =
      analyze_discussion(make_discussion(rows), {.cut = PeriodMethod::counts, .periods = period_count});
  LeaderFindings findings(*analysis);
  NamedHeadline result{compute_headline(findings, no_index).finish(), {}};
  for (const auto& group : result.headline.leader_groups) result.names.push_back(get_author_names(*analysis, group));
  return result;
}

TEST(Headline, ReportsANearTieAsASharedLead) {
  std::vector<CommentRow> rows;
  append_debate(rows, {"ann", "bo"}, 25);
  for (Index reply = 0; reply < 2; ++reply) append_comment(rows, 0, "late" + std::to_string(reply));
  const auto [headline, names] = compute_named_headline(rows, 1);
  EXPECT_EQ(headline.kind, HeadlineKind::shared);
  EXPECT_THAT(names, ElementsAre(testing::UnorderedElementsAre("ann", "bo")));
}

TEST(Headline, ReportsASuccessionWithinOneThread) {
  std::vector<CommentRow> rows;
  for (const char* author : {"ann", "ann", "bo"}) append_debate(rows, {author}, 15);
  const auto [headline, names] = compute_named_headline(rows, 3);
  EXPECT_EQ(headline.kind, HeadlineKind::succession);
  EXPECT_THAT(names, ElementsAre(ElementsAre("ann"), ElementsAre("bo")));
  EXPECT_EQ(headline.led_period_count, 2U);
}

TEST(Headline, ReportsASuccessionAcrossThreadsOnlyIfTheyShareAuthors) {
  for (const std::string responder_prefix : {"", "member"}) {
    std::vector<CommentRow> rows;
    append_debate(rows, {"ann"}, 15, 0, responder_prefix);
    append_debate(rows, {"bo"}, 15, 1, responder_prefix);
    const Headline headline = compute_named_headline(rows, 2).headline;
    EXPECT_EQ(headline.is_thread_turnover, responder_prefix.empty());
    EXPECT_EQ(headline.kind == HeadlineKind::succession, !responder_prefix.empty());
  }
}

TEST(Headline, GivesTheReasonWhyNoLeaderIsKnown) {
  std::vector<CommentRow> anonymous, flat, small;
  append_debate(anonymous, {"ann"}, 15);
  for (CommentRow& row : anonymous) row.author.clear();
  for (const char* author : {"ann", "bo", "cy"}) append_comment(flat, no_index, author);
  append_debate(small, {"ann"}, 2);
  EXPECT_EQ(compute_named_headline(anonymous, 1).headline.kind, HeadlineKind::no_authors);
  EXPECT_EQ(compute_named_headline(flat, 1).headline.kind, HeadlineKind::no_replies);
  EXPECT_EQ(compute_named_headline(small, 1).headline.kind, HeadlineKind::too_few);
}

TEST(DataCoverage, DistinguishesMissingRepliesFromNoReplies) {
  const auto get_reply_coverage = [](Index second_parent, std::vector<float> counts) {
    const auto discussion =
        make_discussion({{no_index, "ann", 0, "Buses need lanes."}, {second_parent, "bo", 1, "Why?"}});
    discussion->reported_reply_counts = std::move(counts);
    return get_data_coverage(*analyze_discussion(discussion)).replies;
  };
  EXPECT_EQ(get_reply_coverage(0, {}), ReplyCoverage::complete);
  EXPECT_EQ(get_reply_coverage(0, {1, 0}), ReplyCoverage::complete);
  EXPECT_EQ(get_reply_coverage(0, {9, 0}), ReplyCoverage::partial);
  EXPECT_EQ(get_reply_coverage(no_index, {9, 0}), ReplyCoverage::counted);
  EXPECT_EQ(get_reply_coverage(no_index, {}), ReplyCoverage::none);
}

}  // namespace
}  // namespace bellwether
