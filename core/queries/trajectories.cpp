#include "queries/trajectories.hpp"

#include <algorithm>

#include "support/dense_index_map.hpp"

namespace bellwether {

Task<Trajectories> compute_trajectories(LeaderFindings& findings, std::size_t max_author_count) {
  const Analysis& analysis = findings.get_analysis();
  const Index period_count = analysis.periods->size();
  Trajectories trajectories;
  struct Candidate {
    std::size_t best_position;
    double score = 0;
  };
  HashMap<Index, Candidate> candidates;
  for (Index period = 0; period < period_count; ++period) {
    const auto ranking = analysis.get_ranking(period);
    const std::vector<Index>& leaders = trajectories.period_leaders.emplace_back(findings.get_finding(period).leaders);
    for (std::size_t index = 0;
         index < std::min(max_author_count, ranking->authors.size()) && ranking->authors[index].score > 0; ++index) {
      const std::size_t tier = index < leaders.size() ? 0 : ranking->has_insufficient_data() ? 2 : 1;
      const std::size_t position = 1 + tier * max_author_count + index;
      Candidate& candidate = candidates.try_emplace(ranking->authors[index].subject, Candidate{position}).first->second;
      candidate = {std::min(candidate.best_position, position), candidate.score + ranking->authors[index].score};
    }
    co_await Progress{"ranks", (period + 1.0) / period_count};
  }

  const auto scope_ranking = analysis.get_ranking(no_index);
  for (const ScoreEntry& entry : get_leading_entries(scope_ranking->authors, 1)) candidates[entry.subject] = {0};
  auto sorted_candidates = std::move(candidates).extract();
  std::ranges::stable_sort(sorted_candidates, {}, [](const auto& entry) {
    return std::pair(entry.second.best_position, -entry.second.score);
  });
  DenseIndexMap author_rows(analysis.discussion->author_count(), analysis.discussion->author_count());
  for (const auto& [author, candidate] :
       std::span(sorted_candidates).first(std::min(max_author_count, sorted_candidates.size()))) {
    author_rows.insert(author);
    trajectories.authors.push_back(
        {author, std::vector<double>(period_count), std::vector<Index>(period_count, no_index)});
  }
  for (Index period = 0; period < period_count; ++period) {
    const auto ranking = analysis.get_ranking(period);
    for (std::size_t index = 0; index < ranking->authors.size(); ++index) {
      const ScoreEntry& entry = ranking->authors[index];
      const Index row = author_rows.find(entry.subject);
      if (row == no_index || entry.score == 0) continue;
      trajectories.authors[row].score_shares[period] = entry.score / ranking->author_score_total;
      trajectories.authors[row].ranks[period] = get_rank(ranking->authors, index);
    }
    co_await Progress{"ranks", 1};
  }
  co_return trajectories;
}

}  // namespace bellwether
