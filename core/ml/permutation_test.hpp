#pragma once

#include <algorithm>
#include <cmath>

#include "support/index.hpp"

namespace bellwether {

/// A one-sided permutation test of whether the `observed` statistic exceeds its values on permuted data.
/// Set `observed` before adding permutations. Without any, the mean is 0 and the p-value is 1.
struct PermutationTest {
  double observed = 0;
  double permuted_sum = 0, permuted_square_sum = 0;
  Index permutation_count = 0, at_least_observed_count = 0;

  void add_permutation(double statistic) {
    permuted_sum += statistic;
    permuted_square_sum += statistic * statistic;
    ++permutation_count;
    at_least_observed_count += statistic >= observed;
  }
  double permuted_mean() const { return permutation_count ? permuted_sum / permutation_count : 0; }
  double permuted_deviation() const {
    if (permutation_count == 0) return 0;
    return std::sqrt(std::max(0.0, permuted_square_sum / permutation_count - permuted_mean() * permuted_mean()));
  }
  double p_value() const { return (at_least_observed_count + 1.0) / (permutation_count + 1); }
  bool is_significant() const { return p_value() <= 0.01; }
};

}  // namespace bellwether
