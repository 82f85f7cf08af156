#pragma once

#include <array>
#include <magic_enum/magic_enum.hpp>
#include <span>
#include <utility>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// The category of a contribution. The first four are direct responses and have the values of `Agreement`; `further`
/// is an indirect response (depth above 1).
enum class ScoreOrigin : std::uint8_t {
  agree,
  neutral,
  disagree,
  repost,
  further,
  similar,
  likes,
  base,
  concession,
  missing_replies
};

ScoreOrigin get_score_origin(const ScoreContribution& contribution);

/// The owner of a score: `author` unless that is `no_index`, else `comment`.
struct ScoreSubject {
  Index author = no_index, comment = no_index;
};

/// Three decompositions of one score, each of which sums to it.
struct ScoreBreakdown {
  struct Subtotal {
    double points = 0;
    Index count = 0;
  };
  /// By descending absolute `points`. For an author, `points` is set to `author_points`.
  std::vector<ScoreContribution> contributions;
  std::array<Subtotal, magic_enum::enum_count<ScoreOrigin>()> by_origin;
  /// Comment indices with their points, descending. Includes comments written in the period that scored 0.
  std::vector<std::pair<Index, double>> by_comment;
};

/// Decomposes the score of `subject`. `contributions` must be those of `period`. A direct response from another author
/// is listed even if it contributes 0 points.
ScoreBreakdown compute_score_breakdown(const Analysis& analysis, Index period,
                                       std::span<const ScoreContribution> contributions, ScoreSubject subject);

}  // namespace bellwether
