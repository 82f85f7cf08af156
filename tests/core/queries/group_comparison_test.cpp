#include "queries/group_comparison.hpp"

#include <gmock/gmock.h>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

TEST(GroupComparison, EqualsFilteringByEachValue) {
  Random random(5);
  const auto discussion = make_discussion(generate_random_rows(random, 150, 25));
  Attribute& region =
      discussion->attributes.emplace_back("region", false, std::vector<std::string>{"north", "south", "unused"});
  for (Index comment = 0; comment < 150; ++comment)
    region.value_index.push_back(comment % 5 == 0 ? no_index : comment % 5 / 4);

  const std::vector<GroupSummary> groups = summarize_groups(*analyze_discussion(discussion), 0, 3).finish();
  ASSERT_EQ(groups.size(), 2U);
  EXPECT_EQ(groups[0].comments.size(), 90U);
  EXPECT_EQ(groups[1].comments.size(), 30U);
  for (const GroupSummary& group : groups) {
    const auto filtered = analyze_discussion(discussion, {.group = GroupFilter{0, group.value}});
    EXPECT_THAT(filtered->periods->comments.items, testing::ElementsAreArray(group.comments));
    EXPECT_EQ(group.leaders.at(0).score, filtered->get_ranking(no_index)->authors[0].score);
    EXPECT_EQ(group.sentiment_counts[0] + group.sentiment_counts[1] + group.sentiment_counts[2], group.comments.size());
  }
}

}  // namespace
}  // namespace bellwether
