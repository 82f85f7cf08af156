#include "rank/rank_intervals.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/dense_index_map.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr Index resample_count = 200;
constexpr std::size_t competitor_margin = 200;

Index sample_unit_poisson(Random& random) {
  double remaining_mass = random.uniform(), mass = 1 / std::numbers::e;
  Index count = 0;
  while ((remaining_mass -= mass) > 0 && count < 12) mass /= ++count;
  return count;
}

/// Resamples the scores of the top `entry_count` authors from their contributions, grouped by responder.
struct BootstrapSampler {
  struct EntryPoints {
    Index entry_index;
    float points;
  };

  BootstrapSampler(const Discussion& discussion, std::span<const ScoreContribution> contributions,
                   const DenseIndexMap& entry_indices, Index entry_count)
      : fixed_scores(entry_count), count_variance(entry_count) {
    Index previous_responder = no_index;
    for (const ScoreContribution& contribution : contributions) {
      const Index author = discussion.author[contribution.comment];
      const Index entry_index = author == no_index ? no_index : entry_indices.find(author);
      if (entry_index >= entry_count) continue;
      if (contribution.source == contribution.comment) {
        fixed_scores[entry_index] += contribution.author_points;
        // The variance of `2 · √X` is about 1 for a Poisson count X, whatever its mean.
        if (contribution.kind == ScoreContribution::Kind::likes) count_variance[entry_index] += 1;
        // A Poisson count has a variance equal to its mean, and each reply adds at most one point.
        if (contribution.kind == ScoreContribution::Kind::missing_replies)
          count_variance[entry_index] += contribution.author_points;
        continue;
      }
      const Index responder = get_effective_author(discussion, contribution.source);
      if (std::exchange(previous_responder, responder) != responder) by_responder.end_row();
      by_responder.items.push_back({entry_index, contribution.author_points});
    }
    by_responder.end_row();
  }

  [[gnu::noinline]] std::vector<double> resample_scores(Random& random) const {
    std::vector<double> scores = fixed_scores;
    for (std::size_t entry_index = 0; entry_index < scores.size(); ++entry_index)
      if (count_variance[entry_index] > 0)
        scores[entry_index] += std::sqrt(count_variance[entry_index]) * random.normal();
    for (Index responder = 0; responder < by_responder.size(); ++responder) {
      const double multiplicity = sample_unit_poisson(random);
      for (const auto [entry_index, points] : by_responder[responder]) scores[entry_index] += multiplicity * points;
    }
    return scores;
  }

  JaggedArray<EntryPoints> by_responder;
  std::vector<double> fixed_scores, count_variance;
};

}  // namespace

Task<std::vector<RankInterval>> bootstrap_rank_intervals(const Discussion& discussion, const Ranking& ranking,
                                                         std::span<const ScoreContribution> contributions,
                                                         std::span<const Index> authors) {
  DenseIndexMap entry_indices(discussion.author_count(), ranking.authors.size());
  for (const ScoreEntry& entry : ranking.authors) entry_indices.insert(entry.subject);
  std::size_t max_entry_index = 0;
  for (const Index author : authors)
    if (const Index entry_index = entry_indices.find(author); entry_index != no_index)
      max_entry_index = std::max<std::size_t>(max_entry_index, entry_index);
  const BootstrapSampler sampler(
      discussion, contributions, entry_indices,
      static_cast<Index>(std::min(max_entry_index + competitor_margin, ranking.authors.size())));

  std::vector<std::vector<Index>> ranks(authors.size());
  Random random(1);
  for (Index iteration = 0; iteration < resample_count; ++iteration) {
    const std::vector<double> scores = sampler.resample_scores(random);
    for (std::size_t i = 0; i < authors.size(); ++i)
      if (const Index entry_index = entry_indices.find(authors[i]); entry_index != no_index)
        ranks[i].push_back(1 + static_cast<Index>(std::ranges::count_if(
                                   scores, [&](double score) { return score > scores[entry_index]; })));
    co_await Progress{"ranges", static_cast<double>(iteration) / resample_count};
  }

  std::vector<RankInterval> intervals(authors.size(), {entry_indices.size() + 1, entry_indices.size() + 1});
  for (std::size_t i = 0; i < authors.size(); ++i) {
    if (ranks[i].empty()) continue;
    std::ranges::sort(ranks[i]);
    const Index observed_rank = get_rank(ranking.authors, entry_indices.find(authors[i]));
    intervals[i] = {std::min(observed_rank, ranks[i][resample_count / 20]),
                    std::max(observed_rank, ranks[i][resample_count - 1 - resample_count / 20])};
  }
  co_return intervals;
}

std::vector<double> estimate_overturn_probabilities(const Discussion& discussion, const Ranking& ranking,
                                                    std::span<const ScoreContribution> contributions,
                                                    std::size_t entry_count) {
  entry_count = std::min(entry_count, ranking.authors.size());
  DenseIndexMap entry_indices(discussion.author_count(), ranking.authors.size());
  for (const ScoreEntry& entry : std::span(ranking.authors).first(entry_count)) entry_indices.insert(entry.subject);
  const BootstrapSampler sampler(discussion, contributions, entry_indices, static_cast<Index>(entry_count));

  // A Poisson(1) multiplicity has variance 1, so each responder adds the square of their effect on the difference.
  std::vector<double> variances(entry_count), responder_points(entry_count), probabilities(entry_count);
  for (Index responder = 0; responder < sampler.by_responder.size(); ++responder) {
    std::ranges::fill(responder_points, 0);
    for (const auto [entry_index, points] : sampler.by_responder[responder]) responder_points[entry_index] += points;
    for (std::size_t index = 1; index < entry_count; ++index) {
      const double difference = responder_points[0] - responder_points[index];
      variances[index] += difference * difference;
    }
  }
  for (std::size_t index = 1; index < entry_count; ++index) {
    const double lead = ranking.authors[0].score - ranking.authors[index].score;
    const double variance = variances[index] + sampler.count_variance[0] + sampler.count_variance[index];
    probabilities[index] = lead == 0 ? 0.5 : variance == 0 ? 0 : std::erfc(lead / std::sqrt(2 * variance)) / 2;
  }
  return probabilities;
}

}  // namespace bellwether
