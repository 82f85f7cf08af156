#include "queries/baselines.hpp"

#include <algorithm>

#include "graph/hits.hpp"
#include "graph/leader_rank.hpp"
#include "graph/pagerank.hpp"
#include "pipeline/ranking_cache.hpp"
#include "queries/response_graph.hpp"
#include "support/dense_index_map.hpp"

namespace bellwether {
namespace {

ScoreVectors make_zero_scores(const Discussion& discussion) {
  return {std::vector<double>(discussion.size()), std::vector<double>(discussion.author_count())};
}

void add_score(const Discussion& discussion, Index comment, double amount, ScoreVectors& scores) {
  scores.comments[comment] += amount;
  if (const Index author = discussion.author[comment]; author != no_index) scores.authors[author] += amount;
}

ScoreVectors zero_ineligible_scores(const Analysis& analysis, ScoreVectors scores) {
  for (Index comment = 0; comment < scores.comments.size(); ++comment)
    if (scores.comments[comment] != 0 && !has_eligible_author(analysis, comment)) scores.comments[comment] = 0;
  for (Index author = 0; author < scores.authors.size(); ++author)
    if (!analysis.is_eligible_author(author)) scores.authors[author] = 0;
  return scores;
}

ScoreVectors compute_earliness(const Analysis& analysis, Index period) {
  const Periods& periods = *analysis.periods;
  const Time end = (period == no_index ? periods.list.back() : periods.list[period]).end;
  ScoreVectors scores = make_zero_scores(*analysis.discussion);
  for (const Index comment : analysis.periods->get_comments(period)) {
    scores.comments[comment] = 1 + static_cast<double>(end - periods.comment_time[comment]) / ms_per_minute;
    if (const Index author = analysis.discussion->author[comment]; author != no_index)
      scores.authors[author] = std::max(scores.authors[author], scores.comments[comment]);
  }
  return scores;
}

ScoreVectors count_replies(const Analysis& analysis, Index period) {
  const Discussion& discussion = *analysis.discussion;
  ScoreVectors scores = make_zero_scores(discussion);
  for (const Index comment : analysis.periods->get_comments(period))
    if (const Index parent = discussion.parent[comment];
        parent != no_index && analysis.periods->comment_period[parent] != no_index)
      add_score(discussion, parent, 1, scores);
  if (discussion.reported_reply_counts.empty()) return scores;
  const std::vector<float>& missing_counts = analysis.ranking_cache->missing_reply_counts;
  for (const Index comment : analysis.periods->get_comments(period))
    if (missing_counts[comment] > 0) add_score(discussion, comment, missing_counts[comment], scores);
  return scores;
}

/// Computes the centrality `baseline` on the nodes that have edges, so that its cost depends on the period's size. Only
/// nodes with an incoming edge receive a score.
std::vector<double> compute_centrality(Baseline baseline, Index subject_count,
                                       std::span<const ResponseEdge> response_edges) {
  std::vector<Edge> edges = to_unsigned_edges(response_edges);
  DenseIndexMap node_indices(subject_count, edges.size());
  for (Edge& edge : edges)
    edge = {node_indices.insert(edge.source).first, node_indices.insert(edge.target).first, edge.weight};
  const Index node_count = node_indices.size();
  const std::vector<double> centrality = baseline == Baseline::page_rank   ? compute_pagerank(node_count, edges)
                                         : baseline == Baseline::authority ? compute_hits_authority(node_count, edges)
                                                                           : compute_leader_rank(node_count, edges);
  std::vector<double> scores(subject_count);
  // Rounding to single precision preserves ties that summation order would otherwise break.
  for (const ResponseEdge& edge : response_edges)
    scores[edge.to] = static_cast<float>(centrality[node_indices.find(edge.to)]);
  return scores;
}

}  // namespace

ScoreVectors get_rank_scores(const Analysis& analysis, Index period) {
  const auto ranking = analysis.get_ranking(period);
  ScoreVectors scores = make_zero_scores(*analysis.discussion);
  for (const ScoreEntry& entry : ranking->comments) scores.comments[entry.subject] = entry.score;
  for (const ScoreEntry& entry : ranking->authors) scores.authors[entry.subject] = entry.score;
  return scores;
}

ScoreVectors compute_baseline_scores(const Analysis& analysis, Baseline baseline, Index period) {
  if (baseline == Baseline::earliest) return zero_ineligible_scores(analysis, compute_earliness(analysis, period));
  if (baseline == Baseline::replies) return zero_ineligible_scores(analysis, count_replies(analysis, period));
  const Discussion& discussion = *analysis.discussion;
  return zero_ineligible_scores(
      analysis, {compute_centrality(baseline, discussion.size(), build_comment_edges(analysis, period)),
                 compute_centrality(baseline, discussion.author_count(), build_author_edges(analysis, period))});
}

ScoreVectors count_likes(const Analysis& analysis, Index period) {
  const Discussion& discussion = *analysis.discussion;
  ScoreVectors likes = make_zero_scores(discussion);
  if (discussion.likes.empty()) return likes;
  for (const Index comment : analysis.periods->get_comments(period))
    if (discussion.likes[comment] > 0) add_score(discussion, comment, discussion.likes[comment], likes);
  return zero_ineligible_scores(analysis, std::move(likes));
}

bool has_eligible_author(const Analysis& analysis, Index comment) {
  const Index author = analysis.discussion->author[comment];
  return author == no_index || analysis.is_eligible_author(author);
}

}  // namespace bellwether
