#include <algorithm>
#include <array>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "api/serializers/ranking.hpp"
#include "pipeline/ranking_cache.hpp"
#include "queries/author_activity.hpp"
#include "queries/cross_thread_leaders.hpp"
#include "queries/findings/headline.hpp"
#include "queries/leader_summary.hpp"
#include "queries/trajectories.hpp"
#include "rank/outliers.hpp"
#include "rank/rank_intervals.hpp"
#include "rank/reception.hpp"

namespace bellwether {

struct GetLeadersParams {
  std::optional<Index> period;
  Index limit;
};

struct LeaderPeriodParams {
  std::optional<Index> period;
};

struct LeaderLimitParams {
  Index limit;
};

struct GetLeaderSummariesParams {
  std::optional<Index> period;
  std::vector<Index> authors;
  bool brief;
};

struct GetRankIntervalsParams {
  std::optional<Index> period;
  std::vector<Index> authors;
};

struct LeaderCache {
  std::optional<LeaderFindings> findings;
};

namespace {

LeaderFindings& get_cached_findings(Snapshot& snapshot) {
  std::optional<LeaderFindings>& findings = snapshot.leader_cache.get().findings;
  return findings ? *findings : findings.emplace(*snapshot.analysis);
}

std::vector<ExpectedResponders> estimate_period_responders(const Analysis& analysis, Index period,
                                                           std::span<const ScoreEntry> authors) {
  return estimate_responders(*analysis.discussion, *analysis.links, *analysis.agreement_probabilities,
                             *analysis.get_contributions(period), authors,
                             analysis.ranking_cache->account_bursts.author_representatives);
}

Task<Json> get_leaders(Session& session, GetLeadersParams params) {
  const auto snapshot = session.get_snapshot();
  const Index period = snapshot->check_period(params.period);
  const auto ranking = snapshot->analysis->get_ranking(period);
  const LeaderFinding& finding = get_cached_findings(*snapshot).get_finding(period);
  Json authors = Json::array(), comments = Json::array();
  const auto leading_authors = get_leading_entries(ranking->authors, params.limit);
  const auto expected_responders = estimate_period_responders(*snapshot->analysis, period, leading_authors);
  for (const ScoreEntry& entry : leading_authors) {
    const ExpectedResponders& expected = expected_responders[authors.size()];
    const Reception reception = classify_reception(expected);
    Json leader = serialize_score_entry(entry, ranking->author_score_total);
    leader["author"] = serialize_author(*snapshot, entry.subject);
    leader["rank"] = get_rank(ranking->authors, authors.size());
    leader["isOutlier"] = std::ranges::contains(finding.outliers, entry.subject);
    leader["reception"] = reception == Reception::undetermined ? Json() : Json(get_enum_name(reception));
    leader["expectedResponders"] = {
        {"agree", expected.agree}, {"neutral", expected.neutral}, {"disagree", expected.disagree}};
    authors.push_back(std::move(leader));
  }
  for (const ScoreEntry& entry : get_leading_entries(ranking->comments, params.limit)) {
    Json comment = serialize_score_entry(entry, ranking->comment_score_total);
    comment["comment"] = serialize_comment(*snapshot, entry.subject);
    comment["threadKey"] = snapshot->presenter.get_thread_key(snapshot->analysis->discussion->thread[entry.subject]);
    comment["rank"] = get_rank(ranking->comments, comments.size());
    comments.push_back(std::move(comment));
  }
  co_return Json{{"authors", std::move(authors)},
                 {"comments", std::move(comments)},
                 {"responderCount", ranking->responder_count},
                 {"clarity", get_enum_name(finding.clarity)}};
}

Json serialize_top_author(const Snapshot& snapshot, Index period, const Ranking& ranking) {
  if (ranking.has_insufficient_data()) return nullptr;
  const ScoreEntry& entry = ranking.authors[0];
  const Reception reception =
      classify_reception(estimate_period_responders(*snapshot.analysis, period, std::span(&entry, 1))[0]);
  return {{"author", serialize_author(snapshot, entry.subject)},
          {"share", entry.score / ranking.author_score_total},
          {"responderCount", entry.responder_count()},
          {"reception", reception == Reception::undetermined ? Json() : Json(get_enum_name(reception))}};
}

Task<Json> get_headline(Session& session, LeaderPeriodParams params) {
  const auto snapshot = session.get_snapshot();
  const Index period = snapshot->check_period(params.period);
  LeaderFindings& findings = get_cached_findings(*snapshot);
  const Headline headline = co_await compute_headline(findings, period);
  const auto ranking = snapshot->analysis->get_ranking(period);
  Json groups = Json::array(), test;
  for (const std::vector<Index>& group : headline.leader_groups) {
    groups.push_back(Json::array());
    for (const Index author : group) groups.back().push_back(serialize_author(*snapshot, author));
  }
  if (const LeaderFinding& finding = findings.get_finding(period); finding.test)
    test = {{"author", serialize_author(*snapshot, finding.tested_author)},
            {"observedCount", finding.test->observed_count},
            {"expectedCount", finding.test->expected_count},
            {"pValue", finding.test->p_value},
            {"isSignificant", finding.test->is_significant()},
            {"usesLikes", findings.get_null_model().uses_likes()}};
  co_return Json{{"kind", get_enum_name(headline.kind)},
                 {"period", serialize_index(period)},
                 {"leaderGroups", std::move(groups)},
                 {"ledPeriodCount", headline.led_period_count},
                 {"isThreadTurnover", headline.is_thread_turnover},
                 {"responderCount", ranking->responder_count},
                 {"clarity", get_enum_name(findings.get_finding(period).clarity)},
                 {"top", serialize_top_author(*snapshot, period, *ranking)},
                 {"test", std::move(test)}};
}

Task<Json> get_clusters(Session& session, LeaderPeriodParams params) {
  const auto snapshot = session.get_snapshot();
  const Index period = snapshot->check_period(params.period);
  const auto ranking = snapshot->analysis->get_ranking(period);
  const LeaderFinding& finding = get_cached_findings(*snapshot).get_finding(period);
  const AuthorClusters clusters = cluster_authors(ranking->authors, snapshot->analysis->settings.radius);
  co_return serialize_clusters(*snapshot, *ranking, clusters, [&](Index entry_index) {
    return std::ranges::contains(finding.outliers, ranking->authors[entry_index].subject);
  });
}

Json serialize_nullable_indexes(std::span<const Index> indexes) {
  Json list = Json::array();
  for (const Index index : indexes) list.push_back(serialize_index(index));
  return list;
}

Task<Json> get_trajectories(Session& session, LeaderLimitParams params) {
  const auto snapshot = session.get_snapshot();
  const Trajectories trajectories = co_await compute_trajectories(get_cached_findings(*snapshot), params.limit);
  Json authors = Json::array();
  for (const Trajectory& trajectory : trajectories.authors)
    authors.push_back({{"author", serialize_author(*snapshot, trajectory.author)},
                       {"shares", trajectory.score_shares},
                       {"ranks", serialize_nullable_indexes(trajectory.ranks)}});
  co_return Json{{"authors", std::move(authors)}, {"periodLeaders", trajectories.period_leaders}};
}

Json serialize_leader_summary(const Snapshot& snapshot, const LeaderSummary& summary) {
  constexpr std::size_t max_sentence_bytes = 900;
  const Discussion& discussion = *snapshot.analysis->discussion;
  Json key_sentence, keywords = Json::array();
  if (summary.key_comment != no_index) {
    const std::array offsets{summary.key_sentence.begin, summary.key_sentence.end};
    key_sentence = {{"text", truncate_text(snapshot.presenter.split_comment_text(summary.key_comment, offsets)[1],
                                           max_sentence_bytes)},
                    {"comment", serialize_comment(snapshot, summary.key_comment)},
                    {"parent", serialize_comment(snapshot, discussion.parent[summary.key_comment])}};
  }
  for (const Keyword& keyword : summary.keywords)
    keywords.push_back(snapshot.presenter.pseudonymize_text(keyword.text));
  return {{"keySentence", key_sentence},
          {"keywords", keywords},
          {"agreeingReply", serialize_comment(snapshot, summary.agreeing_reply)},
          {"concedingReply", serialize_comment(snapshot, summary.conceding_reply)},
          {"opposingReply", serialize_comment(snapshot, summary.disagreeing_reply)},
          {"likes", discussion.likes.empty() ? Json() : Json(sum_likes(discussion, summary.comments))}};
}

Task<Json> get_leader_summaries(Session& session, GetLeaderSummariesParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Index period = snapshot->check_period(params.period);
  check_indexes("authors", params.authors, analysis.discussion->author_count());
  std::function<bool(Index)> is_excluded_term;
  if (!params.brief) is_excluded_term = [&](Index term) { return snapshot->presenter.is_term_hidden(term); };
  Json summaries = Json::array();
  for (const LeaderSummary& summary :
       summarize_leaders(session.language_data, analysis, period, params.authors, is_excluded_term))
    summaries.push_back(serialize_leader_summary(*snapshot, summary));
  co_return summaries;
}

Task<Json> get_rank_intervals(Session& session, GetRankIntervalsParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Index period = snapshot->check_period(params.period);
  check_indexes("authors", params.authors, analysis.discussion->author_count());
  const auto ranking = analysis.get_ranking(period);
  const auto contributions = analysis.get_contributions(period);
  Json intervals = Json::array();
  for (const auto [best, worst] :
       co_await bootstrap_rank_intervals(*analysis.discussion, *ranking, *contributions, params.authors))
    intervals.push_back({{"best", best}, {"worst", worst}});
  co_return intervals;
}

Task<Json> get_cross_thread_leaders(Session& session, LeaderLimitParams params) {
  const auto snapshot = session.get_snapshot();
  Json leaders = Json::array();
  for (const CrossThreadLeader& leader : co_await find_cross_thread_leaders(*snapshot->analysis)) {
    if (leaders.size() == params.limit) break;
    Json threads = Json::array();
    for (const auto& entry : leader.threads)
      threads.push_back({{"thread", entry.thread},
                         {"key", snapshot->presenter.get_thread_key(entry.thread)},
                         {"rank", entry.rank},
                         {"support", entry.support},
                         {"opposition", entry.opposition}});
    leaders.push_back({{"author", serialize_author(*snapshot, leader.author)},
                       {"threads", std::move(threads)},
                       {"positive", leader.is_positive_leader()}});
  }
  co_return leaders;
}

}  // namespace

Routes get_leader_routes() {
  return {make_route<get_leaders>("getLeaders"),
          make_route<get_headline>("getHeadline"),
          make_route<get_trajectories>("getTrajectories"),
          make_route<get_leader_summaries>("getLeaderSummaries"),
          make_route<get_rank_intervals>("getRankIntervals"),
          make_route<get_clusters>("getClusters"),
          make_route<get_cross_thread_leaders>("getCrossThreadLeaders")};
}

}  // namespace bellwether
