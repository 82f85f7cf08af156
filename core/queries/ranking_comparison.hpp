#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// A column of a comparison: the two presets, each `Baseline` under the same name, and the like counts.
enum class Measure : std::uint8_t { reach, paper, earliest, replies, page_rank, authority, leader_rank, likes };

struct MeasureScores {
  Measure measure;
  std::vector<double> scores;  ///< By comment or by author.
  std::optional<double> ndcg;  ///< NDCG@10 against the likes; empty if the measure has no evidence to rank by.
};

struct RankingComparison {
  std::vector<MeasureScores> comments, authors;
};

/// Reruns of one analysis, indexed by `[preset][use_likes]` and filled on demand.
using AnalysisVariants = std::array<std::array<std::shared_ptr<const Analysis>, 2>, 2>;

/// Scores `period` under every `Measure`, whatever the preset of `analysis`; `likes` only if the discussion has them.
/// The NDCG of `reach` is that of a rerun without likes. `variants` caches the reruns between calls.
Task<RankingComparison> compute_ranking_comparison(const LanguageData& language_data,
                                                   std::shared_ptr<const Analysis> analysis, Index period,
                                                   AnalysisVariants& variants);

}  // namespace bellwether
