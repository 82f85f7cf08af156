#include "queries/likes_evaluator.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "queries/query_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(Ndcg, MatchesAWorkedExample) {
  const std::vector<Index> candidates{0, 1, 2};
  const std::vector<double> gains{3, 0, 1};
  EXPECT_DOUBLE_EQ(*compute_ndcg_at_10(candidates, gains, gains), 1);
  EXPECT_DOUBLE_EQ(*compute_ndcg_at_10(candidates, std::vector<double>{1, 3, 2}, gains),
                   (1 / std::log2(3) + 3.0 / 2) / (3 + 1 / std::log2(3)));
  EXPECT_FALSE(compute_ndcg_at_10(candidates, gains, std::vector<double>(3)));
  EXPECT_FALSE(compute_ndcg_at_10({}, gains, gains));
}

TEST(Ndcg, AveragesOverAllTieBreakingOrders) {
  const std::vector<Index> candidates{0, 1, 2, 3, 4};
  const std::vector<double> scores{2, 1, 2, 1, 1}, gains{5, 0, 1, 9, 2};
  std::vector<double> offsets{0, 0.1, 0.2, 0.3, 0.4}, untied(5);
  double total = 0, permutation_count = 0;
  do {
    std::ranges::transform(scores, offsets, untied.begin(), std::plus{});
    total += *compute_ndcg_at_10(candidates, untied, gains), ++permutation_count;
  } while (std::ranges::next_permutation(offsets).found);
  EXPECT_NEAR(*compute_ndcg_at_10(candidates, scores, gains), total / permutation_count, 1e-12);
}

TEST(Ndcg, IgnoresRanksBelowTen) {
  std::vector<Index> candidates(11);
  std::vector<double> scores(11), gains(11);
  std::iota(candidates.begin(), candidates.end(), 0);
  std::iota(scores.begin(), scores.end(), 0);
  gains[0] = 1;
  EXPECT_EQ(compute_ndcg_at_10(candidates, scores, gains), 0);
}

TEST(LikesEvaluator, TreatsNegativeAndMissingLikesAsZero) {
  const auto discussion = make_small_discussion();
  discussion->likes = {4, -7, NAN, 1, 0, 2};
  const LikesEvaluator evaluator(analyze_with_periods(discussion), no_index);
  EXPECT_THAT(evaluator.likes().authors, ElementsAre(5, 0, 0, 2));
  EXPECT_EQ(evaluator.evaluate_comments(evaluator.likes().comments), 1);
  EXPECT_DOUBLE_EQ(*evaluator.evaluate_authors(std::vector<double>{3, 2, 1, 4}),
                   (2 + 5 / std::log2(3)) / (5 + 2 / std::log2(3)));
}

}  // namespace
}  // namespace bellwether
