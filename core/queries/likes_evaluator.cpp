#include "queries/likes_evaluator.hpp"

#include <algorithm>
#include <cmath>

namespace bellwether {

std::optional<double> compute_ndcg_at_10(std::span<const Index> candidates, std::span<const double> scores,
                                         std::span<const double> gains) {
  const auto compute_dcg = [&](std::span<const double> sort_keys) {
    std::vector<Index> top(std::min<std::size_t>(10, candidates.size()));
    std::ranges::partial_sort_copy(candidates, top, [&](Index a, Index b) { return sort_keys[a] > sort_keys[b]; });
    double dcg = 0;
    for (std::size_t position = 0; position < top.size(); ++position) {
      double tied_gain = 0, tied_count = 0;
      for (const Index other : candidates)
        if (sort_keys[other] == sort_keys[top[position]]) tied_gain += gains[other], ++tied_count;
      dcg += tied_gain / tied_count / std::log2(position + 2);
    }
    return dcg;
  };
  const double ideal_dcg = compute_dcg(gains);
  return ideal_dcg > 0 ? std::optional(compute_dcg(scores) / ideal_dcg) : std::nullopt;
}

LikesEvaluator::LikesEvaluator(const Analysis& analysis, Index period) : likes_(count_likes(analysis, period)) {
  const Discussion& discussion = *analysis.discussion;
  std::vector<Index> candidates;
  std::vector<bool> is_listed(discussion.author_count());
  comment_groups_.resize(discussion.thread_count());
  for (const Index comment : analysis.periods->get_comments(period)) {
    if (!has_eligible_author(analysis, comment)) continue;
    candidates.push_back(comment);
    comment_groups_[discussion.thread[comment]].push_back(comment);
    if (const Index author = discussion.author[comment]; author != no_index && !is_listed[author]) {
      is_listed[author] = true;
      authors_.push_back(author);
    }
  }
  std::erase_if(comment_groups_, [](const auto& thread) { return thread.size() < min_thread_size; });
  if (comment_groups_.empty()) comment_groups_.push_back(std::move(candidates));
}

std::optional<double> LikesEvaluator::evaluate_comments(std::span<const double> scores) const {
  double total = 0, group_count = 0;
  for (const auto& group : comment_groups_)
    if (const auto ndcg = compute_ndcg_at_10(group, scores, likes_.comments)) total += *ndcg, ++group_count;
  return group_count > 0 ? std::optional(total / group_count) : std::nullopt;
}

std::optional<double> LikesEvaluator::evaluate_authors(std::span<const double> scores) const {
  return compute_ndcg_at_10(authors_, scores, likes_.authors);
}

}  // namespace bellwether
