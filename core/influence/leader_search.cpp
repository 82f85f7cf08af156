#include "influence/leader_search.hpp"

#include "ml/ranking_metrics.hpp"

namespace bellwether {

Task<std::expected<LeaderSearch, LeaderSearchUnavailable>> search_for_leaders(const Analysis& analysis,
                                                                              const AuthorFeatures& features,
                                                                              std::span<const Index> known_leaders) {
  const Index author_count = analysis.discussion->author_count();
  std::vector<Index> is_known(author_count);
  for (const Index author : known_leaders)
    if (author < author_count) is_known[author] = 1;
  const Labels labels{select_rows(is_known, features.authors)};
  const Index known_count = labels.count_by_class()[1];
  if (known_count < min_known_leader_count) co_return std::unexpected(LeaderSearchUnavailable::few_known);
  if (labels.size() < 2 * known_count) co_return std::unexpected(LeaderSearchUnavailable::few_others);
  const LeaderPredictions predictions = co_await predict_leaders(features.matrix, labels, features.comment_counts);

  std::vector<float> rank_scores(author_count);
  std::vector<Index> ranks(author_count, no_index);
  const auto ranking = analysis.get_ranking(no_index);
  for (std::size_t position = 0; const ScoreEntry& entry : ranking->authors) {
    rank_scores[entry.subject] = static_cast<float>(entry.score);
    ranks[entry.subject] = get_rank_if_scored(ranking->authors, position++);
  }

  LeaderSearch search{
      known_count, labels.size(), predictions.fold_count, {known_count, 2 * known_count, 5 * known_count}};
  const auto compute_recalls = [&](std::span<const float> scores) {
    std::vector<double> recalls;
    for (const Index k : search.k_values) recalls.push_back(compute_recall_at_k(scores, labels.values, k));
    return recalls;
  };
  for (const LeaderClassifier classifier : magic_enum::enum_values<LeaderClassifier>())
    search.classifier_recalls[classifier] = compute_recalls(predictions.scores[classifier]);
  search.comment_count_recalls =
      compute_recalls(std::vector<float>(features.comment_counts.begin(), features.comment_counts.end()));
  search.rank_recalls = compute_recalls(select_rows(rank_scores, features.authors));

  const std::vector<float>& scores = predictions.scores[LeaderClassifier::ensemble];
  for (const Index row : argsort_descending(scores))
    if (const Index author = features.authors[row]; !is_known[author])
      search.candidates.push_back({author, scores[row], features.comment_counts[row], ranks[author]});
  co_return search;
}

}  // namespace bellwether
