#include "queries/findings/leader_findings.hpp"

#include <algorithm>

#include "rank/outliers.hpp"
#include "rank/rank_intervals.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_shared_leader_count = 10;
constexpr double max_overturn_probability = 0.05, near_tie_score_ratio = 0.9;
/// Below this, an author overtakes the first only in resamples that repeat one weighty response, such as a concession.
constexpr double min_contender_score_ratio = 0.5;

/// Returns the number of top entries of `ranking` that share the lead, at least 1.
std::size_t count_contenders(const Analysis& analysis, Index period, const Ranking& ranking) {
  const std::vector<double> probabilities = estimate_overturn_probabilities(
      *analysis.discussion, ranking, *analysis.get_contributions(period), max_shared_leader_count);
  std::size_t count = 1;
  for (std::size_t index = 1; index < probabilities.size() &&
                              ranking.authors[index].score > min_contender_score_ratio * ranking.authors[0].score;
       ++index)
    if (probabilities[index] > max_overturn_probability ||
        ranking.authors[index].score >= near_tie_score_ratio * ranking.authors[0].score)
      count = index + 1;
  return count;
}

LeaderFinding compute_leader_finding(const Analysis& analysis, const ReplyNullModel& null_model, Index period) {
  const auto ranking = analysis.get_ranking(period);
  if (ranking->has_insufficient_data()) return {};
  const std::vector<ScoreEntry>& entries = ranking->authors;
  const AuthorClusters clusters = cluster_authors(entries, analysis.settings.radius);
  std::vector<Index> candidates{entries[0].subject};
  for (std::size_t index = 1; index < entries.size(); ++index)
    if (clusters.is_outlier(index)) candidates.push_back(entries[index].subject);
  const std::vector<NullModelTest> tests = null_model.test_authors(period, candidates);

  const LeaderFinding no_leader{.clarity = LeaderClarity::close, .test = tests[0], .tested_author = candidates[0]};
  LeaderFinding finding;
  for (std::size_t index = clusters.is_outlier(0) ? 0 : 1; index < candidates.size(); ++index) {
    if (!tests[index].is_significant()) continue;
    finding.outliers.push_back(candidates[index]);
    if (finding.test) continue;
    finding.test = tests[index];
    finding.tested_author = candidates[index];
  }
  if (finding.outliers.empty()) return no_leader;
  const std::size_t contender_count = count_contenders(analysis, period, *ranking);
  for (std::size_t index = 0; index < contender_count; ++index) finding.leaders.push_back(entries[index].subject);
  if (!std::ranges::contains(finding.leaders, finding.tested_author)) return no_leader;
  finding.clarity = contender_count == 1 ? LeaderClarity::apart : LeaderClarity::tie;
  return finding;
}

}  // namespace

LeaderFindings::LeaderFindings(const Analysis& analysis)
    : analysis_(analysis), null_model_(analysis), findings_(std::size_t{analysis.periods->size()} + 1) {}

const LeaderFinding& LeaderFindings::get_finding(Index period) {
  std::optional<LeaderFinding>& finding = period == no_index ? findings_.back() : findings_[period];
  if (!finding) finding = compute_leader_finding(analysis_, null_model_, period);
  return *finding;
}

}  // namespace bellwether
