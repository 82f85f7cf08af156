#include "ml/metrics.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

TEST(ConfusionMatrix, MatchesAWorkedExample) {
  const std::vector<Index> actual{0, 0, 0, 1, 1}, predicted{0, 0, 1, 1, 2};
  const ConfusionMatrix confusion(3, actual, predicted);
  EXPECT_DOUBLE_EQ(confusion.accuracy(), 0.6);
  EXPECT_DOUBLE_EQ(confusion.macro_f1(), (0.8 + 0.5) / 2);
  EXPECT_DOUBLE_EQ(confusion.balanced_accuracy(), (2.0 / 3 + 0.5) / 2);
}

}  // namespace
}  // namespace bellwether
