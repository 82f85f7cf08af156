#pragma once

#include <vector>

#include "pipeline/analysis.hpp"

// Alternative rankings of a discussion, in one format for comparison with the analysis's own.
namespace bellwether {

/// A score for every comment and every author, by index. Higher is better; 0 means unranked.
struct ScoreVectors {
  std::vector<double> comments, authors;
};

enum class Baseline : std::uint8_t { earliest, replies, page_rank, authority, leader_rank };

/// Returns the analysis's own scores in `period`.
ScoreVectors get_rank_scores(const Analysis& analysis, Index period);

/// Computes the scores of `baseline` in `period`. Ineligible authors and their comments score 0.
/// - `earliest`: 1 plus the minutes from a comment, or from an author's first comment, to the end of the period.
/// - `replies`: the number of replies written in the period, plus those to its comments that the file only counts.
/// - The others: the named centrality on the period's unsigned response graphs of comments and of authors.
ScoreVectors compute_baseline_scores(const Analysis& analysis, Baseline baseline, Index period);

/// Returns the likes of the comments written in `period` and their sums by author. Negative or missing counts are 0.
ScoreVectors count_likes(const Analysis& analysis, Index period);

/// Returns whether `comment` is anonymous or has an eligible author.
bool has_eligible_author(const Analysis& analysis, Index comment);

}  // namespace bellwether
