#include "queries/findings/null_model.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "pipeline/ranking_cache.hpp"
#include "support/dense_index_map.hpp"

namespace bellwether {
namespace {

constexpr Index min_stratified_top_level_count = 8;
constexpr Index first_lag_limit = 16, lag_limit_ratio = 4;

bool is_explicit_response(const ScoreContribution& contribution) {
  using enum ScoreContribution::Kind;
  return contribution.depth == 1 &&
         (contribution.kind == reply || contribution.kind == mention || contribution.kind == quotation);
}

}  // namespace

double compute_binomial_tail(double min_successes, double trial_count, double probability) {
  double log_mass = min_successes * std::log(probability) + (trial_count - min_successes) * std::log1p(-probability);
  log_mass +=
      std::lgamma(trial_count + 1) - std::lgamma(min_successes + 1) - std::lgamma(trial_count - min_successes + 1);
  double mass = std::exp(log_mass), tail = 0, successes = min_successes;
  while (mass > tail * 1e-12) {
    tail += mass;
    mass *= (trial_count - successes) / (successes + 1) * probability / (1 - probability);
    ++successes;
  }
  return tail;
}

/// The sums over the trials, by tested author.
struct ReplyNullModel::Trials {
  struct Sums {
    double observed = 0, expected = 0;
    double possible = 0;  ///< At least the number of trials that the author can win.
  };

  /// Returns the sums of `author`, or null if it is `no_index` or not tested.
  Sums* find_sums(Index author) {
    const Index row = author == no_index ? no_index : author_rows.find(author);
    return row == no_index ? nullptr : &sums[row];
  }

  DenseIndexMap author_rows;
  std::vector<Sums> sums;
  double total = 0;
};

ReplyNullModel::ReplyNullModel(const Analysis& analysis)
    : analysis_(analysis),
      coverage_(get_data_coverage(analysis)),
      is_candidate_(analysis.discussion->size()),
      stratum_offsets_(2 * std::size_t{analysis.discussion->thread_count()} + 1),
      comments_by_author_(group_by(analysis.discussion->author, analysis.discussion->author_count())) {
  const Discussion& discussion = *analysis.discussion;
  std::vector<Index> top_level_counts(discussion.thread_count());
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    is_candidate_[comment] = analysis.ranking_cache->eligibility[comment] == Eligibility::full &&
                             (*analysis.comment_weights)[comment].target_weight > 0;
    if (is_candidate_[comment] && discussion.parent[comment] == no_index)
      ++top_level_counts[discussion.thread[comment]];
  }
  for (const Index count : top_level_counts) is_stratified_.push_back(count >= min_stratified_top_level_count);
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (is_candidate_[comment]) ++stratum_offsets_[2 * discussion.thread[comment] + get_level(comment) + 1];
  std::partial_sum(stratum_offsets_.begin(), stratum_offsets_.end(), stratum_offsets_.begin());
  std::vector<Index> next_positions = stratum_offsets_;
  positions_.reserve(discussion.size());
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    const Index stratum = 2 * discussion.thread[comment];
    positions_.push_back({next_positions[stratum], next_positions[stratum + 1]});
    if (is_candidate_[comment]) ++next_positions[stratum + get_level(comment)];
  }

  if (analysis.settings.preset == Preset::paper) return;
  uses_likes_ = coverage_.has_likes && analysis.settings.use_likes && !coverage_.has_reply_counts &&
                coverage_.replies != ReplyCoverage::complete && coverage_.replies != ReplyCoverage::partial;
  if (uses_likes_) {
    for (const float likes : discussion.likes)
      counted_responses_.push_back(likes <= 1 ? 0 : std::floor(std::sqrt(likes)) - 1);
  } else if (coverage_.has_reply_counts) {
    counted_responses_ = analysis.ranking_cache->missing_reply_counts;
    for (Index comment = 0; comment < discussion.size(); ++comment)
      if (std::isnan(discussion.reported_reply_counts[comment]) ||
          (counted_responses_[comment] == 0 && discussion.parent[comment] != no_index))
        counted_responses_[comment] = std::numeric_limits<float>::quiet_NaN();
  }
}

Index ReplyNullModel::get_level(Index comment) const {
  const Discussion& discussion = *analysis_.discussion;
  return discussion.parent[comment] != no_index && is_stratified_[discussion.thread[comment]] ? 1 : 0;
}

void ReplyNullModel::add_response_trials(Index period, std::span<const Index> authors, Trials& trials) const {
  const Discussion& discussion = *analysis_.discussion;
  std::vector<std::pair<Index, Index>> targets;  // The position and author of the tested authors' comments.
  for (const Index author : authors)
    for (const Index comment : comments_by_author_[author])
      if (is_candidate_[comment]) targets.emplace_back(positions_[comment][get_level(comment)], author);
  std::ranges::sort(targets);
  const auto count_targets_before = [&](Index position) {
    return static_cast<std::size_t>(std::ranges::lower_bound(targets, position, {}, &std::pair<Index, Index>::first) -
                                    targets.begin());
  };

  // Difference arrays over `targets`: a response adds to every target in its window.
  std::vector<double> expected_steps(targets.size() + 1), possible_steps(targets.size() + 1);
  const auto contributions = analysis_.get_contributions(period);
  const std::vector<Index>& representatives = analysis_.ranking_cache->account_bursts.author_representatives;
  DenseIndexMap target_indices(discussion.size(), contributions->size());
  std::vector<Index> last_responders;
  for (const ScoreContribution& contribution : *contributions) {
    const Index target = contribution.comment, source = contribution.source;
    if (!is_explicit_response(contribution) || !is_candidate_[target] ||
        discussion.thread[source] != discussion.thread[target])
      continue;
    const Index responder = get_responder(discussion, representatives, source);
    if (responder == get_effective_author(discussion, target)) continue;
    const auto [target_index, is_new] = target_indices.insert(target);
    if (is_new) last_responders.push_back(no_index);
    if (std::exchange(last_responders[target_index], responder) == responder) continue;

    const Index level = get_level(target), position = positions_[source][level];
    const Index lag = position - positions_[target][level];
    Index min_lag = 1, max_lag = first_lag_limit;
    while (lag > max_lag) {
      min_lag = max_lag + 1;
      max_lag *= lag_limit_ratio;
    }
    max_lag = std::min(max_lag, position - stratum_offsets_[2 * discussion.thread[target] + level]);
    const std::size_t begin = count_targets_before(position - max_lag),
                      end = count_targets_before(position - min_lag + 1);
    if (begin < end) {
      const double probability = 1.0 / (max_lag - min_lag + 1);
      expected_steps[begin] += probability, expected_steps[end] -= probability;
      ++possible_steps[begin], --possible_steps[end];
      if (Trials::Sums* sums = trials.find_sums(discussion.author[target])) ++sums->observed;
    }
    ++trials.total;
  }
  double expected = 0, possible = 0;
  for (std::size_t index = 0; index < targets.size(); ++index) {
    Trials::Sums& sums = *trials.find_sums(targets[index].second);
    sums.expected += expected += expected_steps[index];
    sums.possible += possible += possible_steps[index];
  }
}

void ReplyNullModel::add_counted_trials(Index period, Trials& trials) const {
  const Discussion& discussion = *analysis_.discussion;
  struct ThreadTotals {
    double response_count = 0, target_count = 0;
  };
  const std::span<const Index> comments = analysis_.periods->get_comments(period);
  DenseIndexMap thread_indices(discussion.thread_count(), comments.size());
  std::vector<ThreadTotals> threads;
  std::vector<Index> tested_comments;
  for (const Index comment : comments) {
    if (!is_candidate_[comment] || std::isnan(counted_responses_[comment])) continue;
    const auto [thread, is_new] = thread_indices.insert(discussion.thread[comment]);
    if (is_new) threads.emplace_back();
    threads[thread].response_count += counted_responses_[comment];
    ++threads[thread].target_count;
    trials.total += counted_responses_[comment];
    if (trials.find_sums(discussion.author[comment])) tested_comments.push_back(comment);
  }
  for (const Index comment : tested_comments) {
    const ThreadTotals& thread = threads[thread_indices.find(discussion.thread[comment])];
    Trials::Sums& sums = *trials.find_sums(discussion.author[comment]);
    sums.observed += counted_responses_[comment];
    sums.expected += thread.response_count / thread.target_count;
    sums.possible += thread.response_count;
  }
}

std::vector<NullModelTest> ReplyNullModel::test_authors(Index period, std::span<const Index> authors) const {
  const Index author_count = analysis_.discussion->author_count();
  Trials trials{DenseIndexMap(author_count, analysis_.periods->get_comments(period).size()),
                std::vector<Trials::Sums>(authors.size())};
  for (const Index author : authors) trials.author_rows.insert(author);
  add_response_trials(period, authors, trials);
  if (!counted_responses_.empty()) add_counted_trials(period, trials);

  std::vector<NullModelTest> tests;
  for (const auto [observed, expected, possible] : trials.sums) {
    NullModelTest& test = tests.emplace_back(observed, std::max(0.0, expected));
    // Hoeffding's bound holds from one above the mean.
    if (observed < expected + 1) continue;
    const double trial_count = std::min(possible, trials.total);
    const double tail = compute_binomial_tail(observed, trial_count, expected / trial_count);
    test.p_value = std::min(1.0, tail * trials.total / expected);
  }
  return tests;
}

}  // namespace bellwether
