#include "queries/robustness.hpp"

#include <algorithm>
#include <magic_enum/magic_enum.hpp>

#include "pipeline/pipeline.hpp"
#include "queries/baselines.hpp"
#include "queries/top_scores.hpp"

namespace bellwether {
namespace {

constexpr double half_life_variation_factor = 10;
constexpr Index period_shift_divisor = 5;

bool is_applicable(const Analysis& analysis, Variation variation) {
  const bool is_paper = analysis.settings.preset == Preset::paper;
  switch (variation) {
    case Variation::earlier_period:
    case Variation::later_period: return analysis.periods->size() > 1;
    case Variation::toggled_likes: return !is_paper && !analysis.discussion->likes.empty();
    default: return true;
  }
}

Settings vary_settings(const Analysis& analysis, Variation variation) {
  Settings settings = analysis.settings;
  const double half_life_hours = analysis.get_half_life_ms() / ms_per_hour;
  switch (variation) {
    case Variation::shorter_half_life: settings.half_life_hours = half_life_hours / half_life_variation_factor; break;
    case Variation::longer_half_life: settings.half_life_hours = half_life_hours * half_life_variation_factor; break;
    case Variation::toggled_likes: settings.use_likes = !settings.use_likes; break;
    case Variation::other_preset:
      settings.preset = settings.preset == Preset::paper ? Preset::reach : Preset::paper;
      break;
    default: break;
  }
  return settings;
}

/// `timeline` holds the comments in scope in order of period time. The `paper` preset's periods are cumulative.
std::vector<double> score_shifted_period(const Analysis& analysis, std::span<const Index> timeline, Index period,
                                         bool is_later) {
  const std::vector<Index>& offsets = analysis.periods->comments.offsets;
  const Index shift = (offsets[period + 1] - offsets[period]) / period_shift_divisor;
  const auto shift_offset = [&](Index offset) {
    return is_later ? std::min(offset + shift, offsets.back()) : offset - std::min(offset, shift);
  };
  const Index begin = analysis.settings.preset == Preset::paper ? 0 : shift_offset(offsets[period]);
  std::vector<Index> comments(timeline.begin() + begin, timeline.begin() + shift_offset(offsets[period + 1]));
  std::ranges::sort(comments);
  std::vector<double> scores(analysis.discussion->author_count());
  for (const Ranking ranking = analysis.rank_comments(comments); const ScoreEntry& entry : ranking.authors)
    scores[entry.subject] = entry.score;
  return scores;
}

std::vector<double> score_variation(const Analysis& varied, std::span<const Index> timeline, Index period,
                                    Variation variation) {
  switch (variation) {
    case Variation::earlier_period: return score_shifted_period(varied, timeline, period, false);
    case Variation::later_period: return score_shifted_period(varied, timeline, period, true);
    case Variation::reply_count: return compute_baseline_scores(varied, Baseline::replies, period).authors;
    case Variation::page_rank: return compute_baseline_scores(varied, Baseline::page_rank, period).authors;
    default: return get_rank_scores(varied, period).authors;
  }
}

}  // namespace

Task<Robustness> compute_robustness(const LanguageData& language_data, std::shared_ptr<const Analysis> analysis,
                                    std::size_t limit) {
  const Periods& periods = *analysis->periods;
  Robustness robustness;
  for (Index period = 0; period < periods.size(); ++period) {
    const auto ranking = analysis->get_ranking(period);
    std::vector<LeaderRobustness>& leaders = robustness.periods.emplace_back();
    if (ranking->has_insufficient_data()) continue;
    for (std::size_t i = 0; i < std::min(limit, ranking->authors.size()) && ranking->authors[i].score > 0; ++i)
      leaders.push_back({ranking->authors[i].subject, get_rank(ranking->authors, i)});
  }
  std::vector<Index> timeline = periods.comments.items;
  std::ranges::stable_sort(timeline, {}, [&](Index comment) { return periods.comment_time[comment]; });

  for (const Variation variation : magic_enum::enum_values<Variation>()) {
    if (!is_applicable(*analysis, variation)) continue;
    robustness.variations.push_back(variation);
    const Analysis varied =
        co_await run_pipeline(language_data, analysis->discussion, vary_settings(*analysis, variation), analysis);
    for (Index period = 0; period < periods.size(); ++period) {
      std::vector<LeaderRobustness>& leaders = robustness.periods[period];
      if (leaders.empty()) continue;
      co_await Progress{"robustness", (static_cast<double>(variation) + 1.0 * period / periods.size()) /
                                          magic_enum::enum_count<Variation>()};
      const std::vector<double> scores = score_variation(varied, timeline, period, variation);
      std::vector<Index> authors;
      for (const LeaderRobustness& leader : leaders) authors.push_back(leader.author);
      const std::vector<RankPosition> positions = compute_rank_positions(authors, scores);
      for (std::size_t i = 0; i < leaders.size(); ++i)
        leaders[i].varied_ranks.push_back(scores[authors[i]] > 0 ? positions[i].rank : no_index);
    }
  }
  co_return robustness;
}

}  // namespace bellwether
