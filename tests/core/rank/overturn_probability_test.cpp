#include <gmock/gmock.h>

#include <cmath>

#include "rank/rank_fixture.hpp"
#include "rank/rank_intervals.hpp"

namespace bellwether {
namespace {

TEST(OverturnProbability, FollowsTheVarianceOfTheScoreDifference) {
  // Nine responders give ann a point each, and four others bo; one more gives a point to both.
  std::vector<CommentRow> rows{{no_index, "ann", 0}, {no_index, "bo", 0}};
  for (Index reply = 0; reply < 13; ++reply) rows.push_back({reply < 9 ? 0U : 1U, "user" + std::to_string(reply), 0});
  for (const Index parent : {0U, 1U}) rows.push_back({parent, "both", 0});
  const RankFixture fixture(rows);
  std::vector<ScoreContribution> contributions;
  for (Index reply = 2; reply < rows.size(); ++reply)
    contributions.push_back({rows[reply].parent, reply, 1, 1, ScoreContribution::Kind::reply, 1, Agreement::agree});
  const Ranking ranking = build_ranking(fixture.get_inputs(), contributions, fixture.all_comments);
  const double z_score = (10 - 5) / std::sqrt(9.0 + 4.0);
  EXPECT_THAT(estimate_overturn_probabilities(*fixture.discussion, ranking, contributions, 2),
              testing::ElementsAre(0, testing::DoubleNear(std::erfc(z_score / std::sqrt(2.0)) / 2, 1e-9)));
}

}  // namespace
}  // namespace bellwether
