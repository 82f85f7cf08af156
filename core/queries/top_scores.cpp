#include "queries/top_scores.hpp"

#include <algorithm>
#include <numeric>

namespace bellwether {

std::vector<Index> select_top_indices(std::span<const double> scores, std::size_t limit) {
  std::vector<Index> indices;
  for (Index index = 0; index < scores.size(); ++index)
    if (scores[index] != 0) indices.push_back(index);
  const auto top_end = indices.begin() + static_cast<std::ptrdiff_t>(std::min(limit, indices.size()));
  std::ranges::partial_sort(indices, top_end, {}, [&](Index index) { return std::pair(-scores[index], index); });
  indices.erase(top_end, indices.end());
  return indices;
}

std::vector<RankPosition> compute_rank_positions(std::span<const Index> indices, std::span<const double> scores) {
  std::vector<double> thresholds;
  for (const Index index : indices) thresholds.push_back(scores[index]);
  std::ranges::sort(thresholds, std::greater{});
  const auto find_bucket = [&](double score) -> std::size_t {
    return std::ranges::lower_bound(thresholds, score, std::greater{}) - thresholds.begin();
  };
  // Each score is counted in the bucket of the first threshold that does not exceed it.
  std::vector<Index> cumulative_counts(thresholds.size() + 1), equal_counts(thresholds.size());
  for (const double score : scores) {
    if (score == 0) continue;
    const std::size_t bucket = find_bucket(score);
    ++cumulative_counts[bucket];
    if (bucket < thresholds.size() && thresholds[bucket] == score) ++equal_counts[bucket];
  }
  std::partial_sum(cumulative_counts.begin(), cumulative_counts.end(), cumulative_counts.begin());
  std::vector<RankPosition> positions;
  for (const Index index : indices) {
    const std::size_t bucket = find_bucket(scores[index]);
    positions.push_back({cumulative_counts[bucket] - equal_counts[bucket] + 1, equal_counts[bucket] > 1});
  }
  return positions;
}

}  // namespace bellwether
