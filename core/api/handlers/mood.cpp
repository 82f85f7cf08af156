#include "api/handlers/interaction.hpp"
#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "mood/forecast.hpp"
#include "mood/mood_trend.hpp"

namespace bellwether {

struct SummarizeMoodsParams {
  std::optional<MoodSource> source;
  std::optional<Index> limit;
};

struct ListCommentMoodsParams {
  std::optional<MoodSource> source;
};

struct ForecastMoodsParams {
  std::optional<MoodSource> source;
  std::optional<Index> limit;
  std::optional<ForecastStep> step;
};

namespace {

MoodSource resolve_mood_source(const Snapshot& snapshot, std::optional<MoodSource> source) {
  return source.value_or(snapshot.analysis->discussion->label.empty() ? MoodSource::sentiment : MoodSource::labels);
}

Json serialize_author_moods(const Snapshot& snapshot, const MoodLabels& moods, const MoodObservations& observations,
                            std::optional<Index> limit) {
  const Index author_count = snapshot.analysis->discussion->author_count();
  const JaggedArray<Index> observations_by_author =
      group_by(observations.items.size(), author_count, [&](Index index) { return observations.items[index].author; });
  std::vector<Index> authors = rank_authors_by_regularity(observations, author_count);
  authors.resize(apply_limit(limit, authors.size()));
  Json list = Json::array();
  for (const Index author : authors) {
    Json entries = Json::array();
    for (const Index index : observations_by_author[author]) {
      const MoodObservation& observation = observations.items[index];
      entries.push_back({{"period", observation.step},
                         {"mood", observation.mood},
                         {"commentCounts", count_moods(moods, observations.comments[index])},
                         {"exampleComment", observation.example_comment}});
    }
    list.push_back({{"author", serialize_author(snapshot, author)}, {"observations", std::move(entries)}});
  }
  return list;
}

Json serialize_mood_trend(const MoodTrend& trend) {
  Json turning_points = Json::array(), change;
  for (const MoodSegment& point : trend.turning_points)
    turning_points.push_back({{"firstPeriod", point.first_period},
                              {"lastPeriod", point.last_period},
                              {"share", point.get_share()},
                              {"commentCount", point.comment_count}});
  if (trend.verdict == MoodVerdict::changed)
    change = {{"turningPoints", std::move(turning_points)},
              {"low", trend.latest_change.low},
              {"high", trend.latest_change.high},
              {"finalMood", trend.final_mood},
              {"finalShare", trend.final_share}};
  return {{"verdict", get_enum_name(trend.verdict)},
          {"mood", trend.mood},
          {"overallShare", trend.overall_share},
          {"change", std::move(change)}};
}

Json serialize_forecast_score(const ConfusionMatrix& confusion) {
  return {{"macroF1", confusion.macro_f1()}, {"accuracy", confusion.accuracy()}};
}

Json serialize_f1_gain(F1Gain gain) {
  return {{"value", gain.value}, {"margin", gain.margin}, {"isSignificant", gain.is_significant()}};
}

Task<Json> handle_summarize_moods(Session& session, SummarizeMoodsParams params) {
  const auto snapshot = session.get_snapshot();
  const MoodSource source = resolve_mood_source(*snapshot, params.source);
  const auto moods = co_await get_mood_labels(session.language_data, *snapshot, source);
  if (moods->mood_count() == 0) co_return serialize_unavailable("no_labels");
  const auto emotions = co_await get_mood_labels(session.language_data, *snapshot, MoodSource::emotion);
  const Periods& periods = *snapshot->analysis->periods;
  const MoodObservations observations = observe_moods(get_interaction_graph(*snapshot), *moods, periods.comments);
  std::vector author_counts(periods.size(), std::vector<Index>(moods->mood_count()));
  for (const MoodObservation& observation : observations.items) ++author_counts[observation.step][observation.mood];
  Json period_rows = Json::array();
  std::vector<std::vector<Index>> comment_counts;
  for (Index period = 0; period < periods.size(); ++period) {
    comment_counts.push_back(count_moods(*moods, periods.comments[period]));
    period_rows.push_back({{"commentCounts", comment_counts.back()},
                           {"authorCounts", author_counts[period]},
                           {"emotionCounts", count_moods(*emotions, periods.comments[period])}});
  }
  co_await Progress{};
  co_return {{"source", get_enum_name(source)},
             {"trend", serialize_mood_trend(find_mood_trend(comment_counts, moods->find_mood("neutral")))},
             {"moodNames", moods->names},
             {"emotionNames", emotions->names},
             {"periods", std::move(period_rows)},
             {"authors", serialize_author_moods(*snapshot, *moods, observations, params.limit)}};
}

Task<Json> handle_list_comment_moods(Session& session, ListCommentMoodsParams params) {
  const auto snapshot = session.get_snapshot();
  const auto moods =
      co_await get_mood_labels(session.language_data, *snapshot, resolve_mood_source(*snapshot, params.source));
  const auto emotions = co_await get_mood_labels(session.language_data, *snapshot, MoodSource::emotion);
  Json comments = Json::array();
  for (Index comment = 0; comment < moods->by_comment.size(); ++comment) {
    const Index mood = moods->by_comment[comment];
    comments.push_back({{"id", snapshot->presenter.get_comment_id(comment)},
                        {"thread", snapshot->presenter.get_thread_key(snapshot->analysis->discussion->thread[comment])},
                        {"mood", mood == no_index ? Json() : Json(moods->names[mood])},
                        {"emotion", emotions->names[emotions->by_comment[comment]]}});
    if (comment % 2048 == 0) co_await Progress{};
  }
  co_return comments;
}

Task<Json> handle_forecast_moods(Session& session, ForecastMoodsParams params) {
  const auto snapshot = session.get_snapshot();
  const auto moods =
      co_await get_mood_labels(session.language_data, *snapshot, resolve_mood_source(*snapshot, params.source));
  if (moods->mood_count() == 0) co_return serialize_unavailable("no_labels");
  if (!get_data_coverage(*snapshot->analysis).has_authors) co_return serialize_unavailable(MissingData::no_authors);
  const auto result = co_await forecast_moods(get_interaction_graph(*snapshot), *moods,
                                              snapshot->analysis->periods->comments, params.step);
  if (!result) co_return serialize_unavailable(result.error());

  const MoodForecast& forecast = result->forecast;
  Json predictions = Json::array(), ablation_gains = Json::object();
  for (std::size_t i = 0; i < apply_limit(params.limit, result->authors.size()); ++i)
    predictions.push_back(
        {{"author", serialize_author(*snapshot, result->authors[i])}, {"mood", forecast.next_moods[i]}});
  for (const MoodFactor factor : {MoodFactor::attributes, MoodFactor::own_history, MoodFactor::contacts})
    ablation_gains[get_enum_name(factor)] = serialize_f1_gain(forecast.ablation_gains[std::to_underlying(factor)]);
  co_return {{"step", get_enum_name(result->step)},
             {"moodNames", moods->names},
             {"testSampleCount", forecast.model.total_count()},
             {"scores",
              {{"moodCast", serialize_forecast_score(forecast.model)},
               {"persistence", serialize_forecast_score(forecast.persistence_baseline)},
               {"majority", serialize_forecast_score(forecast.majority_baseline)},
               {"withCurrentStyle", serialize_forecast_score(forecast.with_current_style)}}},
             {"baselineGain", serialize_f1_gain(forecast.baseline_gain)},
             {"ablationGains", std::move(ablation_gains)},
             {"predictionCounts", Labels{forecast.next_moods, moods->mood_count()}.count_by_class()},
             {"predictions", std::move(predictions)}};
}

}  // namespace

Routes get_mood_routes() {
  return {make_route<handle_summarize_moods>("summarizeMoods"),
          make_route<handle_list_comment_moods>("listCommentMoods"),
          make_route<handle_forecast_moods>("forecastMoods")};
}

}  // namespace bellwether
