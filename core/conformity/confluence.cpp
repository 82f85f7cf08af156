#include "conformity/confluence.hpp"

#include <algorithm>
#include <cmath>

#include "ml/metrics.hpp"
#include "ml/ranking_metrics.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

// The conformity features come last: three in a node's row and one in an edge's row.
constexpr Index base_node_column_count = 7, node_column_count = 10, base_edge_column_count = 1, edge_column_count = 2;
constexpr std::size_t max_split_event_count = 150;
constexpr Index max_node_degree = 4, negative_sampling_radius = 200;
constexpr int max_sampling_attempt_count = 10;

/// An action's events, split into the observed first third and the later events to be predicted.
struct ActionSplit {
  Index action;
  Index last_observed_event;
  std::span<const Index> observed_events, target_events;
};

std::vector<ActionSplit> sample_action_splits(const ActionLog& log, Index max_sample_count) {
  std::vector<ActionSplit> splits, sampled_splits;
  std::size_t sample_count = 0;
  for (Index action = 0; action < log.actions.size(); ++action) {
    const std::span<const Index> action_events = log.events_by_action[action];
    const std::size_t observed_count = (action_events.size() + 2) / 3;
    if (observed_count == action_events.size()) continue;
    splits.push_back({action, action_events[observed_count - 1],
                      action_events.first(observed_count).last(std::min(observed_count, max_split_event_count)),
                      action_events.subspan(observed_count,
                                            std::min(action_events.size() - observed_count, max_split_event_count))});
    sample_count += 2 * splits.back().target_events.size();
  }
  std::ranges::sort(splits, {}, &ActionSplit::last_observed_event);
  for (std::size_t i = 0; i < splits.size(); i += 1 + sample_count / max_sample_count)
    sampled_splits.push_back(splits[i]);
  return sampled_splits;
}

/// Each author's activity up to some event.
class ActionHistory {
 public:
  ActionHistory(const ActionLog& log, const Conformity& conformity)
      : log_(log),
        conformity_(conformity),
        repetitions_by_event_(
            group_by(conformity.repetitions.pairs.size(), log.events.size(),
                     [&](Index repetition) { return conformity.repetitions.pairs[repetition].later_event; })),
        states_(log.author_count),
        category_counts_(log.author_count, log.category_count),
        repetition_counts_(2 * log.contacts.size()),
        popular_action_counts_(log.groups_by_epoch.size(), log.author_count) {}

  void advance_through(Index last_event) {
    for (; next_event_ <= last_event; ++next_event_) {
      const ActionEvent& event = log_.events[next_event_];
      const Action& action = log_.actions[event.action];
      AuthorState& state = states_[event.author];
      ++state.event_count, ++category_counts_[event.author][action.category];
      state.follows_contact_count += conformity_.repetitions.follows_contact[next_event_];
      state.follows_group_count += conformity_.repetitions.follows_group[next_event_];
      state.latest_time = now_ = event.time;
      author_threads_.insert(make_pair_key(event.author, action.thread));
      for (const Index repetition : repetitions_by_event_[next_event_])
        ++repetition_counts_[conformity_.repetitions.pairs[repetition].directed_edge];
      if (std::ranges::binary_search(conformity_.popularizing_events, next_event_))
        ++popular_action_counts_[action.epoch][log_.get_group(event.action, event.author)];
    }
  }

  /// Returns the rate at which `follower` repeats `leader`, or nothing if they are not yet contacts outside the thread
  /// of
  /// `action`.
  std::optional<float> get_peer_conformity(Index action, Index follower, Index leader) const {
    const Index contact = log_.find_contact(follower, leader);
    if (contact == no_index || log_.contacts[contact].get_start_time(log_.actions[action].thread) >= now_) return {};
    return compute_smoothed_rate(repetition_counts_[log_.get_directed_edge(contact, follower)],
                                 states_[leader].event_count);
  }

  std::array<float, node_column_count> compute_node_features(const ActionSplit& split, Index author) const {
    const Action& action = log_.actions[split.action];
    const AuthorState& state = states_[author];
    float contact_count = 0, max_peer_conformity = 0, member_count = 0, popular_action_count = 0;
    for (const Index event : split.observed_events) {
      const Index earlier_author = log_.events[event].author;
      if (const auto peer_conformity = get_peer_conformity(split.action, author, earlier_author))
        ++contact_count, max_peer_conformity = std::max(max_peer_conformity, *peer_conformity);
      member_count += log_.get_group(split.action, earlier_author) == log_.get_group(split.action, author);
    }
    for (Index epoch = 0; epoch < log_.groups_by_epoch.size(); ++epoch)
      popular_action_count += popular_action_counts_[epoch][log_.groups_by_epoch[epoch][author]];
    const auto idle_windows = static_cast<float>(now_ - state.latest_time) / static_cast<float>(log_.window);
    const auto category_count = static_cast<float>(log_.category_count);
    return {1,
            state.event_count == 0 ? 1.0F : 0.0F,
            std::log1p(state.event_count) / 3,
            std::log((category_counts_[author][action.category] * category_count + 1) / (state.event_count + 1)),
            state.event_count == 0 ? 0 : std::log1p(idle_windows) / 3,
            author_threads_.contains(make_pair_key(author, action.thread)) ? 1.0F : 0.0F,
            std::log1p(contact_count),
            contact_count > 0 ? compute_smoothed_rate(state.follows_contact_count, state.event_count) : 0,
            max_peer_conformity,
            member_count > 0 ? compute_smoothed_rate(state.follows_group_count, popular_action_count) : 0};
  }

 private:
  struct AuthorState {
    float event_count = 0, follows_contact_count = 0, follows_group_count = 0;
    Time latest_time = 0;
  };

  /// Returns the rate, shrunk towards 0 for small samples. The square root spreads out the mostly small values.
  static float compute_smoothed_rate(float count, float opportunity_count) {
    return 2 * std::sqrt(count / (opportunity_count + 2));
  }

  const ActionLog& log_;
  const Conformity& conformity_;
  JaggedArray<Index> repetitions_by_event_;
  std::vector<AuthorState> states_;
  FeatureMatrix category_counts_;
  std::vector<float> repetition_counts_;
  FeatureMatrix popular_action_counts_;  ///< By epoch and group.
  HashSet<std::uint64_t> author_threads_;
  Index next_event_ = 0;
  Time now_ = 0;
};

/// Returns (author, label) pairs: the author of each target event, matched with an author who wrote at about the same
/// time and never performed the action.
std::vector<std::pair<Index, Index>> draw_samples(const InteractionGraph& graph, const ActionLog& log,
                                                  const ActionSplit& split, Random& random) {
  HashSet<Index> used_authors{no_index};
  for (const Index event : log.events_by_action[split.action]) used_authors.insert(log.events[event].author);
  std::vector<std::pair<Index, Index>> samples;
  for (const Index event : split.target_events) {
    const Index comment = log.events[event].comment;
    const Index first =
        comment - std::min(negative_sampling_radius, comment - log.events[split.last_observed_event].comment - 1);
    const Index end = std::min(comment + negative_sampling_radius, graph.discussion.size());
    for (int attempt = 0; attempt < max_sampling_attempt_count; ++attempt) {
      const Index negative_author = graph.author[first + random.uniform_int(end - first)];
      if (!used_authors.insert(negative_author).second) continue;
      samples.insert(samples.end(), {{log.events[event].author, 1}, {negative_author, 0}});
      break;
    }
  }
  // This order is independent of the labels and keeps each group contiguous, so that partitioning cuts few edges.
  std::ranges::sort(
      samples, {}, [&](auto sample) { return make_pair_key(log.get_group(split.action, sample.first), sample.first); });
  return samples;
}

void add_samples(CrfGraph& graph, const ActionHistory& history, const ActionSplit& split,
                 std::span<const std::pair<Index, Index>> samples) {
  const Index first = graph.node_features.row_count();
  std::vector<Index> degree(samples.size());
  for (Index i = 0; i < samples.size(); ++i) {
    const auto [author, label] = samples[i];
    const auto row = history.compute_node_features(split, author);
    graph.node_features.values.insert(graph.node_features.values.end(), row.begin(), row.end());
    graph.labels.push_back(label);
    for (Index j = i; j-- > 0 && degree[i] < max_node_degree;) {
      const auto peer_conformity = degree[j] < max_node_degree
                                       ? history.get_peer_conformity(split.action, author, samples[j].first)
                                       : std::nullopt;
      if (!peer_conformity) continue;
      graph.edges.push_back({first + j, first + i});
      graph.edge_features.values.insert(
          graph.edge_features.values.end(),
          {1, std::max(*peer_conformity, *history.get_peer_conformity(split.action, samples[j].first, author))});
      ++degree[i], ++degree[j];
    }
  }
}

}  // namespace

Task<ConfluenceDataset> build_confluence_dataset(const InteractionGraph& graph, const ActionLog& log,
                                                 const Conformity& conformity, Index max_sample_count) {
  const CrfGraph empty_graph{{0, node_column_count}, {0, edge_column_count}};
  ConfluenceDataset result{empty_graph, empty_graph};
  const std::vector<ActionSplit> splits = sample_action_splits(log, max_sample_count);
  double target_count = 0, completed_count = 0;
  for (const ActionSplit& split : splits) target_count += split.target_events.size();
  ActionHistory history(log, conformity);
  Random random(1);
  for (const ActionSplit& split : splits) {
    history.advance_through(split.last_observed_event);
    add_samples(completed_count < 0.7 * target_count ? result.training : result.test, history, split,
                draw_samples(graph, log, split, random));
    completed_count += split.target_events.size();
    co_await Progress{"cases", completed_count / target_count};
  }
  co_return result;
}

CrfGraph remove_conformity_features(CrfGraph graph) {
  for (Index node = 0; node < graph.node_features.row_count(); ++node)
    std::ranges::fill(graph.node_features[node].subspan(base_node_column_count), 0);
  for (Index edge = 0; edge < graph.edge_features.row_count(); ++edge)
    std::ranges::fill(graph.edge_features[edge].subspan(base_edge_column_count), 0);
  return graph;
}

Task<ConfluenceMetrics> evaluate_confluence(const CrfGraph& test, std::span<const double> weights) {
  const std::vector<float> probabilities = co_await predict_crf_marginals(test, weights);
  ConfusionMatrix confusion(2);
  for (Index node = 0; node < probabilities.size(); ++node)
    confusion.add(test.labels[node], probabilities[node] > 0.5F);
  co_return {compute_roc_auc(probabilities, test.labels), confusion.accuracy(), confusion.macro_f1()};
}

}  // namespace bellwether
