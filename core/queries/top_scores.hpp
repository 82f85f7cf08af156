#pragma once

#include <span>
#include <vector>

#include "support/index.hpp"

// Selection and ranking in a score vector without sorting all of it. A score of 0 is unranked.
namespace bellwether {

/// Returns the indices of up to `limit` nonzero `scores`, by descending score and then ascending index.
std::vector<Index> select_top_indices(std::span<const double> scores, std::size_t limit);

struct RankPosition {
  Index rank;  ///< 1-based, among the nonzero scores. Equal scores have equal ranks.
  bool is_tied;
};

/// Returns the rank of `scores[i]` for each i in `indices`. Costs O(scores.size() · log indices.size()).
std::vector<RankPosition> compute_rank_positions(std::span<const Index> indices, std::span<const double> scores);

}  // namespace bellwether
