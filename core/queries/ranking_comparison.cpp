#include "queries/ranking_comparison.hpp"

#include <algorithm>
#include <magic_enum/magic_enum.hpp>
#include <utility>

#include "pipeline/pipeline.hpp"
#include "queries/analysis_summary.hpp"
#include "queries/baselines.hpp"
#include "queries/likes_evaluator.hpp"

namespace bellwether {
namespace {

Task<std::shared_ptr<const Analysis>> get_analysis_variant(const LanguageData& language_data,
                                                           std::shared_ptr<const Analysis> analysis, Preset preset,
                                                           bool use_likes, AnalysisVariants& variants) {
  Settings settings = analysis->settings;
  settings.preset = preset;
  if (!analysis->discussion->likes.empty()) settings.use_likes = use_likes;
  if (settings == analysis->settings) co_return analysis;
  std::shared_ptr<const Analysis>& variant = variants[std::to_underlying(preset)][settings.use_likes];
  if (!variant)
    variant = std::make_shared<Analysis>(
        co_await run_pipeline(language_data, analysis->discussion, std::move(settings), analysis));
  co_return variant;
}

/// Returns whether `scores` has two distinct values. Otherwise its NDCG is that of a random order.
bool has_distinct_scores(std::span<const double> scores) {
  return std::ranges::adjacent_find(scores, std::not_equal_to()) != scores.end();
}

}  // namespace

Task<RankingComparison> compute_ranking_comparison(const LanguageData& language_data,
                                                   std::shared_ptr<const Analysis> analysis, Index period,
                                                   AnalysisVariants& variants) {
  const bool use_likes = analysis->settings.use_likes;
  const auto reach = co_await get_analysis_variant(language_data, analysis, Preset::reach, use_likes, variants);
  const auto without_likes = co_await get_analysis_variant(language_data, analysis, Preset::reach, false, variants);
  const auto paper = co_await get_analysis_variant(language_data, analysis, Preset::paper, use_likes, variants);

  const LikesEvaluator evaluator(*reach, period);
  RankingComparison comparison;
  const auto add_measure = [&](Measure measure, const ScoreVectors& listed, const ScoreVectors& evaluated) {
    comparison.comments.push_back(
        {measure, listed.comments,
         has_distinct_scores(evaluated.comments) ? evaluator.evaluate_comments(evaluated.comments) : std::nullopt});
    comparison.authors.push_back(
        {measure, listed.authors,
         has_distinct_scores(evaluated.authors) ? evaluator.evaluate_authors(evaluated.authors) : std::nullopt});
  };
  ScoreVectors scores = get_rank_scores(*reach, period);
  co_await Progress{"compare", 0};
  add_measure(Measure::reach, scores, get_rank_scores(*without_likes, period));
  co_await Progress{"compare", 0.1};
  scores = get_rank_scores(*paper, period);
  // Without a link, the scores are only the base points that every comment and author has.
  if (const LinkCounts links = count_ranked_links(*paper); links.explicit_count + links.implicit_count == 0) {
    std::ranges::fill(scores.comments, 0);
    std::ranges::fill(scores.authors, 0);
  }
  add_measure(Measure::paper, scores, scores);
  for (const auto& [baseline, name] : magic_enum::enum_entries<Baseline>()) {
    co_await Progress{"compare", static_cast<double>(comparison.authors.size()) / magic_enum::enum_count<Measure>()};
    scores = compute_baseline_scores(*reach, baseline, period);
    add_measure(magic_enum::enum_cast<Measure>(name).value(), scores, scores);
  }
  if (!reach->discussion->likes.empty()) {
    comparison.comments.push_back({Measure::likes, evaluator.likes().comments});
    comparison.authors.push_back({Measure::likes, evaluator.likes().authors});
  }
  co_await Progress{"compare", 0.9};
  co_return comparison;
}

}  // namespace bellwether
