#include "queries/top_scores.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "support/random.hpp"

namespace bellwether {
namespace {

TEST(RankPositions, MatchBruteForceCounts) {
  Random random(2);
  std::vector<double> scores(300);
  for (double& value : scores) value = static_cast<double>(random.uniform_int(150)) - 30;
  const std::vector<Index> top_indices = select_top_indices(scores, 290);
  EXPECT_TRUE(std::ranges::is_sorted(top_indices, std::greater{}, [&](Index index) { return scores[index]; }));
  for (const std::span<const Index> indices : {std::span(top_indices), std::span(top_indices).subspan(100, 7)}) {
    const std::vector<RankPosition> positions = compute_rank_positions(indices, scores);
    for (std::size_t row = 0; row < indices.size(); ++row) {
      const double score = scores[indices[row]];
      EXPECT_EQ(positions[row].rank,
                1 + std::ranges::count_if(scores, [&](double other) { return other != 0 && other > score; }));
      EXPECT_EQ(positions[row].is_tied, std::ranges::count(scores, score) > 1);
    }
  }
}

}  // namespace
}  // namespace bellwether
