#include "mood/forecast.hpp"

#include <cmath>

#include "ml/ranking_metrics.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

/// With fewer samples, the margin of a period forecast is several points, so comments are forecast by default.
constexpr Index min_default_period_sample_count = 300;
constexpr Index max_training_sample_count = 6000;
constexpr int bootstrap_resample_count = 60;

std::vector<Index> make_row_range(Index begin, Index end) {
  std::vector<Index> rows(end - begin);
  std::iota(rows.begin(), rows.end(), begin);
  return rows;
}

/// Returns the first row of each test block, followed by the row count. No bound splits a step.
std::vector<Index> find_test_block_bounds(const std::vector<Index>& steps) {
  std::vector<Index> bounds;
  const auto size = static_cast<Index>(steps.size());
  const auto is_valid_bound = [&](Index bound) {
    return std::min(bound, size - bound) >= min_forecast_sample_count / 2;
  };
  for (const double quantile : {0.4, 0.6, 0.8}) {
    const auto step = std::ranges::equal_range(steps, steps[static_cast<Index>(quantile * size)]);
    auto bound = static_cast<Index>(step.begin() - steps.begin());
    if (!is_valid_bound(bound)) bound = static_cast<Index>(step.end() - steps.begin());
    if (is_valid_bound(bound) && (bounds.empty() || bound > bounds.back())) bounds.push_back(bound);
  }
  bounds.push_back(size);
  return bounds;
}

/// Trains on the latest samples before row `end`, and returns the predicted mood of each row of `test_features`.
Task<std::vector<Index>> fit_and_predict(const MoodDataset& dataset, std::span<const MoodFactor> factors, Index end,
                                         const FeatureMatrix& test_features) {
  const std::vector<Index> rows = make_row_range(end - std::min(end, max_training_sample_count), end);
  const FeatureMatrix training_features = select_rows(dataset.features, rows);
  const Labels moods = select_rows(dataset.moods, rows);
  const auto model =
      co_await make_conditional_logit_trainer(get_factor_columns(moods.class_count, factors))(training_features, moods);
  co_return argmax_rows(co_await predict_rows(*model, test_features, moods.class_count));
}

F1Gain compute_f1_gain(Index class_count, std::span<const Index> actual, std::span<const Index> predicted,
                       std::span<const Index> baseline) {
  F1Gain result{ConfusionMatrix(class_count, actual, predicted).macro_f1() -
                ConfusionMatrix(class_count, actual, baseline).macro_f1()};
  Random random(1);
  double squared_error_sum = 0;
  for (int resample = 0; resample < bootstrap_resample_count; ++resample) {
    ConfusionMatrix model_confusion(class_count), baseline_confusion(class_count);
    for (std::size_t draw = 0; draw < actual.size(); ++draw) {
      const Index i = random.uniform_int(actual.size());
      model_confusion.add(actual[i], predicted[i]), baseline_confusion.add(actual[i], baseline[i]);
    }
    squared_error_sum += std::pow(model_confusion.macro_f1() - baseline_confusion.macro_f1() - result.value, 2);
  }
  result.margin = 2.58 * std::sqrt(squared_error_sum / bootstrap_resample_count);
  return result;
}

}  // namespace

Task<std::optional<MoodForecast>> evaluate_moodcast(const MoodDataset& dataset) {
  if (dataset.moods.size() < min_forecast_sample_count) co_return std::nullopt;
  const std::vector<Index> bounds = find_test_block_bounds(dataset.steps);
  if (bounds.size() < 2) co_return std::nullopt;

  using enum MoodFactor;
  // For i < 3, model i is the ablation of factor i.
  const std::array<std::vector<MoodFactor>, 5> models{{{own_history, contacts},
                                                       {attributes, contacts},
                                                       {attributes, own_history},
                                                       {attributes, own_history, contacts},
                                                       {attributes, own_history, contacts, current_style}}};
  constexpr std::size_t full_model = 3;
  std::array<std::vector<Index>, models.size()> predictions;
  std::vector<Index> majority;
  double completed_count = 0;
  for (std::size_t block = 0; block + 1 < bounds.size(); ++block) {
    const FeatureMatrix test_features = select_rows(dataset.features, make_row_range(bounds[block], bounds[block + 1]));
    for (std::size_t model = 0; model < models.size(); ++model) {
      co_await Progress{"forecast", completed_count++ / (models.size() * (bounds.size() - 1))};
      const std::vector<Index> moods = co_await fit_and_predict(dataset, models[model], bounds[block], test_features);
      predictions[model].insert(predictions[model].end(), moods.begin(), moods.end());
    }
    const std::vector<Index> counts = select_rows(dataset.moods, make_row_range(0, bounds[block])).count_by_class();
    majority.insert(majority.end(), test_features.row_count(), std::ranges::max_element(counts) - counts.begin());
  }

  const Index class_count = dataset.moods.class_count;
  const auto actual = std::span(dataset.moods.values).subspan(bounds[0]);
  const auto persistence = std::span(dataset.previous_moods).subspan(bounds[0]);
  MoodForecast result{{class_count, actual, predictions[full_model]},
                      {class_count, actual, persistence},
                      {class_count, actual, majority},
                      {class_count, actual, predictions.back()}};
  const bool persistence_is_better = result.persistence_baseline.macro_f1() >= result.majority_baseline.macro_f1();
  result.baseline_gain =
      compute_f1_gain(class_count, actual, predictions[full_model], persistence_is_better ? persistence : majority);
  for (std::size_t factor = 0; factor < full_model; ++factor) {
    co_await Progress{};
    result.ablation_gains[factor] = compute_f1_gain(class_count, actual, predictions[full_model], predictions[factor]);
  }
  result.next_moods = co_await fit_and_predict(dataset, models[full_model], bounds.back(), dataset.next_features);
  co_return result;
}

Task<std::expected<AuthorMoodForecast, ForecastUnavailable>> forecast_moods(
    const InteractionGraph& graph, const MoodLabels& moods, const JaggedArray<Index>& comments_by_period,
    std::optional<ForecastStep> step) {
  if (std::ranges::count_if(count_moods(moods, comments_by_period.items), std::identity{}) < 2)
    co_return std::unexpected(ForecastUnavailable::one_mood);
  const MoodObservations by_period = observe_moods(graph, moods, comments_by_period);
  std::vector<Index> authors;
  std::vector<float> comment_counts;
  for (Index i = 0; i < by_period.items.size(); ++i)
    if (by_period.items[i].step == by_period.items.back().step)
      authors.push_back(by_period.items[i].author), comment_counts.push_back(by_period.comments[i].size());
  authors = select_rows(authors, argsort_descending(comment_counts));

  if (step != ForecastStep::comment) {
    const MoodDataset dataset = co_await build_mood_dataset(graph, moods, by_period, false, authors);
    std::optional<MoodForecast> forecast;
    if (step || dataset.moods.size() >= min_default_period_sample_count) forecast = co_await evaluate_moodcast(dataset);
    if (forecast) co_return AuthorMoodForecast{ForecastStep::period, std::move(authors), std::move(*forecast)};
    if (step) co_return std::unexpected(ForecastUnavailable::few_periods);
  }

  const Index comment_count = graph.discussion.size();
  const MoodObservations by_comment =
      observe_moods(graph, moods, group_by(comment_count, comment_count, std::identity{}));
  const MoodDataset dataset = co_await build_mood_dataset(graph, moods, by_comment, true, authors);
  std::optional<MoodForecast> forecast = co_await evaluate_moodcast(dataset);
  if (!forecast) co_return std::unexpected(ForecastUnavailable::few_returners);
  co_return AuthorMoodForecast{ForecastStep::comment, std::move(authors), std::move(*forecast)};
}

}  // namespace bellwether
