#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "ml/permutation_test.hpp"

// Compares a rate with a baseline rate, and classifies the difference by its size and its 99% confidence interval.
namespace bellwether {

inline constexpr double z_score_99 = 2.576;
/// The smallest Cohen's h that counts as substantial, such as 60% against 50% (Cohen 1988).
inline constexpr double min_substantial_cohens_h = 0.2;

enum class EffectVerdict : std::uint8_t {
  substantial,   ///< The interval is above the baseline, and the estimate is substantial.
  small,         ///< The interval is above the baseline, but the estimate is not substantial.
  absent,        ///< Not significant, and the interval excludes a substantial effect.
  inconclusive,  ///< Not significant, and the interval includes a substantial effect.
};

struct Interval {
  double low = 0, high = 1;
};

struct Effect {
  double rate = 0, baseline_rate = 0;
  Interval interval;  ///< Of `rate`.
  EffectVerdict verdict = EffectVerdict::inconclusive;

  bool is_substantial() const { return verdict == EffectVerdict::substantial; }
};

/// Returns Cohen's h, the difference between two rates in [0, 1] after the arcsine transformation.
inline double compute_cohens_h(double rate, double baseline_rate) {
  const auto transform = [](double value) { return 2 * std::asin(std::sqrt(std::clamp(value, 0.0, 1.0))); };
  return transform(rate) - transform(baseline_rate);
}

/// Returns the 99% score interval (Wilson 1927) of `rate` over `trial_count` trials, or [0, 1] without trials.
inline Interval compute_wilson_interval(double rate, double trial_count) {
  if (trial_count <= 0) return {};
  const double correction = z_score_99 * z_score_99 / trial_count;
  const double center = (rate + correction / 2) / (1 + correction);
  const double margin = std::sqrt(correction * (rate * (1 - rate) + correction / 4)) / (1 + correction);
  return {std::max(0.0, center - margin), std::min(1.0, center + margin)};
}

/// Classifies the excess of `rate` over `baseline_rate`. It is significant if `interval` is above the baseline and
/// `passes_test`, which is the result of any further test.
inline Effect classify_effect(double rate, double baseline_rate, Interval interval, bool passes_test = true,
                              double min_cohens_h = min_substantial_cohens_h) {
  using enum EffectVerdict;
  const auto is_substantial = [&](double value) { return compute_cohens_h(value, baseline_rate) >= min_cohens_h; };
  if (passes_test && interval.low > baseline_rate)
    return {rate, baseline_rate, interval, is_substantial(rate) ? substantial : small};
  return {rate, baseline_rate, interval, is_substantial(interval.high) ? inconclusive : absent};
}

/// Returns the effect of a count out of `opportunity_count`. The permuted counts give the baseline and the standard
/// error, which is at least 1 because a few observations may have no distinct permutations.
inline Effect estimate_effect(const PermutationTest& test, double opportunity_count) {
  if (opportunity_count <= 0) return {};
  const double rate = test.observed / opportunity_count;
  const double margin = z_score_99 * std::max(test.permuted_deviation(), 1.0) / opportunity_count;
  return classify_effect(rate, test.permuted_mean() / opportunity_count,
                         {std::max(0.0, rate - margin), std::min(1.0, rate + margin)}, test.is_significant());
}

}  // namespace bellwether
