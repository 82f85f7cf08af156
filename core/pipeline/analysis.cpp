#include "pipeline/analysis.hpp"

#include "pipeline/ranking_cache.hpp"
#include "rank/opinion_rank.hpp"
#include "rank/reach_rank.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_cached_entry_count = 2'500'000;

RankInputs get_rank_inputs(const Analysis& analysis) {
  return {.discussion = *analysis.discussion,
          .links = *analysis.links,
          .agreement = *analysis.agreement,
          .comment_weights = *analysis.comment_weights,
          .eligibility = analysis.ranking_cache->eligibility,
          .half_life_ms = analysis.get_half_life_ms(),
          .use_likes = analysis.settings.use_likes,
          .opinion_weights = analysis.ranking_cache->opinion_weights,
          .is_concession = analysis.ranking_cache->is_concession,
          .missing_reply_counts = analysis.ranking_cache->missing_reply_counts,
          .author_representatives = analysis.ranking_cache->account_bursts.author_representatives};
}

std::vector<ScoreContribution> compute_contributions(const Analysis& analysis, std::span<const Index> comments) {
  const RankInputs inputs = get_rank_inputs(analysis);
  return analysis.settings.preset == Preset::paper ? compute_opinion_rank(inputs, comments)
                                                   : compute_reach_rank(inputs, comments);
}

/// Returns the comments of periods 0 to `last_period` inclusive, in ascending order.
std::vector<Index> get_cumulative_comments(const Periods& periods, Index last_period) {
  std::vector<Index> comments;
  for (Index comment = 0; comment < periods.comment_period.size(); ++comment)
    if (periods.comment_period[comment] != no_index && periods.comment_period[comment] <= last_period)
      comments.push_back(comment);
  return comments;
}

std::size_t count_entries(const Ranking& ranking) { return ranking.comments.size() + ranking.authors.size(); }

}  // namespace

bool Analysis::is_eligible_author(Index author) const { return ranking_cache->is_eligible_author[author]; }

float Analysis::get_opinion_weight(Index comment) const { return ranking_cache->opinion_weights[comment]; }

bool Analysis::is_concession(Index link) const { return ranking_cache->is_concession[link]; }

double Analysis::get_half_life_ms() const { return ranking_cache->half_life_ms; }

Ranking Analysis::rank_comments(std::span<const Index> comments) const {
  return build_ranking(get_rank_inputs(*this), compute_contributions(*this, comments), comments);
}

std::shared_ptr<const std::vector<ScoreContribution>> Analysis::get_contributions(Index period) const {
  const bool is_cumulative = settings.preset == Preset::paper;
  // The last cumulative period equals the whole scope.
  if (is_cumulative && period + 1 == periods->size()) period = no_index;
  RankingCache::CachedContributions& cached =
      period == no_index ? ranking_cache->scope_contributions : ranking_cache->last_period_contributions;
  if (cached.contributions && cached.period == period) return cached.contributions;
  cached = {period};
  cached.contributions = std::make_shared<const std::vector<ScoreContribution>>(
      period == no_index || is_cumulative ? compute_contributions(*this, get_cumulative_comments(*periods, period))
                                          : compute_contributions(*this, periods->comments[period]));
  return cached.contributions;
}

std::shared_ptr<const Ranking> Analysis::get_ranking(Index period) const {
  const RankingCache& cache = *ranking_cache;
  if (period == no_index && cache.scope_ranking) return cache.scope_ranking;
  for (const auto& [cached_period, ranking] : cache.period_rankings)
    if (cached_period == period) return ranking;

  const auto ranking = std::make_shared<const Ranking>(
      build_ranking(get_rank_inputs(*this), *get_contributions(period), periods->get_comments(period)));
  if (period == no_index) return cache.scope_ranking = ranking;
  cache.period_entry_count += count_entries(*ranking);
  while (!cache.period_rankings.empty() && cache.period_entry_count > max_cached_entry_count) {
    cache.period_entry_count -= count_entries(*cache.period_rankings.front().second);
    cache.period_rankings.pop_front();
  }
  cache.period_rankings.emplace_back(period, ranking);
  return ranking;
}

}  // namespace bellwether
