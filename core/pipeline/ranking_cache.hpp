#pragma once

#include <deque>

#include "pipeline/analysis.hpp"
#include "rank/account_bursts.hpp"

namespace bellwether {

/// The last pipeline stage: the ranking inputs that derive from the settings, and the results computed so far.
/// `Analysis::get_ranking` and `Analysis::get_contributions` fill it lazily.
struct RankingCache {
  struct CachedContributions {
    Index period = no_index;
    std::shared_ptr<const std::vector<ScoreContribution>> contributions;
  };

  explicit RankingCache(const Analysis& analysis);

  std::vector<bool> is_eligible_author;     ///< By author.
  std::vector<Eligibility> eligibility;     ///< By comment.
  std::vector<float> opinion_weights;       ///< By comment.
  std::vector<std::uint8_t> is_concession;  ///< By link.
  std::vector<float> missing_reply_counts;  ///< By comment; empty if the file has no reply counts.
  double half_life_ms;
  AccountBursts account_bursts;

  mutable std::shared_ptr<const Ranking> scope_ranking;
  /// Period indices with their rankings, in insertion order. The oldest is evicted first.
  mutable std::deque<std::pair<Index, std::shared_ptr<const Ranking>>> period_rankings;
  mutable std::size_t period_entry_count = 0;  ///< The number of score entries in `period_rankings`.
  mutable CachedContributions scope_contributions, last_period_contributions;
};

}  // namespace bellwether
