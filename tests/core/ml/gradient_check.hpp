#pragma once

#include <gtest/gtest.h>

#include "ml/lbfgs.hpp"
#include "support/random.hpp"

namespace bellwether {

/// Compares the gradient at a random point with central differences.
inline void expect_correct_gradient(const Objective& objective, std::size_t dimension, Random& random) {
  std::vector<double> point(dimension), gradient(dimension), unused(dimension);
  for (double& value : point) value = random.normal() / 2;
  objective(point, gradient);
  for (std::size_t i = 0; i < dimension; ++i) {
    constexpr double epsilon = 1e-5;
    std::vector<double> above = point, below = point;
    above[i] += epsilon, below[i] -= epsilon;
    EXPECT_NEAR(gradient[i], (objective(above, unused) - objective(below, unused)) / (2 * epsilon), 1e-6) << i;
  }
}

}  // namespace bellwether
