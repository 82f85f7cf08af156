#pragma once

#include <array>
#include <vector>

#include "rank/rank_inputs.hpp"

namespace bellwether {

/// The score of one comment or author in one period.
struct ScoreEntry {
  Index subject;  ///< A comment index in `Ranking::comments`; an author index in `Ranking::authors`.
  double score = 0;
  double support = 0, opposition = 0;       ///< Points from agreeing and from disagreeing direct responses.
  std::array<Index, 4> responder_counts{};  ///< Distinct direct responders, indexed by `Agreement`.
  Index best_comment = no_index;
  double best_score = 0;
  Index comment_count = 0;         ///< Comments written in the period; 0 if the subject only received responses in it.
  Index persuaded_count = 0;       ///< Distinct responders who conceded.
  double missing_reply_count = 0;  ///< Replies that the file counts but does not hold.

  Index responder_count() const {
    return responder_counts[0] + responder_counts[1] + responder_counts[2] + responder_counts[3];
  }
};

/// The ranking of one period or of the whole scope. It lists every comment and author that was active or received
/// points in it, by descending score.
struct Ranking {
  std::vector<ScoreEntry> comments;
  std::vector<ScoreEntry> authors;
  double comment_score_total = 0, author_score_total = 0;  ///< Sums of absolute scores: the denominators of shares.
  Index responder_count = 0;                               ///< Distinct authors of direct responses.
  double like_points = 0, missing_reply_count = 0;

  /// Returns whether there are too few responses and likes to identify a leader.
  bool has_insufficient_data() const {
    return responder_count + missing_reply_count + like_points / 2 < 5 || authors.empty() || authors[0].score <= 0;
  }
};

/// Sums `contributions`, which must be contiguous per effective author, into a ranking. `period_comments` are the
/// comments written in the period. A responder who both agrees and disagrees is counted under their latest response.
Ranking build_ranking(const RankInputs& inputs, std::span<const ScoreContribution> contributions,
                      std::span<const Index> period_comments);

/// Returns the first `limit` of `entries`, which are in rank order, that have a positive score.
std::span<const ScoreEntry> get_leading_entries(std::span<const ScoreEntry> entries, std::size_t limit);

/// Returns the 1-based rank of `entries[index]`. Equal scores have equal ranks.
Index get_rank(std::span<const ScoreEntry> entries, std::size_t index);

/// Returns `get_rank(entries, index)`, or `no_index` if the entry's score is 0.
inline Index get_rank_if_scored(std::span<const ScoreEntry> entries, std::size_t index) {
  return entries[index].score == 0 ? no_index : get_rank(entries, index);
}

}  // namespace bellwether
