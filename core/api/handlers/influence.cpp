#include "influence/influence.hpp"

#include "api/handlers/interaction.hpp"
#include "api/router.hpp"
#include "api/search_index.hpp"
#include "api/serializers/discussion.hpp"
#include "influence/bereavement.hpp"
#include "influence/leader_search.hpp"

namespace bellwether {

struct MeasureInfluenceParams {
  std::optional<Index> limit;
};

struct ListInfluenceThreadsParams {
  std::optional<Index> limit, author;
  bool bereavement_only;
};

struct SearchAuthorsParams {
  std::optional<Index> limit;
  std::string search;
};

struct PredictLeadersParams {
  std::optional<Index> limit;
  std::vector<Index> known_leaders;
};

struct InfluenceCache {
  std::shared_ptr<const Influence> influence;
  std::shared_ptr<const AuthorFeatures> author_features;
};

namespace {

Task<std::shared_ptr<const Influence>> get_influence(const LanguageData& language_data, Snapshot& snapshot) {
  auto& cached = snapshot.influence_cache.get().influence;
  if (cached) co_return cached;
  const BereavementDetector detector(language_data, *snapshot.analysis->corpus);
  const auto mentions_death = [&](Index comment) { return detector.mentions_death(comment); };
  co_return cached = std::make_shared<Influence>(
      co_await measure_influence(get_interaction_graph(snapshot), *snapshot.analysis->sentiment, mentions_death));
}

Task<std::shared_ptr<const AuthorFeatures>> get_author_features(const LanguageData& language_data, Snapshot& snapshot) {
  auto& cached = snapshot.influence_cache.get().author_features;
  const Analysis& analysis = *snapshot.analysis;
  if (!cached)
    cached = std::make_shared<AuthorFeatures>(co_await compute_author_features(
        language_data, get_interaction_graph(snapshot), *analysis.corpus, *analysis.lexicon));
  co_return cached;
}

/// Serializes an `InfluentialAuthors` for the first of `authors`, or null if there are none.
Json serialize_influential_authors(const Snapshot& snapshot, std::span<const AuthorInfluence> authors,
                                   DirectionalInfluence AuthorInfluence::* polarity) {
  if (authors.empty()) return nullptr;
  const DirectionalInfluence& direction = authors.front().*polarity;
  return {{"author", serialize_author(snapshot, authors.front().author)},
          {"authorCount", authors.size()},
          {"responseCount", direction.response_count},
          {"influentialCount", direction.influential_count},
          {"effect", serialize_effect(direction.effect)}};
}

Task<Json> handle_measure_influence(Session& session, MeasureInfluenceParams params) {
  const auto snapshot = session.get_snapshot();
  const DataCoverage coverage = get_data_coverage(*snapshot->analysis);
  if (!coverage.has_authors) co_return serialize_unavailable(MissingData::no_authors);
  const auto influence = co_await get_influence(session.language_data, *snapshot);
  const std::vector<FollowUp>& follow_ups = influence->follow_ups;
  if (follow_ups.empty() && !coverage.has_replies) co_return serialize_unavailable(MissingData::no_replies);
  if (follow_ups.empty())
    co_return serialize_unavailable(influence->conversation_count ? "no_returns" : "no_conversations");
  Json authors = Json::array();
  for (const AuthorInfluence& entry :
       std::span(influence->authors).first(apply_limit(params.limit, influence->authors.size())))
    authors.push_back({{"author", serialize_author(*snapshot, entry.author)},
                       {"responseCount", entry.response_count},
                       {"positiveCount", entry.positive.influential_count},
                       {"negativeCount", entry.negative.influential_count},
                       {"influentialCount", entry.influential_count()},
                       {"influentialRate", 1.0 * entry.influential_count() / entry.response_count},
                       {"expectedCount", entry.expected_count()},
                       {"expectedRate", entry.expected_count() / entry.response_count},
                       {"isSignificant", entry.is_significant()},
                       {"isPositiveSignificant", entry.positive.effect.is_substantial()},
                       {"isNegativeSignificant", entry.negative.effect.is_substantial()}});
  const InfluenceFinding finding = get_influence_finding(*influence);
  co_return {{"conversationCount", influence->conversation_count},
             {"followUpCount", follow_ups.size()},
             {"increaseCount", std::ranges::count(follow_ups, 1, &FollowUp::sentiment_change)},
             {"decreaseCount", std::ranges::count(follow_ups, -1, &FollowUp::sentiment_change)},
             {"bereavementCount", std::ranges::count(follow_ups, true, &FollowUp::mentions_death)},
             {"responseCount", influence->responses.size()},
             {"polarResponseCount", influence->polar_response_count},
             {"test", serialize_permutation_test(influence->test)},
             {"effect", serialize_effect(influence->effect)},
             {"positiveAuthors",
              serialize_influential_authors(*snapshot, finding.positive_authors, &AuthorInfluence::positive)},
             {"negativeAuthors",
              serialize_influential_authors(*snapshot, finding.negative_authors, &AuthorInfluence::negative)},
             {"authors", std::move(authors)}};
}

Task<Json> handle_list_influence_threads(Session& session, ListInfluenceThreadsParams params) {
  const auto snapshot = session.get_snapshot();
  const Index author = check_index("author", params.author, snapshot->analysis->discussion->author_count());
  const auto influence = co_await get_influence(session.language_data, *snapshot);
  std::vector<Response> responses = select_responses(*influence, author, params.bereavement_only);
  responses.resize(apply_limit(params.limit, responses.size()));
  Json threads = Json::array();
  for (const Response& response : responses) {
    const FollowUp& follow_up = influence->follow_ups[response.follow_up];
    threads.push_back({{"initial", serialize_comment(*snapshot, follow_up.initial_comment)},
                       {"reply", serialize_comment(*snapshot, response.comment)},
                       {"followUp", serialize_comment(*snapshot, follow_up.follow_up_comment)},
                       {"sentimentChange", follow_up.sentiment_change},
                       {"mentionsDeath", follow_up.mentions_death}});
    if (threads.size() % 256 == 0) co_await Progress{};
  }
  co_return threads;
}

Task<Json> handle_get_author_features(Session& session) {
  const auto snapshot = session.get_snapshot();
  const auto features = co_await get_author_features(session.language_data, *snapshot);
  Json authors = Json::array();
  for (const Index author : features->authors) authors.push_back(serialize_author(*snapshot, author));
  co_return {{"names", features->names},
             {"authors", std::move(authors)},
             {"values", serialize_typed_array(features->matrix.values)}};
}

Task<Json> handle_search_authors(Session& session, SearchAuthorsParams params) {
  const auto snapshot = session.get_snapshot();
  const SearchQuery search(session.language_data, params.search);
  const SearchColumn* names = nullptr;
  if (!search.empty()) names = co_await get_name_search_column(session.language_data, *snapshot);
  const auto ranking = snapshot->analysis->get_ranking(no_index);
  const std::size_t limit = apply_limit(params.limit, ranking->authors.size());
  Json authors = Json::array();
  for (const ScoreEntry& entry : ranking->authors) {
    if (authors.size() == limit) break;
    if (!names || search.matches((*names)[entry.subject]))
      authors.push_back(serialize_author(*snapshot, entry.subject));
  }
  co_return authors;
}

Task<Json> handle_predict_leaders(Session& session, PredictLeadersParams params) {
  const auto snapshot = session.get_snapshot();
  if (!get_data_coverage(*snapshot->analysis).has_authors) co_return serialize_unavailable(MissingData::no_authors);
  const auto features = co_await get_author_features(session.language_data, *snapshot);
  const auto search = co_await search_for_leaders(*snapshot->analysis, *features, params.known_leaders);
  if (!search) co_return serialize_unavailable(search.error());

  Json methods = Json::array(), candidates = Json::array();
  for (const LeaderClassifier classifier : magic_enum::enum_values<LeaderClassifier>())
    methods.push_back({{"method", get_enum_name(classifier)}, {"recalls", search->classifier_recalls[classifier]}});
  methods.push_back({{"method", "commentCount"}, {"recalls", search->comment_count_recalls}});
  methods.push_back({{"method", "rank"}, {"recalls", search->rank_recalls}});
  for (const LeaderCandidate& candidate :
       std::span(search->candidates).first(apply_limit(params.limit, search->candidates.size())))
    candidates.push_back({{"author", serialize_author(*snapshot, candidate.author)},
                          {"score", candidate.score},
                          {"commentCount", candidate.comment_count},
                          {"rank", serialize_index(candidate.rank)}});
  co_return {{"knownCount", search->known_count}, {"authorCount", search->author_count},
             {"foldCount", search->fold_count},   {"kValues", search->k_values},
             {"methods", std::move(methods)},     {"candidates", std::move(candidates)}};
}

}  // namespace

Routes get_influence_routes() {
  return {make_route<handle_measure_influence>("measureInfluence"),
          make_route<handle_list_influence_threads>("listInfluenceThreads"),
          make_route<handle_get_author_features>("getAuthorFeatures"),
          make_route<handle_search_authors>("searchAuthors"), make_route<handle_predict_leaders>("predictLeaders")};
}

}  // namespace bellwether
