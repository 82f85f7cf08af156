#include "ml/feature_matrix.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

TEST(Standardizer, GivesUnitVarianceAndZeroesAConstantColumn) {
  FeatureMatrix features(2, 2);
  features.values = {1, 7, 5, 7};
  EXPECT_THAT(fit_standardizer(features).transform_matrix(features).values, testing::ElementsAre(-1, 0, 1, 0));
}

}  // namespace
}  // namespace bellwether
