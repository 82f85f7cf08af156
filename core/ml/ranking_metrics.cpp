#include "ml/ranking_metrics.hpp"

#include <algorithm>
#include <numeric>

namespace bellwether {
namespace {

struct TieGroup {
  double size = 0, positive_count = 0;
};

std::vector<TieGroup> group_tied_scores(std::span<const float> scores, std::span<const Index> labels) {
  std::vector<TieGroup> groups;
  Index previous = no_index;
  for (const Index item : argsort_descending(scores)) {
    if (previous == no_index || scores[item] != scores[previous]) groups.emplace_back();
    groups.back().size += 1, groups.back().positive_count += labels[item];
    previous = item;
  }
  return groups;
}

}  // namespace

std::vector<Index> argsort_descending(std::span<const float> scores) {
  std::vector<Index> order(scores.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](Index a, Index b) { return scores[a] != scores[b] ? scores[a] > scores[b] : a < b; });
  return order;
}

double compute_recall_at_k(std::span<const float> scores, std::span<const Index> labels, Index k) {
  double remaining_slots = k, retrieved_count = 0, positive_count = 0;
  for (const TieGroup group : group_tied_scores(scores, labels)) {
    retrieved_count += group.positive_count * std::clamp(remaining_slots / group.size, 0.0, 1.0);
    remaining_slots -= group.size, positive_count += group.positive_count;
  }
  return positive_count > 0 ? retrieved_count / positive_count : 0;
}

double compute_roc_auc(std::span<const float> scores, std::span<const Index> labels) {
  double positive_count = 0, negative_count = 0, concordant_pair_count = 0;
  for (const TieGroup group : group_tied_scores(scores, labels)) {
    concordant_pair_count += (group.size - group.positive_count) * (positive_count + group.positive_count / 2);
    positive_count += group.positive_count, negative_count += group.size - group.positive_count;
  }
  return positive_count * negative_count > 0 ? concordant_pair_count / (positive_count * negative_count) : 0.5;
}

}  // namespace bellwether
