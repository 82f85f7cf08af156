#pragma once

#include <limits>
#include <optional>

#include "conformity/opponents.hpp"
#include "interaction/interaction_graph.hpp"
#include "support/hash_map.hpp"
#include "support/task.hpp"

namespace bellwether {

/// Posting a comment of one category, such as a sentiment or a stance, in one thread.
struct Action {
  Index thread, category;
  Index epoch;  ///< The index into `ActionLog::groups_by_epoch` at the action's first event.
};

/// The first time that an author performed an action.
struct ActionEvent {
  Index author, action, comment;
  Time time;
};

/// Two authors of whom at least one has addressed the other.
struct ContactEdge {
  Index first_author, second_author;
  Index first_thread;  ///< The thread of their first interaction.
  Time first_time;
  Time other_thread_time = std::numeric_limits<Time>::max();  ///< Of their first interaction in any other thread.

  /// Returns the time from which the edge counts for actions in `thread`. Interactions in `thread` itself are excluded,
  /// because a reply would otherwise always count as a repetition.
  Time get_start_time(Index thread) const { return thread == first_thread ? other_thread_time : first_time; }
};

/// The action events of a discussion, and its contact graph over time.
struct ActionLog {
  std::vector<ActionEvent> events;  ///< In time order.
  std::vector<Action> actions;
  JaggedArray<Index> events_by_action;
  std::vector<ContactEdge> contacts;
  HashMap<std::uint64_t, Index> contact_by_author_pair;
  /// By epoch and author: the Leiden community in the graph of the contacts made before the epoch.
  std::vector<std::vector<Index>> groups_by_epoch;
  Index author_count = 0, category_count = 0;
  Time window = 0;  ///< The maximum delay between an event and its repetition.

  /// Returns the index into `contacts` of the edge between the two authors, or `no_index`.
  Index find_contact(Index author, Index other_author) const;
  /// Returns the index of the directed edge along which `follower` repeats the other author: `2 * contact + (0 or 1)`.
  Index get_directed_edge(Index contact, Index follower) const {
    return 2 * contact + (contacts[contact].first_author == follower);
  }
  /// Returns the leader and the follower of `directed_edge`.
  std::pair<Index, Index> get_leader_and_follower(Index directed_edge) const;
  Index get_group(Index action, Index author) const { return groups_by_epoch[actions[action].epoch][author]; }
};

/// Builds the log from `category_by_comment`, in which `no_index` marks a comment without an action. The default
/// `window` is the 75th percentile of the delays between consecutive events of an action, or one hour if there are
/// none. Pairs in `opponents` are never contacts, since answering an opponent is not following them.
/// Costs O(comments + links), plus up to eight runs of Leiden.
Task<ActionLog> build_action_log(const InteractionGraph& graph, std::span<const Index> category_by_comment,
                                 std::optional<Time> window = {}, AuthorPairSet opponents = {});

}  // namespace bellwether
