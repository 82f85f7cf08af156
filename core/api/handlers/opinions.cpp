#include "opinions/opinions.hpp"

#include <array>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "opinions/opinion_edits.hpp"
#include "queries/group_comparison.hpp"
#include "queries/keywords.hpp"
#include "queries/thread_overview.hpp"

namespace bellwether {

struct GetOpinionsParams {
  std::vector<OpinionEdit> edits;
  std::optional<Index> limit;
};

struct GetCommentOpinionsParams {
  std::vector<OpinionEdit> edits;
};

struct CompareGroupsParams {
  std::vector<OpinionEdit> edits;
  Index attribute;
  Index leader_limit;
};

struct GetThreadOverviewsParams {
  std::vector<OpinionEdit> edits;
  Index limit;
};

struct GetOpinionCommentsParams {
  std::vector<OpinionEdit> edits;
  Index opinion;
  Index offset;
  Index limit;
};

/// The grouping before edits, and the opinions under the most recently requested edits.
struct OpinionCache {
  std::shared_ptr<const OpinionGroups> groups;
  std::vector<OpinionEdit> edits;
  std::shared_ptr<const Opinions> opinions;
};

namespace {

Task<std::shared_ptr<const Opinions>> get_cached_opinions(const Session& session, Snapshot& snapshot,
                                                          const std::vector<OpinionEdit>& edits) {
  const Analysis& analysis = *snapshot.analysis;
  for (const OpinionEdit& edit : edits) {
    check_index("edits.comment", edit.comment, analysis.discussion->size());
    check_index("edits.target", edit.target, analysis.discussion->size());
  }
  OpinionCache& cache = snapshot.opinion_cache.get();
  if (cache.opinions && cache.edits == edits) co_return cache.opinions;
  if (!cache.groups)
    cache.groups = std::make_shared<OpinionGroups>(co_await group_opinions(session.language_data, analysis));
  const OpinionGroups edited = co_await apply_opinion_edits(session.language_data, analysis, *cache.groups, edits);
  cache.opinions = std::make_shared<Opinions>(co_await describe_opinions(session.language_data, analysis, edited));
  cache.edits = edits;
  co_return cache.opinions;
}

Json serialize_opinion_leaders(const Snapshot& snapshot, std::span<const OpinionLeader> leaders) {
  Json list = Json::array();
  for (const auto& [author, score, share] : leaders)
    list.push_back({{"author", serialize_author(snapshot, author)}, {"score", score}, {"share", share}});
  return list;
}

Json serialize_expected_responders(const ExpectedResponders& responders) {
  return {{"agree", responders.agree}, {"neutral", responders.neutral}, {"disagree", responders.disagree}};
}

Json serialize_comment_list(const Snapshot& snapshot, std::span<const Index> comments, std::size_t limit) {
  Json list = Json::array();
  for (const Index comment : comments.first(std::min(comments.size(), limit)))
    list.push_back(serialize_comment(snapshot, comment));
  return list;
}

std::string get_statement_text(const Snapshot& snapshot, const OpinionStatement& statement) {
  constexpr std::size_t max_statement_bytes = 900;
  const Analysis& analysis = *snapshot.analysis;
  const auto& [begin, end, score] = statement.passage;
  if (begin == end) return truncate_text(snapshot.presenter.get_comment_text(statement.comment), max_statement_bytes);
  const std::vector<ByteRange> ranges = locate_tokens(*analysis.corpus, analysis.discussion->text[statement.comment]);
  const std::array offsets{ranges[begin].begin, ranges[end - 1].end};
  return truncate_text(snapshot.presenter.split_comment_text(statement.comment, offsets)[1], max_statement_bytes);
}

Json serialize_opinion(const Session& session, const Snapshot& snapshot, const Opinions& opinions, Index index) {
  constexpr std::size_t keyword_count = 6, max_adoption_count = 10;
  const Opinion& opinion = opinions.list[index];
  Json keywords = Json::array(), period_leaders = Json::array();
  const auto is_hidden = [&](Index term) { return snapshot.presenter.is_term_hidden(term); };
  for (const Keyword& keyword :
       extract_keywords(session.language_data, *snapshot.analysis, opinions.comments[index], keyword_count, is_hidden))
    keywords.push_back(snapshot.presenter.pseudonymize_text(keyword.text));
  for (const auto& leaders : opinion.period_leaders)
    period_leaders.push_back(serialize_opinion_leaders(snapshot, leaders));
  const Reception reception = classify_reception(opinion.responders);
  return {{"index", index},
          {"name", snapshot.presenter.pseudonymize_text(opinion.name)},
          {"statement", get_statement_text(snapshot, opinion.statement)},
          {"statementComment", serialize_comment(snapshot, opinion.statement.comment)},
          {"keywords", std::move(keywords)},
          {"commentCount", opinions.comments[index].size()},
          {"authorCount", opinion.author_count},
          {"typicalComments", serialize_comment_list(snapshot, opinion.statement.typical_comments, no_index)},
          {"firstComment", serialize_comment(snapshot, opinion.first_comment)},
          {"opposingOpinion", serialize_index(opinion.opposing_opinion)},
          {"leaders", serialize_opinion_leaders(snapshot, opinion.leaders)},
          {"periodLeaders", std::move(period_leaders)},
          {"periodCommentCounts", opinion.period_comment_counts},
          {"adopterCount", opinion.adoptions.size()},
          {"adoptions", serialize_comment_list(snapshot, opinion.adoptions, max_adoption_count)},
          {"expectedResponders", serialize_expected_responders(opinion.responders)},
          {"reception", reception == Reception::undetermined ? Json() : Json(get_enum_name(reception))}};
}

Task<Json> get_opinions(Session& session, GetOpinionsParams params) {
  const auto snapshot = session.get_snapshot();
  const auto opinions = co_await get_cached_opinions(session, *snapshot, params.edits);
  Json list = Json::array(), changes = Json::array();
  for (Index index = 0; index < opinions->list.size() && index < params.limit.value_or(no_index); ++index) {
    co_await Progress{"opinions", 1};
    list.push_back(serialize_opinion(session, *snapshot, *opinions, index));
  }
  for (const OpinionChange& change : opinions->changes)
    changes.push_back({{"fromOpinion", opinions->comment_opinion[change.last_comment]},
                       {"toOpinion", opinions->comment_opinion[change.first_comment]},
                       {"lastComment", serialize_comment(*snapshot, change.last_comment)},
                       {"firstComment", serialize_comment(*snapshot, change.first_comment)},
                       {"exchanges", serialize_comment_list(*snapshot, change.exchanges, no_index)}});
  co_return Json{{"opinions", std::move(list)},
                 {"opinionCount", opinions->list.size()},
                 {"groupedCommentCount", opinions->comments.items.size()},
                 {"changes", std::move(changes)}};
}

Task<Json> get_comment_opinions(Session& session, GetCommentOpinionsParams params) {
  const auto snapshot = session.get_snapshot();
  const auto opinions = co_await get_cached_opinions(session, *snapshot, params.edits);
  co_return serialize_typed_array(opinions->comment_opinion);
}

Task<Json> get_opinion_comments(Session& session, GetOpinionCommentsParams params) {
  const auto snapshot = session.get_snapshot();
  const auto opinions = co_await get_cached_opinions(session, *snapshot, params.edits);
  const std::span<const Index> comments =
      opinions->comments[check_index("opinion", params.opinion, opinions->list.size())];
  co_return serialize_comment_list(*snapshot, comments.subspan(std::min<std::size_t>(params.offset, comments.size())),
                                   params.limit);
}

Task<Json> compare_groups(Session& session, CompareGroupsParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Index attribute = check_index("attribute", params.attribute, analysis.discussion->attributes.size());
  const auto opinions = co_await get_cached_opinions(session, *snapshot, params.edits);
  const std::vector<GroupSummary> groups = co_await summarize_groups(analysis, attribute, params.leader_limit);
  Json list = Json::array();
  for (const GroupSummary& group : groups) {
    std::vector<OpinionLeader> leaders;
    for (const ScoreEntry& entry : group.leaders)
      leaders.push_back({entry.subject, entry.score, entry.score / group.score_total});
    const auto [negative, neutral, positive] = group.sentiment_counts;
    list.push_back({{"value", group.value},
                    {"commentCount", group.comments.size()},
                    {"authorCount", group.author_count},
                    {"sentimentCounts", {{"negative", negative}, {"neutral", neutral}, {"positive", positive}}},
                    {"leaders", serialize_opinion_leaders(*snapshot, leaders)},
                    {"opinionCommentCounts", opinions->count_comments(group.comments)}});
  }
  co_return list;
}

Task<Json> get_thread_overviews(Session& session, GetThreadOverviewsParams params) {
  const auto snapshot = session.get_snapshot();
  const auto opinions = co_await get_cached_opinions(session, *snapshot, params.edits);
  Json list = Json::array();
  for (const ThreadOverview& overview : build_thread_overviews(*snapshot->analysis, params.limit))
    list.push_back({{"thread", overview.thread},
                    {"key", snapshot->presenter.get_thread_key(overview.thread)},
                    {"commentCount", overview.comments.size()},
                    {"authorCount", overview.author_count},
                    {"prompt", serialize_comment(*snapshot, overview.prompt)},
                    {"promptResponders", serialize_expected_responders(overview.prompt_responders)},
                    {"opinionCommentCounts", opinions->count_comments(overview.comments)}});
  co_return list;
}

}  // namespace

Routes get_opinion_routes() {
  return {make_route<get_opinions>("getOpinions"), make_route<get_comment_opinions>("getCommentOpinions"),
          make_route<get_opinion_comments>("getOpinionComments"), make_route<compare_groups>("compareGroups"),
          make_route<get_thread_overviews>("getThreadOverviews")};
}

}  // namespace bellwether
