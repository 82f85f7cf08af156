#include "discussion/periods.hpp"

#include <algorithm>
#include <chrono>

#include "discussion/burst_detection.hpp"

namespace bellwether {
namespace {

using Times = std::span<const Time>;
constexpr Index default_period_count = 5;

void check_period_count(std::size_t count) {
  if (count <= max_period_count) return;
  const std::string limit = std::to_string(max_period_count);
  throw InputError(ErrorCode::too_many_periods,
                   "The period count exceeds the limit of " + limit + ". Choose longer periods.", {{"limit", limit}});
}

std::vector<Time> compute_comment_times(const Discussion& discussion, bool relative_to_thread_start) {
  std::vector<Time> comment_time = discussion.monotonic_time;
  if (!relative_to_thread_start) return comment_time;
  std::vector<Time> thread_start_times(discussion.thread_count(), no_time);
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    Time& start = thread_start_times[discussion.thread[comment]];
    if (start == no_time) start = comment_time[comment];
    comment_time[comment] -= start;
  }
  return comment_time;
}

/// Sets the end of each period to the start of the next, and that of the final one to `last_time`.
std::vector<Period> assign_end_times(std::vector<Period> periods, Time last_time) {
  for (std::size_t i = 0; i < periods.size(); ++i)
    periods[i].end = i + 1 < periods.size() ? periods[i + 1].start : std::max(last_time, periods[i].start);
  return periods;
}

std::vector<Period> split_by_bursts(Times times, Index count) {
  const Bursts bursts = detect_bursts(times, count);
  std::vector<Period> periods;
  for (const Index start : bursts.start_indices) periods.push_back({times[start]});
  periods.back().is_sparse_tail = bursts.has_sparse_tail;
  return assign_end_times(std::move(periods), times.back());
}

std::vector<Period> split_by_equal_counts(Times times, std::size_t count) {
  std::vector<Index> distinct_indices;
  for (Index i = 0; i < times.size(); ++i)
    if (i == 0 || times[i] != times[i - 1]) distinct_indices.push_back(i);
  count = std::min(count, distinct_indices.size());
  std::vector<Period> periods;
  auto next = distinct_indices.begin();
  for (std::size_t period = 0; period < count; ++period) {
    const auto search_end = distinct_indices.end() - static_cast<std::ptrdiff_t>(count - period);
    next = std::lower_bound(next, search_end, std::uint64_t{times.size()} * period / count);
    periods.push_back({times[*next++]});
  }
  return assign_end_times(std::move(periods), times.back());
}

std::vector<Period> split_by_equal_spans(Times times, Time count) {
  const Time duration = times.back() - times.front();
  count = std::clamp<Time>(duration, 1, count);
  std::vector<Period> periods;
  for (Time period = 0; period < count; ++period)
    periods.push_back({times.front() + duration / count * period + duration % count * period / count});
  return assign_end_times(std::move(periods), times.back());
}

Time round_down(Time time, Time unit) { return time - (time % unit + unit) % unit; }

/// Returns the hour, day, week or month that contains `time`. Weeks start on Monday, or at 0 if `is_elapsed_time`.
Period get_calendar_period(Time time, PeriodMethod method, const TimeZone& zone, bool is_elapsed_time) {
  const Time local = zone.to_local(time);
  if (method == PeriodMethod::hour) {
    const Time start = time - (local - round_down(local, ms_per_hour));
    return {start, start + ms_per_hour};
  }
  if (method == PeriodMethod::month && !is_elapsed_time) {
    using namespace std::chrono;
    const year_month_day date{sys_days(days(round_down(local, ms_per_day) / ms_per_day))};
    const auto get_month_start = [&](year_month month) {
      return zone.to_utc(sys_days(month / 1).time_since_epoch().count() * ms_per_day);
    };
    return {get_month_start(date.year() / date.month()), get_month_start(date.year() / date.month() + months(1))};
  }
  const Time length = method == PeriodMethod::day    ? ms_per_day
                      : method == PeriodMethod::week ? 7 * ms_per_day
                                                     : 30 * ms_per_day;
  const Time first_monday = is_elapsed_time ? 0 : 4 * ms_per_day;
  const Time start = round_down(local - first_monday, length) + first_monday;
  return {zone.to_utc(start), zone.to_utc(start + length)};
}

/// Returns the calendar units that contain at least one of `times`.
std::vector<Period> split_by_calendar(Times times, PeriodMethod method, const TimeZone& zone, bool is_elapsed_time) {
  std::vector<Period> periods;
  for (const Time time : times) {
    if (!periods.empty() && time < periods.back().end) continue;
    Period unit = get_calendar_period(time, method, zone, is_elapsed_time);
    // At a daylight saving transition, local midnight may be skipped or repeated.
    unit.start = std::clamp(unit.start, periods.empty() ? no_time : periods.back().end, time);
    if (unit.end <= time) unit.end = round_down(time, ms_per_hour) + ms_per_hour;
    periods.push_back(unit);
    check_period_count(periods.size());
  }
  return periods;
}

std::vector<Period> split_at_boundaries(Times times, std::vector<PeriodOptions::Boundary> boundaries) {
  std::ranges::stable_sort(boundaries, {}, &PeriodOptions::Boundary::start);
  std::vector<Period> periods;
  if (boundaries.empty() || times.front() < boundaries.front().start) periods.push_back({times.front()});
  for (const auto& [start, name] : boundaries)
    if (periods.empty() || periods.back().start < start) periods.push_back({start, start, name});
  return assign_end_times(std::move(periods), times.back());
}

std::vector<Period> build_period_list(const Discussion& discussion, const PeriodOptions& options, Times times) {
  check_period_count(std::max<std::size_t>(options.count, options.boundaries.size()));
  const Index count = options.count ? options.count : default_period_count;
  const bool is_elapsed_time = options.scope.relative_to_thread_start || !discussion.has_times;
  switch (options.method) {
    case PeriodMethod::bursts: return split_by_bursts(times, options.count);
    case PeriodMethod::counts: return split_by_equal_counts(times, count);
    case PeriodMethod::spans: return split_by_equal_spans(times, count);
    case PeriodMethod::custom: return split_at_boundaries(times, options.boundaries);
    default:
      return split_by_calendar(times, options.method, is_elapsed_time ? TimeZone() : discussion.zone, is_elapsed_time);
  }
}

}  // namespace

Periods partition_into_periods(const Discussion& discussion, const PeriodOptions& options) {
  const Scope& scope = options.scope;
  Periods periods;
  periods.comment_time = compute_comment_times(discussion, scope.relative_to_thread_start);
  const auto is_in_scope = [&](Index comment) {
    const Time time = periods.comment_time[comment];
    if (scope.group && discussion.attributes[scope.group->attribute].value_index[comment] != scope.group->value)
      return false;
    return (scope.thread == no_index || discussion.thread[comment] == scope.thread) &&
           time >= scope.from.value_or(time) && time <= scope.to.value_or(time);
  };
  std::vector<Time> times;
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (is_in_scope(comment)) times.push_back(periods.comment_time[comment]);
  if (times.empty())
    throw InputError(ErrorCode::empty_scope, "No comment falls within the selected thread and date range.");
  if (scope.relative_to_thread_start) std::ranges::sort(times);

  periods.list = build_period_list(discussion, options, times);
  periods.comment_period.assign(discussion.size(), no_index);
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    if (!is_in_scope(comment)) continue;
    const auto next_period = std::ranges::upper_bound(periods.list, periods.comment_time[comment], {}, &Period::start);
    periods.comment_period[comment] = static_cast<Index>(next_period - periods.list.begin() - 1);
  }
  periods.comments = group_by(periods.comment_period, periods.size());
  return periods;
}

}  // namespace bellwether
