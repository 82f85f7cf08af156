#pragma once

#include <array>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// The comments in scope that have one value of an attribute.
struct GroupSummary {
  Index value;
  std::vector<Index> comments;  ///< In ascending order.
  Index author_count = 0;
  std::array<Index, 3> sentiment_counts{};  ///< Negative, neutral, positive.
  /// The best authors by the responses and likes of these comments alone; none if those are too few.
  std::vector<ScoreEntry> leaders;
  double score_total = 0;
};

/// Returns a summary for each value of `Discussion::attributes[attribute]` that occurs in scope, largest first.
Task<std::vector<GroupSummary>> summarize_groups(const Analysis& analysis, Index attribute, std::size_t leader_limit);

}  // namespace bellwether
