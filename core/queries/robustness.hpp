#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// A change of one setting.
enum class Variation : std::uint8_t {
  shorter_half_life,  ///< A tenth.
  longer_half_life,   ///< Tenfold.
  earlier_period,     ///< Both boundaries move back by a fifth of the period's comments.
  later_period,       ///< Both move forward.
  toggled_likes,
  other_preset,
  reply_count,
  page_rank,
};

struct LeaderRobustness {
  Index author;
  Index rank;
  std::vector<Index> varied_ranks;  ///< Parallel to `Robustness::variations`; `no_index` without a positive score.
};

struct Robustness {
  std::vector<Variation> variations;  ///< Those that can matter: not likes for a file without them, for example.
  std::vector<std::vector<LeaderRobustness>> periods;
};

/// Ranks the first `limit` authors of each period again under each variation.
Task<Robustness> compute_robustness(const LanguageData& language_data, std::shared_ptr<const Analysis> analysis,
                                    std::size_t limit);

}  // namespace bellwether
