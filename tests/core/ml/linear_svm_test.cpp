#include "ml/linear_svm.hpp"

#include <gtest/gtest.h>

#include "ml/lbfgs.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

TEST(LinearSvm, MatchesDirectMinimizationOfThePrimalLoss) {
  Random random(5);
  FeatureMatrix dense(40, 6);
  Labels labels{{}, 3};
  for (float& value : dense.values) value = random.bernoulli(0.4) ? 0 : random.normal();
  for (Index row = 0; row < dense.row_count(); ++row)
    labels.values.push_back(dense[row][0] > 0.3 ? 0 : 1 + random.uniform_int(2));
  const FeatureMatrix weights = fit_linear_svm(to_sparse(dense), labels, {0.4, 2000, 1e-5}).finish();

  for (Index k = 0; k < 3; ++k) {
    const auto loss = [&](std::span<const double> point, std::span<double> gradient) {
      double sum = 0;
      for (Index i = 0; i < 6; ++i) sum += point[i] * point[i] / 2, gradient[i] += point[i];
      for (Index row = 0; row < dense.row_count(); ++row) {
        const double sign = labels.values[row] == k ? 1 : -1,
                     cost = 0.4 * labels.compute_balanced_weights()[labels.values[row]];
        const double hinge =
            std::max(0.0, 1 - sign * std::inner_product(point.begin(), point.end(), dense[row].begin(), 0.0));
        sum += cost * hinge * hinge;
        for (Index i = 0; i < 6; ++i) gradient[i] -= 2 * cost * hinge * sign * dense[row][i];
      }
      return sum;
    };
    const auto expected = minimize_lbfgs(loss, std::vector<double>(6), {200, 1e-14}).finish();
    for (Index i = 0; i < 6; ++i) EXPECT_NEAR(weights[i][k], expected[i], 1e-3);
  }
}

}  // namespace
}  // namespace bellwether
