#pragma once

#include <span>
#include <vector>

#include "discussion/time_zone.hpp"
#include "support/index.hpp"

namespace bellwether {

struct Bursts {
  std::vector<Index> start_indices;  ///< The index in `times` at which each burst starts; the first is 0.
  bool has_sparse_tail = false;      ///< The last segment holds only sparse trailing activity.
};

/// Splits ascending `times` into bursts of activity by greedy binary segmentation. Returns `segment_count` segments,
/// or one per distinct time if there are fewer. If `segment_count` is 0, chooses the best count in [3, 8], or a
/// smaller one for fewer than 90 times.
///
/// A split scores `log(1 + gap / mean_gap)`, where `mean_gap` is that of its less active side, minus a penalty for
/// unequal segment sizes. An overnight gap therefore outscores an even split, and constant activity is split about
/// evenly. Cost: about O(n log `segment_count`).
Bursts detect_bursts(std::span<const Time> times, Index segment_count);

}  // namespace bellwether
