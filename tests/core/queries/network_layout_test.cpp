#include "queries/network_layout.hpp"

#include <gmock/gmock.h>

#include "queries/query_fixture.hpp"

namespace bellwether {
namespace {

TEST(NetworkLayout, IncludesAllConnectedSubjectsWithinTheLimit) {
  const Analysis analysis = analyze_with_periods(make_small_discussion());
  EXPECT_THAT(compute_network_layout(analysis, GraphLevel::authors, 100).finish().subjects,
              testing::UnorderedElementsAre(0, 1, 2));
}

TEST(NetworkLayout, IncludesEveryPeriodLeaderAndNoIsolatedNode) {
  Random random(5);
  const Analysis analysis = analyze_with_periods(make_discussion(generate_random_rows(random, 600, 200)), 3);
  for (const GraphLevel level : {GraphLevel::authors, GraphLevel::comments}) {
    const NetworkLayout layout = compute_network_layout(analysis, level, 64).finish();
    EXPECT_THAT(layout.subjects.size(), testing::AllOf(testing::Gt(60U), testing::Le(64U)));
    EXPECT_GT(layout.connected_count, 64U);
    for (Index period = 0; period < 3; ++period)
      EXPECT_NE(layout.node_by_subject[get_score_entries(*analysis.get_ranking(period), level).front().subject],
                no_index);
    std::vector<bool> has_edge(layout.subjects.size());
    for (const ResponseEdge& edge : layout.get_induced_edges(build_response_edges(analysis, level, no_index)))
      has_edge[edge.from] = has_edge[edge.to] = true;
    EXPECT_THAT(has_edge, testing::Each(true));
  }
}

}  // namespace
}  // namespace bellwether
