#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ml/effect_size.hpp"

namespace bellwether {

/// Consecutive periods in which one mood's share of the comments does not change significantly.
struct MoodSegment {
  Index first_period = 0, last_period = 0;
  Index mood_count = 0, comment_count = 0;  ///< Comments with the mood, and with any mood.

  double get_share() const { return comment_count ? 1.0 * mood_count / comment_count : 0; }
};

enum class MoodVerdict : std::uint8_t { changed, no_clear_change, one_period };

struct MoodTrend {
  MoodVerdict verdict = MoodVerdict::one_period;
  Index mood = 0;  ///< The mood that changed most or, without a change, the most frequent mood.
  double overall_share = 0;
  /// If `changed`: the first segment, each peak and trough, and the last segment.
  std::vector<MoodSegment> turning_points;
  /// If `changed`: the 99% confidence interval of the signed change between the last two turning points.
  Interval latest_change{0, 0};
  Index final_mood = 0;  ///< If `changed`: the most frequent mood in the last segment.
  double final_share = 0;
};

/// Finds each mood's change points by bottom-up segmentation (Keogh et al. 2001). Adjacent segments are merged, the
/// least distinct first, until each remaining pair differs by a Cohen's h of 0.2 and passes a G-test at a family-wise
/// error rate of 5% over all moods and period ranges. Returns the mood with the largest total variation;
/// `neutral_mood` (which may be `no_index`) is returned only if no other mood changed.
///
/// `counts_by_period` holds comment counts by mood and must not be empty. Costs O(moods · periods · log periods).
MoodTrend find_mood_trend(std::span<const std::vector<Index>> counts_by_period, Index neutral_mood = no_index);

}  // namespace bellwether
