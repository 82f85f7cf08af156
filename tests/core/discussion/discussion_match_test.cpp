#include "discussion/discussion_match.hpp"

#include <gmock/gmock.h>

#include "discussion/discussion_builder.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

Discussion build_from_records(std::initializer_list<CommentRecord> records) {
  DiscussionBuilder builder;
  for (const CommentRecord& record : records) builder.add_comment(record);
  return std::move(builder).build();
}

TEST(DiscussionMatch, FollowsTextsWhenRowNumbersShift) {
  const Discussion previous = build_from_records({{.id = "1", .thread = "a", .author_key = "ann", .text = "gone"},
                                                  {.id = "2", .thread = "b", .author_key = "bo", .text = "yes"},
                                                  {.id = "3", .thread = "b", .author_key = "cy", .text = "yes"}});
  const Discussion next = build_from_records({{.id = "1", .thread = "b", .author_key = "bo", .text = "yes"},
                                              {.id = "2", .thread = "b", .author_key = "cy", .text = "yes"}});
  const DiscussionMatch match = match_discussions(previous, next);
  EXPECT_THAT(match.comments, ElementsAre(no_index, 0, 1));
  EXPECT_THAT(match.authors, ElementsAre(no_index, 0, 1));
  EXPECT_THAT(match.threads, ElementsAre(no_index, 0));
}

TEST(DiscussionMatch, LeavesAmbiguousAndChangedCommentsUnmatched) {
  const Discussion previous =
      build_from_records({{.id = "1", .text = "same"}, {.id = "2", .text = "same"}, {.id = "3", .text = "old"}});
  const Discussion next = build_from_records({{.id = "3", .text = "new"}, {.id = "4", .text = "same"}});
  const DiscussionMatch match = match_discussions(previous, next);
  EXPECT_THAT(match.comments, ElementsAre(no_index, no_index, no_index));
  EXPECT_EQ(map_time(previous, next, match, 77), 77);
}

TEST(DiscussionMatch, MovesTimesWithTheNearestLaterComment) {
  const Discussion previous =
      build_from_records({{.id = "1", .time = 100, .text = "a"}, {.id = "2", .time = 200, .text = "b"}});
  const Discussion next =
      build_from_records({{.id = "1", .time = 110, .text = "a"}, {.id = "2", .time = 230, .text = "b"}});
  const DiscussionMatch match = match_discussions(previous, next);
  EXPECT_EQ(map_time(previous, next, match, 100), 110);
  EXPECT_EQ(map_time(previous, next, match, 150), 180);
  EXPECT_EQ(map_time(previous, next, match, 500), 530);
}

}  // namespace
}  // namespace bellwether
