#pragma once

#include <optional>
#include <span>

#include "support/jagged_array.hpp"

namespace bellwether {

/// One row per coded unit, holding the labels assigned to it.
using UnitLabels = JaggedArray<Index>;

struct AlphaEstimate {
  std::optional<double> value;
  /// The central 95% interval over 1,000 seeded bootstrap resamples of the units. Requires at least ten units.
  std::optional<double> lower_bound, upper_bound;
  Index unit_count = 0;           ///< Units with at least two labels; the others are ignored.
  double observed_agreement = 0;  ///< The fraction of within-unit label pairs that agree, not corrected for chance.
};

/// Computes Krippendorff's alpha for nominal labels in [0, `class_count`) (Krippendorff 2011, "Computing
/// Krippendorff's Alpha-Reliability"). With `m` labels in a unit, `m_c` of them of class `c`, and `n` and `n_c` in all,
///
///     alpha = 1 - (n - 1) * sum over units of (m² - sum of m_c²) / (m - 1)  /  (n² - sum of n_c²)
///
/// Alpha is 1 for perfect agreement, 0 at chance level and negative below it. It is undefined (`nullopt`) if all
/// labels are equal. Each resample costs O(units × classes).
///
/// `item_by_unit`, if given, must be ascending. Units of the same item are resampled together and counted as one.
AlphaEstimate compute_krippendorff_alpha(const UnitLabels& unit_labels, Index class_count,
                                         std::span<const Index> item_by_unit = {});

}  // namespace bellwether
