#pragma once

#include "rank/ranking.hpp"
#include "support/task.hpp"

namespace bellwether {

/// An inclusive range of 1-based ranks, with `best <= worst`.
struct RankInterval {
  Index best, worst;
};

/// Returns the central 90% interval of the rank of each of `authors` over 200 seeded Poisson bootstrap resamples,
/// widened to include the observed rank. Each responder is drawn Poisson(1) times with all their contributions; likes
/// are resampled as counts. Competitors more than 200 positions below the lowest of `authors` are ignored. An author
/// without an entry in `ranking` ranks last.
Task<std::vector<RankInterval>> bootstrap_rank_intervals(const Discussion& discussion, const Ranking& ranking,
                                                         std::span<const ScoreContribution> contributions,
                                                         std::span<const Index> authors);

/// Returns for each of the top `entry_count` authors of `ranking` the probability that the same resampling puts them
/// above the first, by the normal approximation with the exact mean and variance of the score difference. The first
/// author's own is 0, and an exact tie's is 0.5. Cost: O(contributions).
std::vector<double> estimate_overturn_probabilities(const Discussion& discussion, const Ranking& ranking,
                                                    std::span<const ScoreContribution> contributions,
                                                    std::size_t entry_count);

}  // namespace bellwether
