#pragma once

#include <expected>
#include <optional>

#include "ml/metrics.hpp"
#include "mood/mood_history.hpp"

namespace bellwether {

inline constexpr Index min_forecast_sample_count = 60;

/// A difference in macro-F1, with the half-width of its 99% confidence interval from a paired bootstrap.
struct F1Gain {
  double value = 0, margin = 0;

  bool is_significant() const { return value > margin; }
};

struct MoodForecast {
  ConfusionMatrix model, persistence_baseline, majority_baseline;
  ConfusionMatrix with_current_style;    ///< Also uses the writing style of the predicted step, so it is no forecast.
  F1Gain baseline_gain;                  ///< Of the model over the better baseline.
  std::array<F1Gain, 3> ablation_gains;  ///< By `MoodFactor`: of the model over the model without that factor.
  std::vector<Index> next_moods;         ///< By row of `MoodDataset::next_features`.
};

/// Fits and tests MoodCast (Tang et al. 2012), with weights shared by all authors. Every factor depends only on the
/// past, so the likelihood is that of a conditional logit and is maximized directly, where Tang et al. sample.
/// Validation is walk-forward: the last 60% of the samples form up to three blocks, each predicted from the steps
/// before it. Returns nothing if no boundary between steps has enough samples before and after it.
Task<std::optional<MoodForecast>> evaluate_moodcast(const MoodDataset& dataset);

enum class ForecastStep : std::uint8_t { period, comment };
enum class ForecastUnavailable : std::uint8_t { one_mood, few_periods, few_returners };

struct AuthorMoodForecast {
  ForecastStep step;
  std::vector<Index> authors;  ///< Those who wrote in the last period, by descending comment count.
  MoodForecast forecast;       ///< Its `next_moods` correspond to `authors`.
};

/// Forecasts each author's mood in their next `step`. Without a `step`, forecasts periods if they give at least 300
/// samples and a valid test, and otherwise comments.
Task<std::expected<AuthorMoodForecast, ForecastUnavailable>> forecast_moods(
    const InteractionGraph& graph, const MoodLabels& moods, const JaggedArray<Index>& comments_by_period,
    std::optional<ForecastStep> step);

}  // namespace bellwether
