#pragma once

#include <span>
#include <vector>

#include "support/index.hpp"

// Metrics of how well scores rank positives (label 1) above negatives (label 0). Ties count as if in random order.
// Each takes O(n log n) time.

namespace bellwether {

/// Returns the indices of `scores` from highest to lowest. The sort is stable.
std::vector<Index> argsort_descending(std::span<const float> scores);

/// Returns the fraction of positives that are among the `k` highest scores; 0 if there are no positives.
double compute_recall_at_k(std::span<const float> scores, std::span<const Index> labels, Index k);

/// Returns the area under the ROC curve: the probability that a positive outscores a negative; 0.5 if either is absent.
double compute_roc_auc(std::span<const float> scores, std::span<const Index> labels);

}  // namespace bellwether
