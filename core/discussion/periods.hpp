#pragma once

#include <optional>
#include <string>
#include <vector>

#include "discussion/discussion.hpp"
#include "support/jagged_array.hpp"

namespace bellwether {

inline constexpr Index max_period_count = 10'000;

/// Selects the comments whose `Discussion::attributes[attribute]` has the value with index `value`.
struct GroupFilter {
  Index attribute, value;

  bool operator==(const GroupFilter&) const = default;
};

/// Selects the comments to rank, and their time axis.
struct Scope {
  Index thread = no_index;  ///< `no_index` selects every thread.
  std::optional<Time> from, to;
  bool relative_to_thread_start = false;  ///< Measures times from the first comment of each thread.
  std::optional<GroupFilter> group;

  bool operator==(const Scope&) const = default;
};

/// How to partition the time axis. The enumerator names are the public setting values.
enum class PeriodMethod { bursts, counts, spans, hour, day, week, month, custom };

struct PeriodOptions {
  struct Boundary {
    Time start;
    std::string name;
    bool operator==(const Boundary&) const = default;
  };
  PeriodMethod method = PeriodMethod::bursts;
  Index count = 0;                   ///< For `bursts`, `counts` and `spans`; 0 derives it from the data.
  std::vector<Boundary> boundaries;  ///< For `custom`.
  Scope scope;

  bool operator==(const PeriodOptions&) const = default;
};

struct Period {
  Time start, end;  ///< Periods are contiguous, except that calendar units without a comment are omitted.
  std::string name;
  bool is_sparse_tail = false;  ///< Holds only the sparse activity after the last burst.
};

struct Periods {
  std::vector<Period> list;
  std::vector<Index> comment_period;  ///< By comment; `no_index` outside the scope.
  std::vector<Time> comment_time;     ///< By comment: its time on the scope's time axis.
  JaggedArray<Index> comments;        ///< By period, in ascending order.

  Index size() const { return static_cast<Index>(list.size()); }
  /// Returns the comments of `period` or, for `no_index`, those of all periods concatenated.
  std::span<const Index> get_comments(Index period) const {
    return period == no_index ? comments.items : comments[period];
  }
};

/// Partitions the comments in `options.scope` into periods. Comments with equal times share a period.
/// Throws `empty_scope` if the scope has no comment, and `too_many_periods` above `max_period_count`.
Periods partition_into_periods(const Discussion& discussion, const PeriodOptions& options);

}  // namespace bellwether
