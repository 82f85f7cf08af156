#include "discussion/burst_detection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bellwether {
namespace {

constexpr Index min_burst_size = 30;
constexpr double imbalance_weight = 1.5;
/// The largest gap score that random activity at a constant rate typically produces.
constexpr double baseline_gap_score = 2.5;

double compute_imbalance_penalty(double size, double even_size) {
  const double log_ratio = std::log(size / even_size);
  return imbalance_weight * log_ratio * log_ratio;
}

/// Returns the index from which a few trailing `times` span most of the duration at a much lower rate, or
/// `times.size()` if there is none. The index is the knee of the cumulative count curve.
Index find_sparse_tail(std::span<const Time> times) {
  const auto size = static_cast<Index>(times.size());
  const auto duration = static_cast<double>(times.back() - times.front());
  Index knee = size;
  double max_distance = 0.4;
  for (Index i = size - size * 3 / 20; i + 4 <= size; ++i) {
    if (times[i] == times[i - 1]) continue;
    const double distance =
        static_cast<double>(i) / size - static_cast<double>(times[i - 1] - times.front()) / duration;
    if (distance > max_distance) max_distance = distance, knee = i;
  }
  if (knee == size) return size;
  // Measure the tail over its interquartile range, so that a late burst is not classified as sparse.
  const Index quarter = (size - knee) / 4;
  const double tail_mean_gap = static_cast<double>(times[size - 1 - quarter] - times[knee + quarter]) / (2 * quarter);
  const double body_mean_gap = static_cast<double>(times[knee - 1] - times.front()) / knee;
  return tail_mean_gap > 5 * body_mean_gap ? knee : size;
}

class BinarySegmenter {
 public:
  BinarySegmenter(std::span<const Time> times, Index window_size) {
    const auto size = static_cast<Index>(times.size());
    const auto compute_mean_gap = [&](Index first, Index last) {
      return static_cast<double>(times[last] - times[first]) / std::max<Index>(1, last - first);
    };
    time_indices_.push_back(0);
    gap_scores_.push_back(0);
    for (Index i = 1; i < size; ++i) {
      if (times[i] == times[i - 1]) continue;
      const double gap_before = compute_mean_gap(i - 1 - std::min(i - 1, window_size), i - 1);
      const double gap_after = compute_mean_gap(i, std::min(size - 1, i + window_size));
      time_indices_.push_back(i);
      gap_scores_.push_back(
          std::log1p(static_cast<double>(times[i] - times[i - 1]) / std::max({gap_before, gap_after, 1000.0})));
    }
    time_indices_.push_back(size);
  }

  struct Segmentation {
    std::vector<Index> start_indices;
    double score = 0;
  };

  Segmentation compute_segmentation(Index segment_count) const {
    const auto distinct_count = static_cast<Index>(gap_scores_.size());
    std::vector<Index> boundaries;
    split_range(0, distinct_count, std::min(segment_count, distinct_count), boundaries);
    Segmentation segmentation;
    const double even_size = static_cast<double>(time_indices_.back()) / static_cast<double>(boundaries.size());
    for (std::size_t segment = 0; segment < boundaries.size(); ++segment) {
      const Index end = segment + 1 < boundaries.size() ? boundaries[segment + 1] : distinct_count;
      segmentation.start_indices.push_back(time_indices_[boundaries[segment]]);
      segmentation.score += gap_scores_[boundaries[segment]] - baseline_gap_score -
                            compute_imbalance_penalty(count_times(boundaries[segment], end), even_size);
    }
    return segmentation;
  }

 private:
  double count_times(Index first, Index last) const { return time_indices_[last] - time_indices_[first]; }

  /// Splits the distinct times in [`first`, `last`) into `segment_count` segments, and appends their starts to
  /// `boundaries`.
  void split_range(Index first, Index last, Index segment_count, std::vector<Index>& boundaries) const {
    if (segment_count == 1) return boundaries.push_back(first);
    const double even_size = count_times(first, last) / segment_count;
    // For a large `segment_count`, search only the middle half, which bounds the recursion depth.
    const Index margin = segment_count > 8 ? (last - first) / 4 : 1;
    Index best = no_index, best_left_count = 0;
    double best_score = -std::numeric_limits<double>::infinity();
    const auto evaluate_boundary = [&](Index boundary) {
      if (gap_scores_[boundary] <= best_score) return;
      const Index min_left_count = std::max<Index>(1, segment_count - std::min(segment_count, last - boundary));
      const auto proportional_count = static_cast<Index>(std::lround(count_times(first, boundary) / even_size));
      const Index left_count =
          std::clamp(proportional_count, min_left_count, std::min(segment_count - 1, boundary - first));
      const double score =
          gap_scores_[boundary] - compute_imbalance_penalty(count_times(first, boundary) / left_count, even_size) -
          compute_imbalance_penalty(count_times(boundary, last) / (segment_count - left_count), even_size);
      if (score > best_score) best = boundary, best_left_count = left_count, best_score = score;
    };
    evaluate_boundary(first + (last - first) / 2);
    for (Index boundary = first + margin; boundary <= last - margin; ++boundary) evaluate_boundary(boundary);
    split_range(first, best, best_left_count, boundaries);
    split_range(best, last, segment_count - best_left_count, boundaries);
  }

  std::vector<Index> time_indices_;  ///< The first index of each distinct time, then `times.size()`.
  std::vector<double> gap_scores_;
};

}  // namespace

Bursts detect_bursts(std::span<const Time> times, Index segment_count) {
  const auto size = static_cast<Index>(times.size());
  const Index max_count = segment_count ? segment_count : std::clamp<Index>(size / min_burst_size, 1, 8);
  const Index min_count = segment_count ? segment_count : std::min<Index>(max_count, 3);
  const Index window_size = std::max<Index>(3, size / (2 * max_count));
  if (const Index tail_start = max_count >= 3 ? find_sparse_tail(times) : size;
      tail_start < size || segment_count == 0) {
    const Index tail_segment_count = tail_start < size ? 1 : 0;
    const BinarySegmenter segmenter(times.first(tail_start), window_size);
    BinarySegmenter::Segmentation best =
        segmenter.compute_segmentation(std::min(min_count, max_count - tail_segment_count));
    for (Index count = min_count + 1; count <= max_count - tail_segment_count; ++count)
      if (BinarySegmenter::Segmentation candidate = segmenter.compute_segmentation(count); candidate.score > best.score)
        best = std::move(candidate);
    if (tail_segment_count) best.start_indices.push_back(tail_start);
    if (best.start_indices.size() >= segment_count) return {std::move(best.start_indices), tail_segment_count == 1};
  }
  return {BinarySegmenter(times, window_size).compute_segmentation(segment_count).start_indices};
}

}  // namespace bellwether
