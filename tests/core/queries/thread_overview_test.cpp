#include "queries/thread_overview.hpp"

#include <gtest/gtest.h>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

TEST(ThreadOverview, MarksAPromptOnlyIfTheThreadDescendsFromIt) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "teacher", "Should the library stay open late?", neutral_replies, 0);
  add_comment_with_replies(rows, "ann", "Buses are too slow.", neutral_replies, 1);
  add_comment_with_replies(rows, "bo", "Trams cost too much.", neutral_replies, 1);
  Settings settings;
  for (Index comment = 1; comment <= 6; ++comment)
    settings.corrections.push_back(
        {.comment = comment, .agreement = comment <= 4 ? Agreement::agree : Agreement::disagree});
  const auto analysis = analyze_discussion(make_discussion(rows), settings);

  const std::vector<ThreadOverview> overviews = build_thread_overviews(*analysis, 5);
  ASSERT_EQ(overviews.size(), 2U);
  EXPECT_EQ(overviews[0].author_count, 14U);
  EXPECT_EQ(overviews[0].prompt, no_index);
  EXPECT_EQ(overviews[1].prompt, 0U);
  EXPECT_EQ(overviews[1].prompt_responders.agree, 4);
  EXPECT_EQ(overviews[1].prompt_responders.disagree, 2);
  EXPECT_EQ(build_thread_overviews(*analysis, 1).size(), 1U);
}

}  // namespace
}  // namespace bellwether
