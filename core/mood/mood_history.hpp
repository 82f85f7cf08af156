#pragma once

#include <array>

#include "ml/conditional_logit.hpp"
#include "mood/mood.hpp"

namespace bellwether {

/// The three factors of MoodCast (Tang et al. 2012), followed by the writing style in the predicted step itself, which
/// Tang et al. assume to be known.
enum class MoodFactor : std::uint8_t { attributes, own_history, contacts, current_style };

/// One sample for each observation of an author with an earlier observation, in time order.
struct MoodDataset {
  FeatureMatrix features;  ///< By sample: the history before its step.
  Labels moods;
  std::vector<Index> steps, previous_moods;  ///< By sample.
  FeatureMatrix next_features;               ///< By forecast author: the history one step after the last.
};

/// Returns the columns of `MoodDataset::features` that belong to `factors`.
ConditionalLogitColumns get_factor_columns(Index mood_count, std::span<const MoodFactor> factors);

/// Builds the dataset in one pass over `observations`. With `step_is_comment`, each step is one comment, whose time and
/// addressees are known to its sample; otherwise steps are evenly spaced and nothing in a step is known until it ends.
/// Each of `forecast_authors` must have an observation.
Task<MoodDataset> build_mood_dataset(const InteractionGraph& graph, const MoodLabels& moods,
                                     const MoodObservations& observations, bool step_is_comment,
                                     std::span<const Index> forecast_authors);

}  // namespace bellwether
