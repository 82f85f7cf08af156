#include "conformity/conformity.hpp"

#include <algorithm>
#include <array>

#include "ml/ranking_metrics.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr int conformity_permutation_count = 99;
constexpr Index min_popular_member_count = 3;
constexpr Time max_burst_gap_windows = 4;

/// Two events of the same action, by authors who are contacts.
struct EventPair {
  Index first_event, second_event, contact;
};

Task<std::vector<EventPair>> find_contact_event_pairs(const ActionLog& log) {
  const auto get_endpoint_author = [&](Index endpoint) {
    const ContactEdge& contact = log.contacts[endpoint / 2];
    return endpoint % 2 ? contact.second_author : contact.first_author;
  };
  const JaggedArray<Index> endpoints_by_author =
      group_by(2 * log.contacts.size(), log.author_count, get_endpoint_author);
  std::vector<EventPair> pairs;
  std::vector<Index> latest_event_by_author(log.author_count, no_index);
  for (Index action = 0; action < log.actions.size(); ++action) {
    const std::span<const Index> action_events = log.events_by_action[action];
    for (std::size_t position = 0; position < action_events.size(); ++position) {
      const Index event = action_events[position], author = log.events[event].author;
      const auto add_pair = [&](Index other_event, Index contact) {
        if (contact != no_index && other_event != no_index && log.events[other_event].action == action &&
            log.contacts[contact].get_start_time(log.actions[action].thread) < log.events[action_events.back()].time)
          pairs.push_back({other_event, event, contact});
      };
      // Iterating over the shorter list bounds the cost for both high-degree authors and frequent actions.
      if (position < endpoints_by_author[author].size())
        for (const Index other_event : action_events.first(position))
          add_pair(other_event, log.find_contact(author, log.events[other_event].author));
      else
        for (const Index endpoint : endpoints_by_author[author])
          add_pair(latest_event_by_author[get_endpoint_author(endpoint ^ 1)], endpoint / 2);
      latest_event_by_author[author] = event;
    }
    if (action % 64 == 0) co_await Progress{};
  }
  co_return pairs;
}

/// Returns a row of events for each action that at least `min_popular_member_count` members of one group performed.
JaggedArray<Index> find_popular_actions(const ActionLog& log) {
  HashMap<std::uint64_t, Index> index_by_key;
  std::vector<Index> group_action_by_event;
  for (const ActionEvent& event : log.events)
    group_action_by_event.push_back(
        index_by_key
            .try_emplace(make_pair_key(event.action, log.get_group(event.action, event.author)), index_by_key.size())
            .first->second);
  const JaggedArray<Index> group_actions = group_by(group_action_by_event, index_by_key.size());
  JaggedArray<Index> popular_actions;
  for (Index group_action = 0; group_action < group_actions.size(); ++group_action) {
    if (group_actions[group_action].size() < min_popular_member_count) continue;
    popular_actions.items.insert(popular_actions.items.end(), group_actions[group_action].begin(),
                                 group_actions[group_action].end());
    popular_actions.end_row();
  }
  return popular_actions;
}

/// Splits each action's events at gaps longer than `max_burst_gap_windows` windows. Contacts tend to be active in the
/// same periods, and permuting times across such gaps would report that as conformity.
JaggedArray<Index> split_into_bursts(const ActionLog& log) {
  JaggedArray<Index> bursts;
  const std::vector<Index>& order = log.events_by_action.items;
  for (std::size_t i = 0; i < order.size(); ++i) {
    bursts.items.push_back(order[i]);
    const ActionEvent &event = log.events[order[i]], &next = log.events[order[std::min(i + 1, order.size() - 1)]];
    if (i + 1 == order.size() || next.action != event.action ||
        next.time - event.time > max_burst_gap_windows * log.window)
      bursts.end_row();
  }
  return bursts;
}

Repetitions find_repetitions(const ActionLog& log, std::span<const EventPair> pairs,
                             const JaggedArray<Index>& popular_actions, std::span<const Time> times) {
  Repetitions result{{}, std::vector<bool>(times.size()), std::vector<bool>(times.size())};
  for (auto [earlier, later, contact] : pairs) {
    if (times[earlier] > times[later]) std::swap(earlier, later);
    const Time delay = times[later] - times[earlier];
    if (delay == 0 || delay > log.window) continue;
    const ActionEvent& event = log.events[later];
    if (log.contacts[contact].get_start_time(log.actions[event.action].thread) >= times[later]) continue;
    result.pairs.push_back({earlier, later, log.get_directed_edge(contact, event.author)});
    result.follows_contact[later] = true;
  }
  std::vector<Time> sorted_times;
  for (Index group_action = 0; group_action < popular_actions.size(); ++group_action) {
    sorted_times.clear();
    for (const Index event : popular_actions[group_action]) sorted_times.push_back(times[event]);
    std::ranges::sort(sorted_times);
    for (const Index event : popular_actions[group_action]) {
      const auto earlier_count = std::ranges::lower_bound(sorted_times, times[event]) - sorted_times.begin();
      result.follows_group[event] = earlier_count >= 2 && times[event] - sorted_times[earlier_count - 2] <= log.window;
    }
  }
  return result;
}

/// Calls `increment` on the entry of `result` for each repetition. Returns the individual, peer and group totals.
template <class Increment>
std::array<double, 3> count_repetitions(const ActionLog& log, const Repetitions& repetitions, Conformity& result,
                                        Increment increment) {
  std::array<double, 3> totals{0, static_cast<double>(repetitions.pairs.size()), 0};
  for (Index event = 0; event < log.events.size(); ++event) {
    if (repetitions.follows_contact[event])
      increment(result.individual_by_author[log.events[event].author]), ++totals[0];
    if (repetitions.follows_group[event]) increment(result.group_by_author[log.events[event].author]), ++totals[2];
  }
  for (const Repetition& repetition : repetitions.pairs)
    increment(result.peer_by_directed_edge[repetition.directed_edge]);
  return totals;
}

void count_opportunities(const ActionLog& log, std::span<const EventPair> pairs,
                         const JaggedArray<Index>& popular_actions, Conformity& result) {
  for (const ActionEvent& event : log.events) ++result.individual_by_author[event.author].opportunity_count;
  for (const EventPair& pair : pairs) {
    const ContactEdge& contact = log.contacts[pair.contact];
    result.peer_by_directed_edge[log.get_directed_edge(pair.contact, contact.first_author)].opportunity_count =
        result.individual_by_author[contact.second_author].opportunity_count;
    result.peer_by_directed_edge[log.get_directed_edge(pair.contact, contact.second_author)].opportunity_count =
        result.individual_by_author[contact.first_author].opportunity_count;
  }
  std::vector popular_action_counts(log.groups_by_epoch.size(), std::vector<Index>(log.author_count));
  for (Index group_action = 0; group_action < popular_actions.size(); ++group_action) {
    result.popularizing_events.push_back(popular_actions[group_action][min_popular_member_count - 1]);
    const ActionEvent& event = log.events[result.popularizing_events.back()];
    ++popular_action_counts[log.actions[event.action].epoch][log.get_group(event.action, event.author)];
  }
  std::ranges::sort(result.popularizing_events);
  for (Index author = 0; author < log.author_count; ++author)
    for (Index epoch = 0; epoch < log.groups_by_epoch.size(); ++epoch)
      result.group_by_author[author].opportunity_count +=
          popular_action_counts[epoch][log.groups_by_epoch[epoch][author]];

  if (!pairs.empty()) result.individual.opportunity_count = static_cast<double>(log.events.size());
  for (const RepetitionCounts& counts : result.peer_by_directed_edge)
    result.peer.opportunity_count += counts.opportunity_count;
  for (const RepetitionCounts& counts : result.group_by_author)
    result.group.opportunity_count += counts.opportunity_count;
}

}  // namespace

Task<Conformity> measure_conformity(const ActionLog& log) {
  Conformity result;
  result.individual_by_author = result.group_by_author = std::vector<RepetitionCounts>(log.author_count);
  result.peer_by_directed_edge.resize(2 * log.contacts.size());
  const std::vector<EventPair> pairs = co_await find_contact_event_pairs(log);
  const JaggedArray<Index> popular_actions = find_popular_actions(log);
  count_opportunities(log, pairs, popular_actions, result);

  std::vector<Time> times;
  for (const ActionEvent& event : log.events) times.push_back(event.time);
  result.repetitions = find_repetitions(log, pairs, popular_actions, times);
  const std::array tests{&result.individual, &result.peer, &result.group};
  const auto observed =
      count_repetitions(log, result.repetitions, result, [](RepetitionCounts& counts) { ++counts.count; });
  for (std::size_t kind = 0; kind < tests.size(); ++kind) tests[kind]->observed = observed[kind];

  const JaggedArray<Index> bursts = split_into_bursts(log);
  Random random(1);
  for (int permutation = 0; permutation < conformity_permutation_count; ++permutation) {
    for (Index burst = 0; burst < bursts.size(); ++burst) {
      const std::span<const Index> action_events = bursts[burst];
      for (std::size_t remaining_count = action_events.size(); remaining_count > 1; --remaining_count)
        std::swap(times[action_events[remaining_count - 1]], times[action_events[random.uniform_int(remaining_count)]]);
    }
    const auto totals = count_repetitions(
        log, find_repetitions(log, pairs, popular_actions, times), result,
        [](RepetitionCounts& counts) { counts.expected_count += 1.0 / conformity_permutation_count; });
    for (std::size_t kind = 0; kind < tests.size(); ++kind) tests[kind]->add_permutation(totals[kind]);
    co_await Progress{"permutations", 1.0 * permutation / conformity_permutation_count};
  }
  co_return result;
}

ConformityKind select_decisive_kind(const Conformity& conformity) {
  const std::array tests{&conformity.individual, &conformity.peer, &conformity.group};
  for (const EffectVerdict verdict : {EffectVerdict::substantial, EffectVerdict::small})
    for (std::size_t kind = 0; kind < tests.size(); ++kind)
      if (tests[kind]->get_effect().verdict == verdict) return static_cast<ConformityKind>(kind);
  return ConformityKind::individual;
}

std::optional<ConformityUnavailable> check_conformity_availability(const ActionLog& log, const Conformity& conformity) {
  if (log.events.empty()) return ConformityUnavailable::no_actions;
  if (std::ranges::all_of(log.actions, [&](const Action& action) { return action.thread == log.actions[0].thread; }))
    return ConformityUnavailable::one_thread;
  if (conformity.individual.opportunity_count == 0) return ConformityUnavailable::no_contacts;
  return std::nullopt;
}

std::vector<Index> rank_by_excess_repetitions(std::span<const RepetitionCounts> counts) {
  std::vector<float> excess;
  for (const RepetitionCounts& entry : counts) excess.push_back(static_cast<float>(entry.count - entry.expected_count));
  std::vector<Index> order = argsort_descending(excess);
  std::erase_if(order, [&](Index index) { return counts[index].count == 0; });
  return order;
}

}  // namespace bellwether
