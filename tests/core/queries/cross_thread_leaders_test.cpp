#include "queries/cross_thread_leaders.hpp"

#include <gmock/gmock.h>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(CrossThreadLeaders, PositiveLeaderIsSupportedInMultipleThreads) {
  std::vector<CommentRow> rows;
  for (Index thread = 0; thread < 2; ++thread) {
    add_comment_with_replies(rows, "ann", "Libraries should open later.",
                             {"I agree. " + neutral_replies[0], "Exactly. " + neutral_replies[1]}, thread);
    add_comment_with_replies(rows, "bo", "Museums should be shut.",
                             {"No, you are wrong. " + neutral_replies[2], "I disagree. " + neutral_replies[3]}, thread);
  }
  add_comment_with_replies(rows, "cy", "Parks need benches.", neutral_replies, 2);
  const auto analysis = analyze_discussion(make_discussion(rows));
  std::map<std::string_view, bool> is_positive;
  for (const auto& leader : find_cross_thread_leaders(*analysis).finish())
    is_positive[analysis->discussion->authors.name[leader.author]] = leader.is_positive_leader();
  EXPECT_THAT(is_positive, ElementsAre(testing::Pair("ann", true), testing::Pair("bo", false)));
}

}  // namespace
}  // namespace bellwether
