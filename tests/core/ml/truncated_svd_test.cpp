#include "ml/truncated_svd.hpp"

#include <gtest/gtest.h>

#include "support/random.hpp"

namespace bellwether {
namespace {

TEST(TruncatedSvd, PreservesColumnDotProductsAtFullRank) {
  Random random(2);
  FeatureMatrix dense(5, 30);
  for (float& value : dense.values) value = random.bernoulli(0.5) ? 0 : random.normal();
  const FeatureMatrix vectors = compute_truncated_svd(to_sparse(dense), 12).finish();
  ASSERT_EQ(vectors.column_count, 5U);
  for (Index a = 0; a < 30; ++a)
    for (Index b = 0; b < 30; ++b) {
      double expected = 0;
      for (Index row = 0; row < 5; ++row) expected += dense[row][a] * dense[row][b];
      EXPECT_NEAR(std::inner_product(vectors[a].begin(), vectors[a].end(), vectors[b].begin(), 0.0), expected, 1e-4);
    }
}

TEST(TruncatedSvd, RetainsOnlyTheLargestSingularValues) {
  FeatureMatrix diagonal(40, 40);
  for (Index i = 0; i < 40; ++i) diagonal[i][i] = i == 7 ? 9 : i == 20 ? 5 : 1;
  const FeatureMatrix vectors = compute_truncated_svd(to_sparse(diagonal), 2).finish();
  for (Index i = 0; i < 40; ++i) {
    EXPECT_NEAR(std::abs(vectors[i][0]), i == 7 ? 9 : 0, 1e-3);
    EXPECT_NEAR(std::abs(vectors[i][1]), i == 20 ? 5 : 0, 1e-3);
  }
}

TEST(TruncatedSvd, ReturnsNoColumnsForAZeroMatrix) {
  EXPECT_EQ(compute_truncated_svd(to_sparse(FeatureMatrix(3, 4)), 2).finish().column_count, 0U);
}

}  // namespace
}  // namespace bellwether
