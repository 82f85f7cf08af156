#pragma once

#include <span>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// What one author wrote in a period, and the responses to it.
struct AuthorActivity {
  const ScoreEntry* entry = nullptr;  ///< Null if the author is not in the period's ranking.
  Index rank = no_index;
  Index comment_count = 0;
  Index given_response_count = 0;     ///< Comments with an explicit link to another author.
  Index received_response_count = 0;  ///< Responses at any time to the comments written in the period.
  double likes = 0;

  bool is_unanswered() const { return comment_count > 0 && received_response_count == 0; }
};

/// Returns the activity in `period` by author. `ranking` must be that of `period` and outlive the result.
/// `response_counts` is the result of `count_received_responses`.
std::vector<AuthorActivity> compute_author_activity(const Analysis& analysis, Index period, const Ranking& ranking,
                                                    std::span<const Index> response_counts);

/// Returns the total likes of `comments`, counting a missing value as 0.
double sum_likes(const Discussion& discussion, std::span<const Index> comments);

}  // namespace bellwether
