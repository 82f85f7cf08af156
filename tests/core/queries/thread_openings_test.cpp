#include "queries/thread_openings.hpp"

#include <gtest/gtest.h>

#include "discussion/discussion_builder.hpp"

namespace bellwether {
namespace {

TEST(ThreadOpenings, DistinguishesPostsFromFirstComments) {
  DiscussionBuilder builder;
  builder.add_comment({.id = "1", .thread = "forum"});
  builder.add_comment({.id = "2", .thread = "video"});
  builder.add_comment({.id = "3", .parent = 0, .thread = "forum"});
  builder.add_comment({.id = "4", .thread = "video"});
  builder.add_comment({.id = "post", .thread = "post"});
  builder.add_comment({.id = "6", .thread = "post"});
  const std::vector<ThreadOpening> openings = find_thread_openings(std::move(builder).build());
  ASSERT_EQ(openings.size(), 3u);
  EXPECT_TRUE(openings[0].is_post);
  EXPECT_FALSE(openings[1].is_post);
  EXPECT_TRUE(openings[2].is_post);
  EXPECT_EQ(openings[2].first_comment, 4u);
}

}  // namespace
}  // namespace bellwether
