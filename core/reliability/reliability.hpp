#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ml/metrics.hpp"
#include "reliability/krippendorff_alpha.hpp"

namespace bellwether {

/// One coder's label for each unit, or `no_index` where it is missing.
using CoderLabels = std::vector<Index>;

/// Coder labels compared with predicted labels. The confusion matrix treats the coder labels as ground truth.
struct LabelComparison {
  AlphaEstimate alpha;
  ConfusionMatrix confusion;
};

/// How well the predictions match the coders, by the 95% interval of the pooled alpha and the thresholds of
/// Krippendorff (2004).
enum class ReliabilityVerdict : std::uint8_t {
  too_few_items,    ///< Fewer than 30 items, or labels too uniform for the bootstrap to show the uncertainty.
  coders_disagree,  ///< The coders' own alpha is below 0.667, so their labels are no standard.
  reliable,         ///< The interval is at or above 0.8, as is the coders' own alpha if there is one.
  tentative,        ///< The interval is at or above 0.667.
  inconclusive,     ///< The interval includes 0.667.
  unreliable,       ///< The interval is between 0 and 0.667.
  chance,           ///< The interval is below 0.667 and reaches 0.
};

struct Reliability {
  ReliabilityVerdict verdict = ReliabilityVerdict::too_few_items;
  AlphaEstimate inter_coder_alpha;  ///< Among the coders only, without the predictions.
  std::vector<LabelComparison> by_coder;
  /// The labels of all coders against the predictions. Using the majority label instead would omit ambiguous units.
  LabelComparison pooled;
  CoderLabels majority_labels;  ///< The label given by more than half of a unit's coders, or `no_index`.
};

/// Compares `coders` with each other and with `predictions`. All have one label per unit, in [0, `class_count`).
Reliability compute_reliability(std::span<const CoderLabels> coders, const CoderLabels& predictions, Index class_count);

}  // namespace bellwether
