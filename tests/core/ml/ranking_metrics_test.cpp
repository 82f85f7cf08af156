#include "ml/ranking_metrics.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

TEST(RankingMetrics, AverageOverTiedScores) {
  const std::vector<float> scores{3, 2, 2, 1};
  const std::vector<Index> labels{1, 0, 1, 0};
  EXPECT_EQ(compute_recall_at_k(scores, labels, 1), 0.5);
  EXPECT_EQ(compute_recall_at_k(scores, labels, 2), 0.75);
  EXPECT_EQ(compute_recall_at_k(scores, labels, 9), 1);
  EXPECT_EQ(compute_roc_auc(scores, labels), 3.5 / 4);
}

}  // namespace
}  // namespace bellwether
