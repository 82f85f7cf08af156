#pragma once

#include "rank/rank_inputs.hpp"

namespace bellwether {

/// Computes the default rank: a weighted count of the distinct authors who responded to a comment, regardless of
/// agreement. The responses are those in `comments`, which must be in ascending order; their targets may be older.
/// A response contributes
///
///     source_weight(response) · target_weight(comment) · 2^(1 − depth) · persistence_factor · 2^(−delay / H)
///     persistence_factor = 1 + 8 · (p − q) / (p + 20)
///
/// where H is the half-life, and p and q are the positions of the response and the comment among their thread's
/// `comments`; q = p / 2 for an older comment. The factor favors comments that still receive responses after many
/// later comments. `target_weight` includes the opinion weight.
///
/// Depth follows replies, up to 6. A mention or quotation is weighted as a direct reply, and a similarity link by a
/// fifth of its similarity. An author contributes once per comment, through their shallowest response, and never to
/// their own comments. In an author's score, each responder's largest contribution has weight 1, and each subsequent
/// one a quarter of the previous weight. Likes add `2 · target_weight · (√likes − 1)` to each of `comments`, and
/// each missing reply `target_weight`. A concession adds `6 · source_weight · target_weight` times the persistence
/// factor for q = 0, once per responder.
///
/// Contributions from one effective author are contiguous in the result. Costs about six steps per response.
std::vector<ScoreContribution> compute_reach_rank(const RankInputs& inputs, std::span<const Index> comments);

}  // namespace bellwether
