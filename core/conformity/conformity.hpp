#pragma once

#include "conformity/action_events.hpp"
#include "ml/effect_size.hpp"

namespace bellwether {

struct RepetitionCounts {
  Index count = 0, opportunity_count = 0;
  double expected_count = 0;  ///< The mean of `count` under permuted times.
};

/// An event that follows a contact's event of the same action within the window.
struct Repetition {
  Index earlier_event, later_event;
  Index directed_edge;  ///< See `ActionLog::get_directed_edge`.
};

/// The repetitions under one assignment of times to events.
struct Repetitions {
  std::vector<Repetition> pairs;
  std::vector<bool> follows_contact;  ///< By event.
  std::vector<bool> follows_group;    ///< By event: two members of the author's group preceded it within the window.
};

/// A permutation test of a repetition count. The conformity rate is the count divided by `opportunity_count`, and is
/// undefined if that is 0.
struct ConformityTest : PermutationTest {
  double opportunity_count = 0;

  Effect get_effect() const { return estimate_effect(*this, opportunity_count); }
};

enum class ConformityKind : std::uint8_t { individual, peer, group };

struct Conformity {
  ConformityTest individual, peer, group;
  std::vector<RepetitionCounts> individual_by_author, group_by_author;
  std::vector<RepetitionCounts> peer_by_directed_edge;  ///< No opportunities unless the two share an action.
  Repetitions repetitions;
  std::vector<Index> popularizing_events;  ///< Sorted: each event by the third member of a group to perform an action.
};

/// Measures the three kinds of conformity of Tang, Wu and Sun (2013):
/// - individual: the fraction of an author's actions that a contact performed shortly before;
/// - peer: the fraction of a contact's actions that the author repeated shortly after;
/// - group: the fraction of a group's popular actions (three or more members) that the author repeated shortly after
/// two. Homophily raises all three, so each is tested by permuting the times within each burst of an action (the
/// shuffle test of Anagnostopoulos, Kumar and Mahdian 2008). Each of the 99 permutations costs O(events + event pairs
/// of contacts).
Task<Conformity> measure_conformity(const ActionLog& log);

/// Returns the kind on which the overall verdict rests: the first with a substantial effect, else the first with a
/// small effect, else `individual`.
ConformityKind select_decisive_kind(const Conformity& conformity);

enum class ConformityUnavailable : std::uint8_t { no_actions, one_thread, no_contacts };

/// Returns the reason why `conformity` is not meaningful for this discussion, if any.
std::optional<ConformityUnavailable> check_conformity_availability(const ActionLog& log, const Conformity& conformity);

/// Returns the indexes of the entries with a nonzero count, by descending `count - expected_count`.
std::vector<Index> rank_by_excess_repetitions(std::span<const RepetitionCounts> counts);

}  // namespace bellwether
