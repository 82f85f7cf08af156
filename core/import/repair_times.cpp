#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>
#include <vector>

#include "import/import_state.hpp"

namespace bellwether {
namespace {

/// Finds wrong dates. A time that is merely distant may be a late reply or an old post, so an outlier must be both
/// distant from the bulk of the times and contradicted by the calendar, its replies, its parent or the row order.
class OutlierRepairer {
 public:
  explicit OutlierRepairer(ImportState& state) : state_(state), comments_(state.comments) {}

  void repair_all() {
    if (!find_bulk() || std::ranges::none_of(comments_, [&](const auto& comment) { return is_distant(comment); }))
      return;
    index_context();
    std::vector<std::pair<Index, Time>> repairs;
    for (Index i = 0; i < state_.size(); ++i)
      if (is_distant(comments_[i]) && is_contradicted(i)) repairs.emplace_back(i, estimate_time(i));
    for (const auto& [i, time] : repairs) {
      comments_[i].time = time;
      state_.report_comment(DiagnosticCode::outlying_times, comments_[i]);
    }
  }

 private:
  static constexpr std::size_t min_time_count = 8, min_sorted_row_count = 20;
  static constexpr Time ms_per_year = 365 * ms_per_day, min_distance = 30 * ms_per_day,
                        max_thread_age = 20 * ms_per_year;
  /// About 1980 and 2080.
  static constexpr Time min_plausible_time = 10 * ms_per_year, max_plausible_time = 110 * ms_per_year;
  static constexpr Time no_reply = std::numeric_limits<Time>::max();

  /// Zero is how programs write an unset time, in any zone.
  static bool is_epoch(Time time) { return std::abs(time) < ms_per_day; }
  static bool is_dated(const PendingComment& comment) { return !comment.dropped && comment.time != no_time; }
  bool is_distant(const PendingComment& comment) const {
    return is_dated(comment) && (comment.time < earliest_ || comment.time > latest_ || is_epoch(comment.time));
  }
  bool is_typical(Index i) const { return i != no_index && is_dated(comments_[i]) && !is_distant(comments_[i]); }

  /// Sets the bounds of typical times: the 5th to 95th percentile, extended on each side by twice that span and at
  /// least `min_distance`. Returns false if there are too few times.
  bool find_bulk() {
    std::vector<Time> times;
    for (const PendingComment& comment : comments_)
      if (is_dated(comment) && !is_epoch(comment.time)) times.push_back(comment.time);
    if (times.size() < min_time_count) return false;
    const auto select_time = [&](std::size_t rank) {
      std::ranges::nth_element(times, times.begin() + static_cast<std::ptrdiff_t>(rank));
      return times[rank];
    };
    const std::size_t tail_count = std::max<std::size_t>(1, times.size() / 20);
    bulk_start_ = select_time(tail_count);
    const Time bulk_end = select_time(times.size() - 1 - tail_count);
    const Time margin = std::max(min_distance, 2 * (bulk_end - bulk_start_));
    earliest_ = bulk_start_ - margin;
    latest_ = bulk_end + margin;
    return true;
  }

  void index_context() {
    previous_.assign(state_.size(), no_index);
    next_.assign(state_.size(), no_index);
    first_reply_times_.assign(state_.size(), no_reply);
    const auto is_same_sequence = [&](Index i, Index other) {
      return other != no_index && comments_[other].table == comments_[i].table &&
             comments_[other].thread == comments_[i].thread;
    };
    std::size_t rise_count = 0, fall_count = 0;
    for (Index i = 0, last = no_index; i < state_.size(); ++i) {
      if (is_same_sequence(i, last)) previous_[i] = last;
      if (!is_typical(i)) continue;
      const PendingComment& comment = comments_[i];
      if (previous_[i] != no_index && comment.time != comments_[last].time)
        ++(comment.time > comments_[last].time ? rise_count : fall_count);
      if (comment.parent != no_index)
        first_reply_times_[comment.parent] = std::min(first_reply_times_[comment.parent], comment.time);
      last = i;
    }
    for (Index i = state_.size(), last = no_index; i-- > 0;) {
      if (is_same_sequence(i, last)) next_[i] = last;
      if (is_typical(i)) last = i;
    }
    is_sorted_ = std::min(rise_count, fall_count) == 0 && rise_count + fall_count >= min_sorted_row_count;
  }

  bool is_contradicted(Index i) const {
    const PendingComment& comment = comments_[i];
    if (comment.time < min_plausible_time || comment.time > max_plausible_time) return true;
    const bool is_late = comment.time > latest_;
    if (is_late ? first_reply_times_[i] != no_reply : is_typical(comment.parent)) return true;
    const Index previous = previous_[i], neighbor = previous != no_index ? previous : next_[i];
    if (neighbor != no_index && std::abs(comment.time - comments_[neighbor].time) > max_thread_age) return true;
    if (!is_sorted_ || previous == no_index || next_[i] == no_index) return false;
    // A file in tree order lists a late reply directly under its parent or its siblings.
    return comment.parent == no_index || (comment.parent != previous && comment.parent != comments_[previous].parent);
  }

  /// Returns the midpoint of the neighboring rows' times, moved after the parent and before the first reply.
  Time estimate_time(Index i) const {
    const Index before = previous_[i] != no_index ? previous_[i] : next_[i];
    const Index after = next_[i] != no_index ? next_[i] : before, parent = comments_[i].parent;
    Time time = before != no_index                  ? (comments_[before].time + comments_[after].time) / 2
                : first_reply_times_[i] != no_reply ? first_reply_times_[i]
                                                    : bulk_start_;
    time = std::min(time, first_reply_times_[i]);
    return is_typical(parent) ? std::max(time, comments_[parent].time) : time;
  }

  ImportState& state_;
  std::vector<PendingComment>& comments_;
  Time earliest_ = 0, latest_ = 0, bulk_start_ = 0;
  bool is_sorted_ = false;               ///< The typical times rise, or fall, throughout each thread's rows.
  std::vector<Index> previous_, next_;   ///< By comment: the nearest typical row, if of the same table and thread.
  std::vector<Time> first_reply_times_;  ///< By comment: the earliest typical time of a reply, or `no_reply`.
};

}  // namespace

void repair_outlying_times(ImportState& state) { OutlierRepairer(state).repair_all(); }

void detect_newest_first(ImportState& state) {
  // In shuffled rows half of the parents follow their replies, so nearly all must.
  constexpr Index min_reply_count = 3, min_odds = 9;
  if (std::ranges::any_of(state.comments, [](const PendingComment& comment) { return comment.time != no_time; }))
    return;
  std::vector<Index> parent_below_counts(state.tables.size()), parent_above_counts(state.tables.size());
  for (Index i = 0; i < state.size(); ++i) {
    const PendingComment& comment = state.comments[i];
    if (!comment.dropped && comment.parent != no_index && state.comments[comment.parent].table == comment.table)
      ++(comment.parent > i ? parent_below_counts : parent_above_counts)[comment.table];
  }
  for (Index table = 0; table < state.tables.size(); ++table) {
    if (parent_below_counts[table] < std::max(min_reply_count, min_odds * parent_above_counts[table])) continue;
    state.newest_first_tables.push_back(table);
    state.log.report_occurrences(DiagnosticCode::newest_first, state.tables[table].file,
                                 {state.tables[table].table->size()});
  }
}

}  // namespace bellwether
