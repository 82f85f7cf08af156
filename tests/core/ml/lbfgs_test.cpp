#include "ml/lbfgs.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

double evaluate_rosenbrock(std::span<const double> point, std::span<double> gradient) {
  const double residual = point[1] - point[0] * point[0];
  gradient[0] = -400 * point[0] * residual - 2 * (1 - point[0]);
  gradient[1] = 200 * residual;
  return 100 * residual * residual + (1 - point[0]) * (1 - point[0]);
}

TEST(Lbfgs, MinimizesTheRosenbrockFunction) {
  EXPECT_THAT(minimize_lbfgs(evaluate_rosenbrock, {-1.2, 1}, {.max_iterations = 200}).finish(),
              testing::Each(testing::DoubleNear(1, 1e-4)));
}

TEST(Lbfgs, StopsImmediatelyAtAStationaryPoint) {
  LbfgsOptimizer optimizer({3, 4});
  optimizer.submit_evaluation(7, {0, 0});
  EXPECT_TRUE(optimizer.is_done());
  EXPECT_THAT(optimizer.point(), testing::ElementsAre(3, 4));
}

TEST(Lbfgs, HalvesARejectedStepAndReturnsTheLastIterateIfTheLineSearchFails) {
  LbfgsOptimizer optimizer(std::vector{0.0});
  optimizer.submit_evaluation(0, {2});
  for (int backtrack_count = 0; backtrack_count < 30; ++backtrack_count) {
    ASSERT_FALSE(optimizer.is_done());
    EXPECT_THAT(optimizer.point(), testing::ElementsAre(-1.0 / (1 << backtrack_count)));
    optimizer.submit_evaluation(1, {2});
  }
  EXPECT_TRUE(optimizer.is_done());
  EXPECT_THAT(optimizer.point(), testing::ElementsAre(0));
}

}  // namespace
}  // namespace bellwether
