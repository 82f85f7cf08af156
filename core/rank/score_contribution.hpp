#pragma once

#include <cstdint>

#include "agreement/agreement.hpp"
#include "links/links.hpp"
#include "support/index.hpp"

namespace bellwether {

/// One summand of a score. A comment's score is the sum of `points` over its contributions; an author's score is the
/// sum of `author_points` over the contributions to their comments.
struct ScoreContribution {
  /// The first four enumerators have the values of `LinkKind`.
  enum class Kind : std::uint8_t { reply, mention, quotation, similar, likes, base, concession, missing_replies };

  Index comment;  ///< The comment that receives the points.
  Index source;   ///< The contributing response; equal to `comment` for `likes`, `base` and `missing_replies`.
  float points;
  float author_points;  ///< `points`, discounted for repeated contributions from one responder to one author.
  Kind kind;
  std::uint8_t depth;   ///< 1 for a direct response, 2 for a reply to one, and so on; 0 for the kinds after `similar`.
  Agreement agreement;  ///< Neutral unless `depth` is 1.
};

inline ScoreContribution::Kind to_contribution_kind(LinkKind kind) {
  return static_cast<ScoreContribution::Kind>(kind);
}

}  // namespace bellwether
