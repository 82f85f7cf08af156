#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "agreement/agreement.hpp"
#include "discussion/discussion.hpp"
#include "links/links.hpp"
#include "rank/comment_weights.hpp"
#include "rank/score_contribution.hpp"

namespace bellwether {

/// Whether a comment may contribute and receive points.
enum class Eligibility : std::uint8_t {
  full,
  source_only,  ///< Marked as not an opinion: it contributes points but receives none.
  excluded,     ///< Marked as spam, or written by a bot or an excluded author: it neither contributes nor receives.
};

/// The inputs of both ranking algorithms.
struct RankInputs {
  const Discussion& discussion;
  const Links& links;
  std::span<const Agreement> agreement;             ///< By link.
  std::span<const CommentWeights> comment_weights;  ///< By comment.
  std::span<const Eligibility> eligibility;         ///< By comment.
  double half_life_ms;
  bool use_likes = true;
  // Only the reach rank reads these. Each may be empty.
  std::span<const float> opinion_weights;       ///< By comment; 1 if empty.
  std::span<const std::uint8_t> is_concession;  ///< By link.
  std::span<const float> missing_reply_counts;  ///< By comment.

  std::span<const Index> author_representatives = {};  ///< `AccountBursts::author_representatives`.

  /// Returns `2^(−delay / half_life_ms)` for the delay from comment `target` to comment `response`.
  double compute_decay(Index response, Index target) const {
    return std::exp2(static_cast<double>(discussion.monotonic_time[target] - discussion.monotonic_time[response]) /
                     half_life_ms);
  }
};

/// Returns the author of `comment`. An anonymous comment gets the unique index `author_count() + comment`.
inline Index get_effective_author(const Discussion& discussion, Index comment) {
  return discussion.author[comment] == no_index ? discussion.author_count() + comment : discussion.author[comment];
}

/// Returns the effective author of `comment`, or the account that represents their burst (see `AccountBursts`).
inline Index get_responder(const Discussion& discussion, std::span<const Index> author_representatives, Index comment) {
  const Index author = get_effective_author(discussion, comment);
  return author < author_representatives.size() ? author_representatives[author] : author;
}

/// Groups `comments` into one row per `get_responder`, preserving their order within a row.
JaggedArray<Index> group_by_effective_author(const RankInputs& inputs, std::span<const Index> comments);

}  // namespace bellwether
