#include "api/handlers/interaction.hpp"
#include "api/pagination.hpp"
#include "api/router.hpp"
#include "api/search_index.hpp"
#include "api/serializers/discussion.hpp"
#include "stance/stance_analysis.hpp"
#include "stance/stance_explanation.hpp"
#include "stance/stance_statistics.hpp"

namespace bellwether {

struct StanceLabelParam {
  Index author;
  std::string stance;  ///< Not an enum, because `for` is a keyword.

  bool operator==(const StanceLabelParam&) const = default;
};

struct FollowParam {
  Index follower, followed;

  bool operator==(const FollowParam&) const = default;
};

struct StanceQuery {
  std::vector<StanceLabelParam> labels;
  std::vector<FollowParam> follows;
  bool mutual_only;
  StanceMethod method;
  bool allow_unsupervised;

  bool operator==(const StanceQuery&) const = default;
};

struct StanceQueryParams {
  StanceQuery query;
};

enum class StanceSortColumn : std::uint8_t { comments, stance, confidence };

struct AuthorStanceQuery {
  StanceQuery stance_query;
  std::string search;
  StanceSortColumn sort;
  bool descending;
};

struct QueryAuthorStancesParams {
  AuthorStanceQuery query;
  Index offset, count;
};

struct ExplainStanceParams {
  StanceQuery query;
  Index author;
};

struct SelectAuthorsToLabelParams {
  StanceQuery query;
  std::vector<Index> skipped;
  Index count;
};

struct GetAuthorSamplesParams {
  std::vector<Index> authors;
};

struct StanceCache {
  std::shared_ptr<const StanceFeatures> features;
  StanceQuery query;  ///< The query that produced `result`.
  std::shared_ptr<const StanceAnalysis> result;
};

namespace {

constexpr Index max_stance_leader_count = 3, max_stance_keyword_count = 8, max_bridge_author_count = 10;
constexpr Index max_stance_contribution_count = 6, max_sample_comment_count = 4;
constexpr std::size_t max_evidence_comment_bytes = 600;

Index parse_stance(const std::string& name) {
  if (name != "for" && name != "against") throw_invalid_param("query.labels[].stance", R"("for" or "against")", name);
  return name == "for" ? stance_for : stance_against;
}

Json serialize_stance(Index stance) {
  return stance == no_index ? Json() : Json(stance == stance_for ? "for" : "against");
}

std::string get_contact_kind_name(Index kind) { return get_enum_name(static_cast<ContactKind>(kind)); }

StanceOptions parse_stance_options(const StanceQuery& query, Index author_count) {
  StanceOptions options{.labels = std::vector<Index>(author_count, no_index),
                        .mutual_only = query.mutual_only,
                        .method = query.method,
                        .allow_unsupervised = query.allow_unsupervised};
  for (const auto& [author, stance] : query.labels)
    options.labels[check_index("query.labels[].author", author, author_count)] = parse_stance(stance);
  for (const auto& [follower, followed] : query.follows)
    options.follows.push_back({check_index("query.follows[].follower", follower, author_count),
                               check_index("query.follows[].followed", followed, author_count)});
  return options;
}

Task<std::shared_ptr<const StanceFeatures>> get_stance_features(const LanguageData& language_data, Snapshot& snapshot) {
  std::shared_ptr<const StanceFeatures>& features = snapshot.stance_cache.get().features;
  if (!features)
    features = std::make_shared<StanceFeatures>(co_await extract_stance_features(language_data, *snapshot.analysis));
  co_return features;
}

Task<std::shared_ptr<const StanceAnalysis>> get_stance_analysis(const LanguageData& language_data, Snapshot& snapshot,
                                                                const StanceQuery& query) {
  StanceCache& cache = snapshot.stance_cache.get();
  if (cache.result && cache.query == query) co_return cache.result;
  StanceOptions options = parse_stance_options(query, snapshot.analysis->discussion->author_count());
  auto features = co_await get_stance_features(language_data, snapshot);
  cache.result = std::make_shared<StanceAnalysis>(
      co_await analyze_stances(*snapshot.analysis, std::move(features), std::move(options)));
  cache.query = query;
  co_return cache.result;
}

Json serialize_author_stance(const Snapshot& snapshot, const StanceAnalysis& result, Index author) {
  const bool has_estimates = result.has_estimates();
  return {{"author", serialize_author(snapshot, author)},
          {"stance", serialize_stance(has_estimates ? result.estimates.get_stance(author) : no_index)},
          {"isConfident", has_estimates && result.estimates.get_confident_stance(author) != no_index},
          {"probabilityFor", has_estimates ? result.estimates.get_probability_for(author) : 0.5},
          {"isLabeled", has_estimates && result.estimates.labels[author] != no_index},
          {"commentCount", result.features->phrases.comments_by_author[author].size()}};
}

Json serialize_stance_group(const Snapshot& snapshot, const StanceGroup& group) {
  Json leaders = Json::array();
  for (const ScoreEntry& leader : group.leaders) leaders.push_back(serialize_author(snapshot, leader.subject));
  return {{"authorCount", group.author_count},
          {"commentCount", group.comment_count},
          {"scoreShare", group.score_share},
          {"leaders", std::move(leaders)}};
}

Json serialize_stance_groups(const Snapshot& snapshot, std::span<const Index> stances, Index period) {
  const auto [for_group, against_group, unsure_group] =
      summarize_stance_groups(*snapshot.analysis, stances, period, max_stance_leader_count);
  return {{"for", serialize_stance_group(snapshot, for_group)},
          {"against", serialize_stance_group(snapshot, against_group)},
          {"unsure", serialize_stance_group(snapshot, unsure_group)}};
}

Json serialize_stance_keywords(const Snapshot& snapshot, const AuthorPhrases& phrases, std::span<const Index> stances,
                               Index stance) {
  Json keywords = Json::array();
  for (const Index term : extract_stance_keywords(phrases, snapshot.analysis->corpus->vocabulary, stances, stance))
    if (keywords.size() < max_stance_keyword_count && !snapshot.presenter.is_term_hidden(term))
      keywords.push_back(snapshot.presenter.get_term_text(term));
  return keywords;
}

Json serialize_homophily(const Homophily& homophily) {
  return {{"linkCount", homophily.link_count},
          {"sameIfLinked", homophily.same_if_linked},
          {"sameByChance", homophily.same_by_chance},
          {"linkedIfSame", homophily.linked_if_same},
          {"linkedIfDifferent", homophily.linked_if_different}};
}

/// Serializes the statistics of all contacts, followed by those of each contact kind that occurs.
Json serialize_link_statistics(const StanceAnalysis& result, std::span<const Index> stances) {
  Json links = Json::array();
  const auto add_kind = [&](Index kind) {
    const Homophily homophily = measure_homophily(result.contacts, stances, kind);
    if (kind != no_index && homophily.link_count == 0) return;
    links.push_back(
        {{"kind", kind == no_index ? "any" : get_contact_kind_name(kind)},
         {"coupling", kind == no_index ? Json() : Json(result.estimates.couplings[kind])},
         {"allAuthors", serialize_homophily(homophily)},
         {"labeledAuthors", serialize_homophily(measure_homophily(result.contacts, result.estimates.labels, kind))}});
  };
  add_kind(no_index);
  for (Index kind = 0; kind < contact_kind_count; ++kind) add_kind(kind);
  return links;
}

Task<Json> serialize_stance_summary(const Snapshot& snapshot, const StanceAnalysis& result) {
  const std::vector<Index> stances = result.get_confident_stances();
  Json periods = Json::array(), bridges = Json::array();
  for (Index period = 0; period < snapshot.analysis->periods->size(); ++period) {
    co_await Progress{};
    periods.push_back(serialize_stance_groups(snapshot, stances, period));
  }
  for (const BridgeAuthor& bridge : find_bridge_authors(result.contacts, stances, max_bridge_author_count))
    bridges.push_back({{"author", serialize_author(snapshot, bridge.author)},
                       {"stance", serialize_stance(stances[bridge.author])},
                       {"opponentCount", bridge.opponent_count},
                       {"allyCount", bridge.ally_count},
                       {"agreeCount", bridge.agree_count},
                       {"disagreeCount", bridge.disagree_count}});
  const AuthorPhrases& phrases = result.features->phrases;
  co_return {{"overall", serialize_stance_groups(snapshot, stances, no_index)},
             {"periods", std::move(periods)},
             {"keywords",
              {{"for", serialize_stance_keywords(snapshot, phrases, stances, stance_for)},
               {"against", serialize_stance_keywords(snapshot, phrases, stances, stance_against)}}},
             {"bridges", std::move(bridges)},
             {"links", serialize_link_statistics(result, stances)}};
}

Json serialize_phrase_contributions(const Snapshot& snapshot, const AuthorPhrases& phrases,
                                    std::span<const StanceContribution> contributions) {
  const Presenter& presenter = snapshot.presenter;
  Json list = Json::array();
  for (const auto& [phrase, value] : contributions) {
    const auto [first_term, second_term] = phrases.phrases[phrase];
    if (presenter.is_term_hidden(first_term) || (second_term != no_index && presenter.is_term_hidden(second_term)))
      continue;
    const bool is_chinese = snapshot.analysis->corpus->vocabulary.kind(first_term) == TermKind::han;
    const std::string suffix =
        second_term == no_index ? "" : (is_chinese ? "" : " ") + presenter.get_term_text(second_term);
    list.push_back({{"text", presenter.get_term_text(first_term) + suffix}, {"value", value}});
  }
  return list;
}

Json serialize_contact_contribution(const Snapshot& snapshot, const StanceAnalysis& result,
                                    StanceContribution contribution) {
  const Contact& contact = result.contacts[contribution.index / 2];
  const Index other_author = contact.authors[1 - contribution.index % 2];
  Json kinds = Json::array();
  for (Index kind = 0; kind < contact_kind_count; ++kind)
    if (const Index count = contact.count_interactions(kind); count > 0)
      kinds.push_back({{"kind", get_contact_kind_name(kind)}, {"count", count}});
  return {{"author", serialize_author(snapshot, other_author)},
          {"stance", serialize_stance(result.estimates.get_stance(other_author))},
          {"value", 2 * contribution.value},
          {"kinds", std::move(kinds)}};
}

Task<Json> handle_infer_stances(Session& session, StanceQueryParams params) {
  const auto snapshot = session.get_snapshot();
  const DataCoverage coverage = get_data_coverage(*snapshot->analysis);
  if (!coverage.has_authors) co_return serialize_unavailable(MissingData::no_authors);
  const auto result = co_await get_stance_analysis(session.language_data, *snapshot, params.query);
  if (result->partition && !result->has_estimates() && !coverage.has_replies)
    co_return serialize_unavailable(MissingData::no_replies);
  Json reply{{"partitionTest", nullptr}, {"labelTest", nullptr}, {"summary", nullptr}};
  if (const auto& partition = result->partition)
    reply["partitionTest"] = {{"outcome", get_enum_name(partition->outcome)},
                              {"disputeCount", partition->dispute_count},
                              {"effect", serialize_effect(partition->effect)}};
  else
    reply["labelTest"] = {
        {"labelCount", std::ranges::count_if(result->labels, [](Index label) { return label != no_index; })},
        {"effect", serialize_effect(estimate_label_accuracy(result->estimates))}};
  if (result->has_estimates()) reply["summary"] = co_await serialize_stance_summary(*snapshot, *result);
  co_return reply;
}

double get_stance_sort_key(const StanceAnalysis& result, StanceSortColumn column, Index author) {
  if (column == StanceSortColumn::comments)
    return static_cast<double>(result.features->phrases.comments_by_author[author].size());
  const double polarity = result.has_estimates() ? result.estimates.get_polarity(author) : 0;
  return column == StanceSortColumn::stance ? -polarity : std::abs(polarity);
}

Task<Json> handle_list_author_stances(Session& session, StanceQueryParams params) {
  const auto snapshot = session.get_snapshot();
  const auto result = co_await get_stance_analysis(session.language_data, *snapshot, params.query);
  std::vector<Index> authors(result->labels.size());
  std::iota(authors.begin(), authors.end(), 0);
  sort_rows(
      authors, [&](Index author) { return get_stance_sort_key(*result, StanceSortColumn::comments, author); }, true);
  Json list = Json::array();
  for (const Index author : authors) {
    list.push_back(serialize_author_stance(*snapshot, *result, author));
    if (list.size() % 1024 == 0) co_await Progress{};
  }
  co_return list;
}

Task<Json> handle_query_author_stances(Session& session, QueryAuthorStancesParams params) {
  const auto snapshot = session.get_snapshot();
  const auto result = co_await get_stance_analysis(session.language_data, *snapshot, params.query.stance_query);
  const SearchQuery search(session.language_data, params.query.search);
  const SearchColumn* names = nullptr;
  if (!search.empty()) names = co_await get_name_search_column(session.language_data, *snapshot);
  std::vector<Index> authors;
  for (Index author = 0; author < result->labels.size(); ++author)
    if (!names || search.matches((*names)[author])) authors.push_back(author);
  sort_rows(
      authors, [&](Index author) { return get_stance_sort_key(*result, params.query.sort, author); },
      params.query.descending);
  co_return serialize_page(authors, params.offset, params.count,
                           [&](Index author) { return serialize_author_stance(*snapshot, *result, author); });
}

Task<Json> handle_explain_stance(Session& session, ExplainStanceParams params) {
  const auto snapshot = session.get_snapshot();
  const Index author = check_index("author", params.author, snapshot->analysis->discussion->author_count());
  const auto result = co_await get_stance_analysis(session.language_data, *snapshot, params.query);
  if (!result->has_estimates()) co_return nullptr;
  const StanceEstimates& estimates = result->estimates;
  const StanceExplanation explanation =
      explain_stance(result->get_inputs(), estimates, author, max_stance_contribution_count);
  Json comments = Json::array(), contacts = Json::array();
  for (const StanceContribution& contribution : explanation.comments)
    comments.push_back(serialize_comment(*snapshot, contribution.index, max_evidence_comment_bytes));
  for (const StanceContribution& contribution : explanation.endpoints)
    contacts.push_back(serialize_contact_contribution(*snapshot, *result, contribution));
  Json reply = serialize_author_stance(*snapshot, *result, author);
  // The core's evidence is in half log odds, and the protocol's in log odds.
  reply.update({{"textEvidence", 2 * estimates.text_evidence[author]},
                {"contactEvidence", 2 * (estimates.evidence[author] - estimates.text_evidence[author])},
                {"phrases", serialize_phrase_contributions(*snapshot, result->features->phrases, explanation.phrases)},
                {"comments", std::move(comments)},
                {"contacts", std::move(contacts)}});
  co_return reply;
}

Task<Json> handle_cross_validate_stance_methods(Session& session, StanceQueryParams params) {
  const auto snapshot = session.get_snapshot();
  const auto result = co_await get_stance_analysis(session.language_data, *snapshot, params.query);
  validate_stance_labels(result->labels);
  Json scores = Json::array();
  for (const StanceMethod method : magic_enum::enum_values<StanceMethod>()) {
    const ConfusionMatrix confusion = co_await cross_validate_stances(result->get_inputs(), result->labels, method);
    scores.push_back({{"method", get_enum_name(method)}, {"balancedAccuracy", confusion.balanced_accuracy()}});
  }
  co_return scores;
}

Task<Json> handle_select_authors_to_label(Session& session, SelectAuthorsToLabelParams params) {
  const auto snapshot = session.get_snapshot();
  const auto result = co_await get_stance_analysis(session.language_data, *snapshot, params.query);
  co_return select_authors_to_label(result->get_inputs(), result->partition ? nullptr : &result->estimates,
                                    result->labels, params.skipped, params.count);
}

Task<Json> handle_get_author_samples(Session& session, GetAuthorSamplesParams params) {
  const auto snapshot = session.get_snapshot();
  check_indexes("authors", params.authors, snapshot->analysis->discussion->author_count());
  const auto features = co_await get_stance_features(session.language_data, *snapshot);
  Json samples = Json::array();
  for (const Index author : params.authors) {
    Json comments = Json::array();
    for (const Index comment :
         select_sample_comments(features->phrases, features->quotations, author, max_sample_comment_count))
      comments.push_back(serialize_comment(*snapshot, comment));
    samples.push_back({{"author", serialize_author(*snapshot, author)},
                       {"commentCount", features->phrases.comments_by_author[author].size()},
                       {"comments", std::move(comments)}});
  }
  co_return samples;
}

}  // namespace

Routes get_stance_routes() {
  return {make_route<handle_infer_stances>("inferStances"),
          make_route<handle_list_author_stances>("listAuthorStances"),
          make_route<handle_query_author_stances>("queryAuthorStances"),
          make_route<handle_explain_stance>("explainStance"),
          make_route<handle_cross_validate_stance_methods>("crossValidateStanceMethods"),
          make_route<handle_select_authors_to_label>("selectAuthorsToLabel"),
          make_route<handle_get_author_samples>("getAuthorSamples")};
}

}  // namespace bellwether
