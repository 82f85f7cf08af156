#include "api/handlers/interaction.hpp"
#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "conformity/confluence.hpp"

namespace bellwether {

enum class ActionKind : std::uint8_t { sentiment, emotion, labels, thread, stance };

struct AuthorStanceParam {
  Index author, stance;

  bool operator==(const AuthorStanceParam&) const = default;
};

struct ConformityOptions {
  std::optional<ActionKind> action_kind;
  std::optional<std::vector<AuthorStanceParam>> stances;
  std::optional<double> window_hours;

  bool operator==(const ConformityOptions&) const = default;
};

struct MeasureConformityParams {
  ConformityOptions options;
  std::optional<Index> limit;
};

struct ListRepetitionsParams {
  ConformityOptions options;
  std::optional<Index> limit;
  Index leader, follower;
};

struct ConfluenceParams {
  ConformityOptions options;
};

struct TrainConfluenceParams {
  ConformityOptions options;
  bool use_conformity;
};

struct EvaluateConfluenceParams {
  ConformityOptions options;
  std::vector<double> weights;
};

/// Everything derived from one value of `ConformityOptions`.
struct ConformityResults {
  ActionLog log;
  Conformity conformity;
  ConfluenceDataset dataset;
};

struct ConformityCache {
  ConformityOptions options;  ///< The options that produced `results`.
  std::shared_ptr<const ConformityResults> results;
};

namespace {

/// Returns each comment's action category under `options`, or `no_index` for a comment without one.
Task<std::vector<Index>> get_action_categories(const LanguageData& language_data, Snapshot& snapshot,
                                               const ConformityOptions& options) {
  const Discussion& discussion = *snapshot.analysis->discussion;
  const ActionKind kind = options.action_kind.value_or(ActionKind::sentiment);
  if (kind == ActionKind::thread) co_return std::vector<Index>(discussion.size());
  // Each mood source is also an action kind of the same name.
  if (const auto source = magic_enum::enum_cast<MoodSource>(magic_enum::enum_name(kind)))
    co_return (co_await get_mood_labels(language_data, snapshot, *source))->by_comment;

  if (!options.stances) throw_invalid_param("options.stances", R"(an array if "actionKind" is "stance")", nullptr);
  std::vector<Index> stance_by_author(discussion.author_count(), no_index), categories;
  for (const auto& [author, stance] : *options.stances)
    stance_by_author[check_index("options.stances[].author", author, stance_by_author.size())] =
        check_index("options.stances[].stance", stance, max_mood_count);
  for (const Index author : discussion.author)
    categories.push_back(author == no_index ? no_index : stance_by_author[author]);
  co_return categories;
}

std::optional<Time> parse_repetition_window(std::optional<double> hours) {
  if (!hours) return std::nullopt;
  if (*hours < 0.001 || *hours > 1e6)
    throw_invalid_param("options.windowHours", "a number in [0.001, 1000000]", *hours);
  return static_cast<Time>(*hours * ms_per_hour);
}

Task<std::shared_ptr<const ConformityResults>> get_conformity_results(const LanguageData& language_data,
                                                                      Snapshot& snapshot,
                                                                      const ConformityOptions& options) {
  ConformityCache& cache = snapshot.conformity_cache.get();
  if (cache.results && cache.options == options) co_return cache.results;
  const std::optional<Time> window = parse_repetition_window(options.window_hours);
  const std::vector<Index> categories = co_await get_action_categories(language_data, snapshot, options);
  const InteractionGraph& graph = get_interaction_graph(snapshot);
  const auto results = std::make_shared<ConformityResults>();
  results->log = co_await build_action_log(graph, categories, window, find_opponent_pairs(*snapshot.analysis));
  results->conformity = co_await measure_conformity(results->log);
  results->dataset = co_await build_confluence_dataset(graph, results->log, results->conformity);
  cache = {options, results};
  co_return results;
}

Json serialize_conformity_test(const ConformityTest& test) {
  if (test.opportunity_count == 0) return nullptr;
  Json json = serialize_permutation_test(test, test.opportunity_count);
  json["count"] = test.observed;
  json["effect"] = serialize_effect(test.get_effect());
  return json;
}

Json serialize_repetition_counts(const RepetitionCounts& counts) {
  if (counts.opportunity_count == 0) return nullptr;
  return {{"count", counts.count},
          {"opportunityCount", counts.opportunity_count},
          {"expectedCount", counts.expected_count}};
}

Task<Json> handle_measure_conformity(Session& session, MeasureConformityParams params) {
  const auto snapshot = session.get_snapshot();
  const DataCoverage coverage = get_data_coverage(*snapshot->analysis);
  if (!coverage.has_authors) co_return serialize_unavailable(MissingData::no_authors);
  if (!coverage.has_times) co_return serialize_unavailable(MissingData::no_times);
  const auto results = co_await get_conformity_results(session.language_data, *snapshot, params.options);
  const ActionLog& log = results->log;
  const Conformity& conformity = results->conformity;
  if (log.contacts.empty() && !coverage.has_replies) co_return serialize_unavailable(MissingData::no_replies);
  if (const auto reason = check_conformity_availability(log, conformity)) co_return serialize_unavailable(*reason);

  const auto select_top = [&](std::span<const RepetitionCounts> counts) {
    std::vector<Index> order = rank_by_excess_repetitions(counts);
    order.resize(apply_limit(params.limit, order.size()));
    return order;
  };
  Json authors = Json::array(), pairs = Json::array();
  for (const Index author : select_top(conformity.individual_by_author))
    authors.push_back({{"author", serialize_author(*snapshot, author)},
                       {"individual", serialize_repetition_counts(conformity.individual_by_author[author])},
                       {"group", serialize_repetition_counts(conformity.group_by_author[author])}});
  for (const Index directed_edge : select_top(conformity.peer_by_directed_edge)) {
    const auto [leader, follower] = log.get_leader_and_follower(directed_edge);
    pairs.push_back({{"leader", serialize_author(*snapshot, leader)},
                     {"follower", serialize_author(*snapshot, follower)},
                     {"peer", serialize_repetition_counts(conformity.peer_by_directed_edge[directed_edge])}});
    if (pairs.size() % 1024 == 0) co_await Progress{};
  }
  co_return {{"eventCount", log.events.size()},
             {"contactCount", log.contacts.size()},
             {"windowHours", 1.0 * log.window / ms_per_hour},
             {"decisiveKind", get_enum_name(select_decisive_kind(conformity))},
             {"individual", serialize_conformity_test(conformity.individual)},
             {"peer", serialize_conformity_test(conformity.peer)},
             {"group", serialize_conformity_test(conformity.group)},
             {"authors", std::move(authors)},
             {"pairs", std::move(pairs)}};
}

Task<Json> handle_list_repetitions(Session& session, ListRepetitionsParams params) {
  const auto snapshot = session.get_snapshot();
  const auto results = co_await get_conformity_results(session.language_data, *snapshot, params.options);
  const ActionLog& log = results->log;
  const std::pair requested(check_index("leader", params.leader, log.author_count),
                            check_index("follower", params.follower, log.author_count));
  const std::vector<Repetition>& repetitions = results->conformity.repetitions.pairs;
  const std::size_t limit = apply_limit(params.limit, repetitions.size());
  Json list = Json::array();
  for (const Repetition& repetition : repetitions)
    if (list.size() < limit && log.get_leader_and_follower(repetition.directed_edge) == requested)
      list.push_back({{"earlier", serialize_comment(*snapshot, log.events[repetition.earlier_event].comment)},
                      {"later", serialize_comment(*snapshot, log.events[repetition.later_event].comment)}});
  co_return list;
}

Task<Json> handle_get_confluence_size(Session& session, ConfluenceParams params) {
  const auto snapshot = session.get_snapshot();
  const auto results = co_await get_conformity_results(session.language_data, *snapshot, params.options);
  const ConfluenceDataset& dataset = results->dataset;
  if (!dataset.has_enough_samples()) co_return serialize_unavailable("few_cases");
  co_return {{"trainingSampleCount", dataset.training.node_features.row_count()},
             {"testSampleCount", dataset.test.node_features.row_count()},
             {"edgeCount", dataset.training.edges.size()}};
}

Task<Json> handle_train_confluence(Session& session, TrainConfluenceParams params) {
  const auto snapshot = session.get_snapshot();
  const auto results = co_await get_conformity_results(session.language_data, *snapshot, params.options);
  const CrfGraph& training = results->dataset.training;
  const CrfGraph graph = params.use_conformity ? training : remove_conformity_features(training);
  co_return co_await train_crf({&graph, 1});
}

Task<Json> handle_evaluate_confluence(Session& session, EvaluateConfluenceParams params) {
  const auto snapshot = session.get_snapshot();
  const auto results = co_await get_conformity_results(session.language_data, *snapshot, params.options);
  const ConfluenceMetrics metrics = co_await evaluate_confluence(results->dataset.test, params.weights);
  co_return {{"rocAuc", metrics.roc_auc}, {"accuracy", metrics.accuracy}, {"macroF1", metrics.macro_f1}};
}

Task<Json> handle_partition_confluence_graph(Session& session, ConfluenceParams params) {
  const auto snapshot = session.get_snapshot();
  const auto results = co_await get_conformity_results(session.language_data, *snapshot, params.options);
  const CrfGraph& training = results->dataset.training;
  Json partitions = Json::array();
  std::size_t cut_edge_count = training.edges.size();
  for (const CrfGraph& partition : partition_crf_graph(training, confluence_partition_count)) {
    partitions.push_back(serialize_typed_array(serialize_crf_graph(partition)));
    cut_edge_count -= partition.edges.size();
  }
  co_return {{"cutEdgeCount", cut_edge_count},
             {"weightCount", training.weight_count()},
             {"partitions", std::move(partitions)}};
}

}  // namespace

Routes get_conformity_routes() {
  return {make_route<handle_measure_conformity>("measureConformity"),
          make_route<handle_list_repetitions>("listRepetitions"),
          make_route<handle_get_confluence_size>("getConfluenceSize"),
          make_route<handle_train_confluence>("trainConfluence"),
          make_route<handle_evaluate_confluence>("evaluateConfluence"),
          make_route<handle_partition_confluence_graph>("partitionConfluenceGraph")};
}

}  // namespace bellwether
