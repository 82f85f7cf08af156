#include "mood/mood_trend.hpp"

#include <algorithm>
#include <cmath>
#include <list>
#include <map>
#include <numeric>
#include <utility>

namespace bellwether {
namespace {

constexpr double trend_error_rate = 0.05;

MoodSegment merge_segments(const MoodSegment& earlier, const MoodSegment& later) {
  return {earlier.first_period, later.last_period, earlier.mood_count + later.mood_count,
          earlier.comment_count + later.comment_count};
}

/// Returns the maximized binomial log likelihood of `segment`.
double compute_log_likelihood(const MoodSegment& segment) {
  double sum = 0;
  for (const double count : {segment.mood_count, segment.comment_count - segment.mood_count})
    if (count > 0) sum += count * std::log(count / segment.comment_count);
  return sum;
}

/// Returns a value of at least 1 if the two segments differ both significantly and substantially.
double compute_distinctness(const MoodSegment& earlier, const MoodSegment& later, double min_log_likelihood_ratio) {
  const double log_likelihood_ratio = compute_log_likelihood(earlier) + compute_log_likelihood(later) -
                                      compute_log_likelihood(merge_segments(earlier, later));
  const double relative_size = compute_cohens_h(later.get_share(), earlier.get_share()) / min_substantial_cohens_h;
  return std::min(log_likelihood_ratio / min_log_likelihood_ratio, relative_size * relative_size);
}

std::list<MoodSegment> merge_similar_segments(std::list<MoodSegment> segments, double min_log_likelihood_ratio) {
  using Position = std::list<MoodSegment>::iterator;
  // A boundary is identified by the segment after it, and ordered by distinctness, then by period.
  std::map<std::pair<double, Index>, Position> boundaries;
  const auto get_key = [&](Position later) {
    return std::pair(compute_distinctness(*std::prev(later), *later, min_log_likelihood_ratio), later->first_period);
  };
  const auto is_boundary = [&](Position later) { return later != segments.begin() && later != segments.end(); };
  for (auto later = segments.begin(); later != segments.end(); ++later)
    if (is_boundary(later)) boundaries.emplace(get_key(later), later);
  while (!boundaries.empty() && boundaries.begin()->first.first < 1) {
    const Position later = boundaries.begin()->second, earlier = std::prev(later), next = std::next(later);
    for (const Position position : {earlier, later, next})
      if (is_boundary(position)) boundaries.erase(get_key(position));
    *earlier = merge_segments(*earlier, *later);
    segments.erase(later);
    for (const Position position : {earlier, next})
      if (is_boundary(position)) boundaries.emplace(get_key(position), position);
  }
  return segments;
}

/// Returns the first and last of `segments`, and those at which the direction of change reverses.
std::vector<MoodSegment> find_turning_points(const std::list<MoodSegment>& segments) {
  std::vector<MoodSegment> points;
  for (const MoodSegment& segment : segments) {
    if (points.size() >= 2 && (segment.get_share() > points.back().get_share()) ==
                                  (points.back().get_share() > points.rbegin()[1].get_share()))
      points.pop_back();
    points.push_back(segment);
  }
  return points;
}

double compute_total_variation(std::span<const MoodSegment> points) {
  double sum = 0;
  for (std::size_t i = 1; i < points.size(); ++i) sum += std::abs(points[i].get_share() - points[i - 1].get_share());
  return sum;
}

/// Returns the interval of the difference between the shares, from their Wilson intervals (Newcombe 1998).
Interval compute_change_interval(const MoodSegment& earlier, const MoodSegment& later) {
  const double before = earlier.get_share(), after = later.get_share();
  const Interval before_interval = compute_wilson_interval(before, earlier.comment_count),
                 after_interval = compute_wilson_interval(after, later.comment_count);
  return {after - before - std::hypot(after - after_interval.low, before_interval.high - before),
          after - before + std::hypot(after_interval.high - after, before - before_interval.low)};
}

/// Returns each mood's share of the comments in `counts_by_period`, or zeros if there are none.
std::vector<double> compute_mood_shares(std::span<const std::vector<Index>> counts_by_period) {
  std::vector<double> shares(counts_by_period.front().size());
  for (const auto& counts : counts_by_period) std::ranges::transform(shares, counts, shares.begin(), std::plus{});
  const double total = std::max(1.0, std::reduce(shares.begin(), shares.end()));
  for (double& share : shares) share /= total;
  return shares;
}

Index find_most_frequent_mood(const std::vector<double>& shares) {
  return static_cast<Index>(std::ranges::max_element(shares) - shares.begin());
}

}  // namespace

MoodTrend find_mood_trend(std::span<const std::vector<Index>> counts_by_period, Index neutral_mood) {
  const std::vector<double> shares = compute_mood_shares(counts_by_period);
  MoodTrend trend{.mood = find_most_frequent_mood(shares)};
  double max_score = 0;
  for (Index mood = 0; mood < shares.size(); ++mood) {
    std::list<MoodSegment> segments;
    for (Index period = 0; period < counts_by_period.size(); ++period) {
      const std::vector<Index>& counts = counts_by_period[period];
      if (const Index total = std::reduce(counts.begin(), counts.end()); total > 0)
        segments.push_back({period, period, counts[mood], total});
    }
    if (segments.size() < 2) break;
    // The Chernoff bound exp(−log likelihood ratio) on the p-value also holds for small counts.
    const double test_count = 0.5 * shares.size() * segments.size() * (segments.size() - 1);
    std::vector<MoodSegment> points =
        find_turning_points(merge_similar_segments(std::move(segments), std::log(test_count / trend_error_rate)));
    const double score = compute_total_variation(points) * (mood == neutral_mood ? 1e-9 : 1);
    if (score > max_score) max_score = score, trend.mood = mood, trend.turning_points = std::move(points);
    trend.verdict = max_score > 0 ? MoodVerdict::changed : MoodVerdict::no_clear_change;
  }
  trend.overall_share = shares[trend.mood];
  if (trend.verdict != MoodVerdict::changed) return trend;

  const MoodSegment& last = trend.turning_points.back();
  trend.latest_change = compute_change_interval(trend.turning_points.rbegin()[1], last);
  const std::vector<double> final_shares = compute_mood_shares(counts_by_period.subspan(last.first_period));
  trend.final_mood = find_most_frequent_mood(final_shares);
  trend.final_share = final_shares[trend.final_mood];
  return trend;
}

}  // namespace bellwether
