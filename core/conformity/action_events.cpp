#include "conformity/action_events.hpp"

#include <algorithm>

#include "graph/leiden.hpp"

namespace bellwether {
namespace {

constexpr std::size_t epoch_count = 8;

void add_contacts(ActionLog& log, const InteractionGraph& graph, const AuthorPairSet& opponents, Index comment) {
  const Index author = graph.author[comment], thread = graph.discussion.thread[comment];
  const Time time = graph.discussion.monotonic_time[comment];
  for (const Index other_author : graph.addressees[comment]) {
    const std::uint64_t pair = make_unordered_pair_key(author, other_author);
    if (opponents.contains(pair)) continue;
    const auto [entry, is_new] = log.contact_by_author_pair.try_emplace(pair, log.contacts.size());
    if (is_new) log.contacts.push_back({author, other_author, thread, time});
    ContactEdge& contact = log.contacts[entry->second];
    if (thread != contact.first_thread) contact.other_thread_time = std::min(contact.other_thread_time, time);
  }
}

Time estimate_window(const ActionLog& log) {
  std::vector<Time> delays;
  for (Index action = 0; action < log.events_by_action.size(); ++action) {
    const std::span<const Index> action_events = log.events_by_action[action];
    for (std::size_t i = 1; i < action_events.size(); ++i)
      if (const Time delay = log.events[action_events[i]].time - log.events[action_events[i - 1]].time; delay > 0)
        delays.push_back(delay);
  }
  std::ranges::sort(delays);
  return delays.empty() ? ms_per_hour : delays[delays.size() * 3 / 4];
}

}  // namespace

Index ActionLog::find_contact(Index author, Index other_author) const {
  const auto entry = contact_by_author_pair.find(make_unordered_pair_key(author, other_author));
  return entry == contact_by_author_pair.end() ? no_index : entry->second;
}

std::pair<Index, Index> ActionLog::get_leader_and_follower(Index directed_edge) const {
  const ContactEdge& contact = contacts[directed_edge / 2];
  return directed_edge % 2 ? std::pair(contact.second_author, contact.first_author)
                           : std::pair(contact.first_author, contact.second_author);
}

Task<ActionLog> build_action_log(const InteractionGraph& graph, std::span<const Index> category_by_comment,
                                 std::optional<Time> window, AuthorPairSet opponents) {
  const Discussion& discussion = graph.discussion;
  ActionLog log{.author_count = discussion.author_count()};
  HashMap<std::uint64_t, Index> action_by_key;
  HashSet<std::uint64_t> performed_actions;
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    if (comment % 8192 == 0) co_await Progress{"actions", 1.0 * comment / discussion.size()};
    add_contacts(log, graph, opponents, comment);
    const Index author = graph.author[comment], thread = discussion.thread[comment],
                category = category_by_comment[comment];
    if (author == no_index || category == no_index) continue;
    const auto [entry, is_new] = action_by_key.try_emplace(make_pair_key(thread, category), log.actions.size());
    if (is_new) log.actions.push_back({thread, category});
    if (performed_actions.insert(make_pair_key(entry->second, author)).second)
      log.events.push_back({author, entry->second, comment, discussion.monotonic_time[comment]});
    log.category_count = std::max(log.category_count, category + 1);
  }
  log.events_by_action = group_by(log.events.size(), log.actions.size(), [&](Index i) { return log.events[i].action; });
  log.window = window ? *window : estimate_window(log);

  std::vector<Edge> edges;
  for (Index action = 0; action < log.actions.size(); ++action) {
    if (action % (1 + log.actions.size() / epoch_count) == 0) {
      const Time epoch_start = log.events[log.events_by_action[action].front()].time;
      while (edges.size() < log.contacts.size() && log.contacts[edges.size()].first_time < epoch_start)
        edges.push_back({log.contacts[edges.size()].first_author, log.contacts[edges.size()].second_author});
      log.groups_by_epoch.push_back(find_leiden_communities(log.author_count, edges));
      co_await Progress{"groups", 1.0 * log.groups_by_epoch.size() / epoch_count};
    }
    log.actions[action].epoch = static_cast<Index>(log.groups_by_epoch.size() - 1);
  }
  co_return log;
}

}  // namespace bellwether
