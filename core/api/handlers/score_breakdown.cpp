#include "queries/score_breakdown.hpp"

#include <algorithm>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "api/serializers/ranking.hpp"

namespace bellwether {

struct ExplainScoreParams {
  std::optional<Index> period;
  std::optional<Index> author, comment;
  Index limit;
  std::optional<ScoreOrigin> origin;
};

namespace {

constexpr std::size_t max_breakdown_excerpt_bytes = 500;

/// Returns the members `entry` and `rank` of a `ScoreBreakdown`.
Json serialize_subject_rank(const Snapshot& snapshot, Index period, ScoreSubject subject) {
  const auto ranking = snapshot.analysis->get_ranking(period);
  const bool is_author = subject.author != no_index;
  const std::vector<ScoreEntry>& entries = is_author ? ranking->authors : ranking->comments;
  const auto entry = std::ranges::find(entries, is_author ? subject.author : subject.comment, &ScoreEntry::subject);
  if (entry == entries.end()) return {{"entry", nullptr}, {"rank", nullptr}};
  return {
      {"entry", serialize_score_entry(*entry, is_author ? ranking->author_score_total : ranking->comment_score_total)},
      {"rank", serialize_index(get_rank_if_scored(entries, entry - entries.begin()))}};
}

Json serialize_contribution(const Snapshot& snapshot, const ScoreContribution& contribution) {
  return {{"origin", get_enum_name(get_score_origin(contribution))},
          {"kind", contribution.depth == 0 ? Json() : Json(get_enum_name(contribution.kind))},
          {"depth", contribution.depth},
          {"agreement", get_enum_name(contribution.agreement)},
          {"points", contribution.points},
          {"source", serialize_comment(snapshot, contribution.source, max_breakdown_excerpt_bytes)},
          {"receiver", contribution.comment},
          {"opinionWeight", snapshot.analysis->get_opinion_weight(contribution.comment)}};
}

Task<Json> explain_score(Session& session, ExplainScoreParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Discussion& discussion = *analysis.discussion;
  if (!params.author && !params.comment) throw_invalid_param("comment", "an index if \"author\" is absent", nullptr);
  ScoreSubject subject{.author = check_index("author", params.author, discussion.author_count())};
  if (!params.author) subject.comment = check_index("comment", params.comment, discussion.size());
  const Index period = snapshot->check_period(params.period);
  const ScoreBreakdown breakdown =
      compute_score_breakdown(analysis, period, *analysis.get_contributions(period), subject);

  Json origins = Json::array();
  for (const ScoreOrigin origin : magic_enum::enum_values<ScoreOrigin>())
    if (const auto [points, count] = breakdown.by_origin[std::to_underlying(origin)]; count > 0)
      origins.push_back({{"origin", get_enum_name(origin)}, {"points", points}, {"count", count}});

  Json contributions = Json::array();
  ScoreBreakdown::Subtotal remainder;
  for (const ScoreContribution& contribution : breakdown.contributions) {
    if (params.origin && *params.origin != get_score_origin(contribution)) continue;
    if (contributions.size() < params.limit)
      contributions.push_back(serialize_contribution(*snapshot, contribution));
    else
      remainder = {remainder.points + contribution.points, remainder.count + 1};
  }

  Json comments = Json::array();
  for (const auto& [comment, points] : breakdown.by_comment)
    if (comments.size() < params.limit)
      comments.push_back({{"comment", serialize_comment(*snapshot, comment, max_breakdown_excerpt_bytes)},
                          {"points", points},
                          {"opinionWeight", analysis.get_opinion_weight(comment)}});

  const Index author = params.author ? subject.author : discussion.author[subject.comment];
  Json result = serialize_subject_rank(*snapshot, period, subject);
  result["author"] = serialize_author(*snapshot, author);
  result["isEligible"] = author == no_index || analysis.is_eligible_author(author);
  result["origins"] = std::move(origins);
  result["contributions"] = std::move(contributions);
  result["remainder"] = {{"count", remainder.count}, {"points", remainder.points}};
  result["comments"] = std::move(comments);
  result["commentCount"] = breakdown.by_comment.size();
  co_return result;
}

}  // namespace

Routes get_score_breakdown_routes() { return {make_route<explain_score>("explainScore")}; }

}  // namespace bellwether
