#include "ml/linear_svm.hpp"

#include <cassert>
#include <cmath>
#include <numeric>

#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr std::size_t svm_rows_per_step = 4096;

class DualCoordinateDescent {
 public:
  DualCoordinateDescent(const SparseMatrix& features, const Labels& labels, double cost)
      : features_(features),
        labels_(labels),
        weights_(features.column_count),
        duals_(features.row_count()),
        squared_norms_(features.row_count()) {
    for (const double weight : labels.compute_balanced_weights())
      diagonal_terms_.push_back(weight > 0 ? static_cast<float>(1 / (2 * cost * weight)) : 0);
    for (Index row = 0; row < features.row_count(); ++row)
      for (const SparseEntry entry : features[row]) squared_norms_[row] += entry.value * entry.value;
  }

  /// Optimizes the dual variables of each of `rows` in order, and returns the largest projected gradient.
  [[gnu::noinline]] float update_duals(std::span<const Index> rows) {
    float max_gradient = 0;
    for (const Index row : rows) {
      ClassVector margins{}, update{};
      for (const auto [column, value] : features_[row]) margins += value * weights_[column];
      const float diagonal_term = diagonal_terms_[labels_.values[row]];
      bool has_update = false;
      for (Index k = 0; k < labels_.class_count; ++k) {
        const float sign = labels_.values[row] == k ? 1 : -1, dual = duals_[row][k];
        const float gradient = sign * margins[k] - 1 + diagonal_term * dual;
        if (dual == 0 && gradient >= 0) continue;
        max_gradient = std::max(max_gradient, std::abs(gradient));
        duals_[row][k] = std::max(0.0F, dual - gradient / (squared_norms_[row] + diagonal_term));
        update[k] = sign * (duals_[row][k] - dual);
        has_update = true;
      }
      if (has_update)
        for (const auto [column, value] : features_[row]) weights_[column] += value * update;
    }
    return max_gradient;
  }

  FeatureMatrix get_weights() const {
    FeatureMatrix result(features_.column_count, labels_.class_count);
    for (Index column = 0; column < features_.column_count; ++column)
      for (Index k = 0; k < labels_.class_count; ++k) result[column][k] = weights_[column][k];
    return result;
  }

 private:
  const SparseMatrix& features_;
  const Labels& labels_;
  std::vector<ClassVector> weights_, duals_;
  std::vector<float> squared_norms_;   ///< Indexed by row.
  std::vector<float> diagonal_terms_;  ///< For each class, the squared loss's term on the dual Hessian's diagonal.
};

}  // namespace

Task<FeatureMatrix> fit_linear_svm(const SparseMatrix& features, const Labels& labels, LinearSvmOptions options) {
  assert(labels.class_count <= max_svm_class_count);
  DualCoordinateDescent solver(features, labels, options.cost);
  std::vector<Index> order(features.row_count());
  std::iota(order.begin(), order.end(), 0);
  Random random(1);
  for (int epoch = 0; epoch < options.max_epochs; ++epoch) {
    random.shuffle(order);
    float max_gradient = 0;
    for (std::size_t first = 0; first < order.size(); first += svm_rows_per_step) {
      max_gradient = std::max(max_gradient,
                              solver.update_duals({&order[first], std::min(svm_rows_per_step, order.size() - first)}));
      co_await Progress{};
    }
    if (max_gradient <= options.tolerance) break;
  }
  co_return solver.get_weights();
}

}  // namespace bellwether
