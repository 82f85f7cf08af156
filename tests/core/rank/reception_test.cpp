#include "rank/reception.hpp"

#include <gtest/gtest.h>

#include "rank/rank_fixture.hpp"
#include "rank/reach_rank.hpp"

namespace bellwether {
namespace {

TEST(Reception, RequiresThreeRespondersAndATwoToOneMajority) {
  EXPECT_EQ(classify_reception({4, 1, 2}), Reception::endorsed);
  EXPECT_EQ(classify_reception({3, 0, 2}), Reception::contested);
  EXPECT_EQ(classify_reception({1, 0, 2}), Reception::rejected);
  EXPECT_EQ(classify_reception({2.6, 0.3, 0.1}), Reception::endorsed);
  EXPECT_EQ(classify_reception({2, 0, 0}), Reception::undetermined);
  EXPECT_EQ(classify_reception({1, 2, 0}), Reception::undetermined);
  EXPECT_EQ(classify_reception({5, 6, 0}), Reception::neutral);
}

TEST(Reception, ExpectedRespondersMatchAWorkedExample) {
  RankFixture fixture({{no_index, "a", 0}, {no_index, "a", 0}, {0, "b", 0}, {1, "b", 0}, {0, "c", 0}, {0, "d", 0}});
  fixture.agreement.back() = Agreement::repost;
  const std::vector<AgreementProbabilities> probabilities = {{0.8F, 0.1F}, {0.2F, 0.3F}, {0.1F, 0.6F}, {}};
  const auto contributions = compute_reach_rank(fixture.get_inputs(), fixture.all_comments);
  const ExpectedResponders responders = estimate_responders(*fixture.discussion, fixture.links, probabilities,
                                                            contributions, std::vector<ScoreEntry>{{0}})[0];
  // The first response of b counts only if the second is neutral, which has probability 0.5.
  EXPECT_NEAR(responders.agree, 0.2 + 0.5 * 0.8 + 0.1, 1e-6);
  EXPECT_NEAR(responders.disagree, 0.3 + 0.5 * 0.1 + 0.6, 1e-6);
  EXPECT_NEAR(responders.neutral, 0.5 * 0.1 + 0.3, 1e-6);
}

TEST(Reception, OneHotProbabilitiesGiveTheResponderCounts) {
  Random random(7);
  for (int round = 0; round < 30; ++round) {
    RankFixture fixture = make_random_fixture(random);
    std::vector<AgreementProbabilities> probabilities;
    for (Agreement& label : fixture.agreement) {
      label = static_cast<Agreement>(random.uniform_int(4));
      probabilities.push_back(to_one_hot(label));
    }
    const auto contributions = compute_reach_rank(fixture.get_inputs(), fixture.all_comments);
    const Ranking ranking = build_ranking(fixture.get_inputs(), contributions, fixture.all_comments);
    const auto responders =
        estimate_responders(*fixture.discussion, fixture.links, probabilities, contributions, ranking.authors);
    for (Index index = 0; index < responders.size(); ++index) {
      const auto& counts = ranking.authors[index].responder_counts;
      EXPECT_EQ(responders[index].agree, counts[0]);
      EXPECT_EQ(responders[index].neutral, counts[1]);
      EXPECT_EQ(responders[index].disagree, counts[2]);
    }
  }
}

}  // namespace
}  // namespace bellwether
