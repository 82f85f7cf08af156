#include "reliability/reliability.hpp"

#include <algorithm>

namespace bellwether {
namespace {

constexpr Index min_verdict_item_count = 30, min_minority_item_count = 5;
constexpr double min_reliable_alpha = 0.8, min_tentative_alpha = 0.667;

UnitLabels group_labels_by_unit(std::span<const CoderLabels> coders, std::size_t unit_count) {
  UnitLabels unit_labels;
  for (std::size_t unit = 0; unit < unit_count; ++unit) {
    for (const CoderLabels& labels : coders)
      if (labels[unit] != no_index) unit_labels.items.push_back(labels[unit]);
    unit_labels.end_row();
  }
  return unit_labels;
}

LabelComparison compare_labels(std::span<const CoderLabels> coders, const CoderLabels& predictions, Index class_count) {
  ConfusionMatrix confusion(class_count);
  UnitLabels pairs;
  std::vector<Index> item_by_unit;
  for (Index item = 0; item < predictions.size(); ++item)
    for (const CoderLabels& coder_labels : coders) {
      if (coder_labels[item] == no_index) continue;
      confusion.add(coder_labels[item], predictions[item]);
      pairs.items.insert(pairs.items.end(), {coder_labels[item], predictions[item]});
      pairs.end_row();
      item_by_unit.push_back(item);
    }
  return {compute_krippendorff_alpha(pairs, class_count, item_by_unit), confusion};
}

Index find_majority_label(std::span<const Index> labels, Index class_count) {
  for (Index label = 0; label < class_count; ++label)
    if (2 * std::ranges::count(labels, label) > std::ssize(labels)) return label;
  return no_index;
}

ReliabilityVerdict classify_reliability(const Reliability& reliability, const CoderLabels& predictions,
                                        Index class_count) {
  using enum ReliabilityVerdict;
  const AlphaEstimate &alpha = reliability.pooled.alpha, &coder_alpha = reliability.inter_coder_alpha;
  if (!alpha.lower_bound || !alpha.upper_bound || alpha.unit_count < min_verdict_item_count) return too_few_items;
  // The coders' alpha counts only if they share enough items for an interval.
  const double coder_value = coder_alpha.lower_bound ? coder_alpha.value.value_or(1) : 1;
  if (coder_value < min_tentative_alpha) return coders_disagree;
  if (*alpha.upper_bound < min_tentative_alpha) return *alpha.lower_bound > 0 ? unreliable : chance;
  if (*alpha.lower_bound < min_tentative_alpha) return inconclusive;
  for (Index label = 0; label < class_count; ++label)
    if (predictions.size() - static_cast<std::size_t>(std::ranges::count(predictions, label)) < min_minority_item_count)
      return too_few_items;
  return std::min(*alpha.lower_bound, coder_value) >= min_reliable_alpha ? reliable : tentative;
}

}  // namespace

Reliability compute_reliability(std::span<const CoderLabels> coders, const CoderLabels& predictions,
                                Index class_count) {
  const UnitLabels unit_labels = group_labels_by_unit(coders, predictions.size());
  Reliability result;
  result.inter_coder_alpha = compute_krippendorff_alpha(unit_labels, class_count);
  for (const CoderLabels& labels : coders)
    result.by_coder.push_back(compare_labels({&labels, 1}, predictions, class_count));
  for (Index unit = 0; unit < unit_labels.size(); ++unit)
    result.majority_labels.push_back(find_majority_label(unit_labels[unit], class_count));
  result.pooled = compare_labels(coders, predictions, class_count);
  result.verdict = classify_reliability(result, predictions, class_count);
  return result;
}

}  // namespace bellwether
