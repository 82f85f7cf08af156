#include "reliability/krippendorff_alpha.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <utility>

#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr int resample_count = 1000;
constexpr Index min_bootstrap_unit_count = 10;

/// Returns the number of ordered pairs of unequal labels, given the `counts` by class.
double count_disagreeing_pairs(const Eigen::VectorXd& counts) {
  return counts.sum() * counts.sum() - counts.squaredNorm();
}

/// `totals` holds the count of each class, followed by the sum of the within-unit disagreements.
std::optional<double> compute_alpha_from_totals(const Eigen::VectorXd& totals) {
  const Eigen::VectorXd counts = totals.head(totals.size() - 1);
  const double expected_disagreement = count_disagreeing_pairs(counts);
  if (expected_disagreement == 0) return std::nullopt;
  return 1 - (counts.sum() - 1) * totals[counts.size()] / expected_disagreement;
}

}  // namespace

AlphaEstimate compute_krippendorff_alpha(const UnitLabels& unit_labels, Index class_count,
                                         std::span<const Index> item_by_unit) {
  AlphaEstimate alpha;
  Eigen::MatrixXd unit_totals = Eigen::MatrixXd::Zero(class_count + 1, unit_labels.size());
  Index previous_item = no_index;
  for (Index unit = 0; unit < unit_labels.size(); ++unit) {
    if (unit_labels[unit].size() < 2) continue;
    Eigen::VectorXd counts = Eigen::VectorXd::Zero(class_count);
    for (const Index label : unit_labels[unit]) ++counts[label];
    const Index item = item_by_unit.empty() ? unit : item_by_unit[unit];
    alpha.unit_count += item != std::exchange(previous_item, item);
    unit_totals.col(alpha.unit_count - 1).head(class_count) += counts;
    unit_totals(class_count, alpha.unit_count - 1) += count_disagreeing_pairs(counts) / (counts.sum() - 1);
  }
  if (alpha.unit_count == 0) return alpha;
  const Eigen::VectorXd totals = unit_totals.leftCols(alpha.unit_count).rowwise().sum();
  alpha.value = compute_alpha_from_totals(totals);
  alpha.observed_agreement = 1 - totals[class_count] / totals.head(class_count).sum();
  if (!alpha.value || alpha.unit_count < min_bootstrap_unit_count) return alpha;

  Random random(1);
  std::vector<double> values;
  for (int iteration = 0; iteration < resample_count; ++iteration) {
    Eigen::VectorXd sample_totals = Eigen::VectorXd::Zero(class_count + 1);
    for (Index i = 0; i < alpha.unit_count; ++i) sample_totals += unit_totals.col(random.uniform_int(alpha.unit_count));
    if (const auto value = compute_alpha_from_totals(sample_totals)) values.push_back(*value);
  }
  std::ranges::sort(values);
  alpha.lower_bound = values[values.size() / 40];
  alpha.upper_bound = values[values.size() - 1 - values.size() / 40];
  return alpha;
}

}  // namespace bellwether
