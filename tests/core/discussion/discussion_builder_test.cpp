#include "discussion/discussion_builder.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(DiscussionBuilder, PreservesOrderAndCopiesStrings) {
  DiscussionBuilder builder;
  builder.add_comment({.id = std::string("b"), .thread = "t", .author_key = "7", .author_name = "ann", .time = 5});
  builder.add_comment({.id = "a", .parent = 0, .thread = "t", .likes = 2});
  builder.add_comment({.id = "c", .thread = "s", .author_key = "7", .time = 3});
  EXPECT_THROW(builder.add_comment({.id = "d", .parent = 0, .thread = "s"}), InputError);
  const Discussion discussion = std::move(builder).build();
  EXPECT_THAT(discussion.id, ElementsAre("b", "a", "c"));
  EXPECT_THAT(discussion.parent, ElementsAre(no_index, 0, no_index));
  EXPECT_THAT(discussion.parent_inferred, ElementsAre(false, false, false));
  EXPECT_THAT(discussion.author, ElementsAre(0, no_index, 0));
  EXPECT_THAT(discussion.authors.name, ElementsAre("ann"));
  EXPECT_THAT(discussion.monotonic_time, ElementsAre(5, 5, 5));
  EXPECT_THAT(discussion.likes, ElementsAre(testing::IsNan(), 2, testing::IsNan()));
}

}  // namespace
}  // namespace bellwether
