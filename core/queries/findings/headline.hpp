#pragma once

#include <cstdint>
#include <vector>

#include "queries/findings/leader_findings.hpp"
#include "support/task.hpp"

namespace bellwether {

/// The enumerator names are public.
enum class HeadlineKind : std::uint8_t {
  no_authors,      ///< Not available: the file has no authors.
  no_replies,      ///< Not available: the file has no replies, reply counts or counted likes.
  too_few,         ///< Too few authors responded.
  no_leader,       ///< No one stands apart.
  leader,          ///< One author led.
  shared,          ///< Several authors share the lead.
  succession,      ///< The lead passed between authors from period to period.
  period_leader,   ///< No one led overall, but the same authors led `led_period_count` periods.
  thread_leaders,  ///< No one led overall; separate threads had their own leaders.
};

/// The main finding on who led one period or the whole scope.
struct Headline {
  HeadlineKind kind;
  /// The authors to name: a group per holder of the lead under `succession`, else at most one group.
  std::vector<std::vector<Index>> leader_groups;
  /// The number of periods that the first named author led or shared. 0 for the headline of a single period.
  Index led_period_count = 0;
  /// Periods have different leaders, but only because different threads were active.
  bool is_thread_turnover = false;
};

/// Computes the headline of `period`, or for `no_index` of the whole scope.
///
/// The lead changes when a period's leaders include none of the current holders; periods with no leader, or more than
/// two, are skipped.
/// No succession is reported if a change is between two threads, and most authors of the smaller did not write in the
/// other.
Task<Headline> compute_headline(LeaderFindings& findings, Index period);

}  // namespace bellwether
