#pragma once

#include <optional>
#include <span>
#include <vector>

#include "queries/baselines.hpp"

namespace bellwether {

/// Computes NDCG@10 among `candidates`, which index `scores` and `gains`: `Σ gain / log2(rank + 1)` over the ten
/// highest scores, divided by its maximum. Tied scores receive their mean gain. Returns `nullopt` if all gains are 0.
std::optional<double> compute_ndcg_at_10(std::span<const Index> candidates, std::span<const double> scores,
                                         std::span<const double> gains);

/// Evaluates scores by NDCG@10 with likes as the gain, over the comments written in a period and over their authors.
class LikesEvaluator {
 public:
  /// Likes are not comparable between threads, so comment NDCG is averaged over the threads with at least this many
  /// comments. If there is no such thread, all comments form one group.
  static constexpr std::size_t min_thread_size = 80;

  LikesEvaluator(const Analysis& analysis, Index period);

  std::optional<double> evaluate_comments(std::span<const double> scores) const;
  std::optional<double> evaluate_authors(std::span<const double> scores) const;
  const ScoreVectors& likes() const { return likes_; }

 private:
  ScoreVectors likes_;
  std::vector<std::vector<Index>> comment_groups_;
  std::vector<Index> authors_;
};

}  // namespace bellwether
