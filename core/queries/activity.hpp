#pragma once

#include <array>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// A histogram bin. `start` is the time of its first comment.
struct ActivityBin {
  Time start;
  std::array<Index, 3> comment_counts{};  ///< Negative, neutral and positive.
};

/// Counts the comments of `period` in at most `max_bin_count` bins of equal, minimal width. Gaps between bins are
/// omitted, because contiguous bins would merge a burst and the inactivity after it into one spike.
std::vector<ActivityBin> compute_activity_histogram(const Analysis& analysis, Index period, Index max_bin_count);

}  // namespace bellwether
