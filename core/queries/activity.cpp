#include "queries/activity.hpp"

#include <algorithm>
#include <utility>

namespace bellwether {
namespace {

/// Covers the sorted `times` greedily with bins of `width`. Stops at `max_bin_count + 1` bins.
std::vector<ActivityBin> create_bins(std::span<const Time> times, Time width, Index max_bin_count) {
  std::vector<ActivityBin> bins;
  for (auto next = times.begin(); next != times.end() && bins.size() <= max_bin_count;
       next = std::upper_bound(next, times.end(), *next + width))
    bins.push_back({*next});
  return bins;
}

}  // namespace

std::vector<ActivityBin> compute_activity_histogram(const Analysis& analysis, Index period, Index max_bin_count) {
  const Periods& periods = *analysis.periods;
  std::vector<Time> times;
  for (const Index comment : periods.comments[period]) times.push_back(periods.comment_time[comment]);
  if (times.empty()) return {};
  if (!std::ranges::is_sorted(times)) std::ranges::sort(times);

  Time min_width = 0;
  for (Time max_width = times.back() - times.front(); min_width < max_width;) {
    const Time middle = min_width + (max_width - min_width) / 2;
    if (create_bins(times, middle, max_bin_count).size() <= max_bin_count)
      max_width = middle;
    else
      min_width = middle + 1;
  }

  std::vector<ActivityBin> bins = create_bins(times, min_width, max_bin_count);
  for (const Index comment : periods.comments[period]) {
    ActivityBin& bin =
        *std::prev(std::ranges::upper_bound(bins, periods.comment_time[comment], {}, &ActivityBin::start));
    ++bin.comment_counts[std::to_underlying((*analysis.sentiment)[comment]) + 1];
  }
  return bins;
}

}  // namespace bellwether
