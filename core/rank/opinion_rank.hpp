#pragma once

#include "rank/rank_inputs.hpp"

namespace bellwether {

/// Computes Dynamic Opinion Rank (after Huang, Yu and Karimi 2014) over the links among `comments`, which must be in
/// ascending order. Agreement raises a score and disagreement lowers it, in proportion to the response's own score:
///
///     P(i,j) = w(i,j) · 2^(−(t_i − t_j)/H) / max(1, Σ_k |w(i,k)|)      w = ±similarity, signed by agreement
///     r(j)   = 1 + d · Σ_i P(i,j) · r(i)
///
/// H is the half-life and d is `damping`, in [0, 1). Decay is omitted from the divisor, where it would cancel. A score
/// is 1 without responses, and may be negative.
///
/// The comment graph is acyclic, so one pass from the newest comment is exact and costs O(links). Author scores use
/// the same formula on the links merged by author, without self-loops; that graph has cycles, and is iterated until
/// no score changes by 1e-7. Contributions from one effective author are contiguous in the result.
std::vector<ScoreContribution> compute_opinion_rank(const RankInputs& inputs, std::span<const Index> comments,
                                                    double damping = 0.85);

}  // namespace bellwether
