#include <gmock/gmock.h>

#include "interaction/interaction_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(InteractionGraph, JoinsParentlessCommentsOnlyOnAFlatForum) {
  const auto make_rows = [](const char* third_author) {
    return std::vector<CommentRow>{{no_index, "a", 0},          {no_index, "b", 1},
                                   {no_index, third_author, 2}, {no_index, "a", 3, "", 1},
                                   {no_index, "c", 4, "", 1},   {no_index, third_author, 5, "", 1}};
  };
  const InteractionFixture forum(make_rows("a")), videos(make_rows("d"));
  EXPECT_THAT(forum.graph.conversation_root, ElementsAre(0, 0, 0, 3, 3, 3));
  EXPECT_THAT(forum.graph.addressees.items, ElementsAre(0, 0));
  EXPECT_THAT(videos.graph.conversation_root, ElementsAre(0, 1, 2, 3, 4, 5));
  EXPECT_TRUE(videos.graph.addressees.items.empty());
}

}  // namespace
}  // namespace bellwether
