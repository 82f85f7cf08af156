#pragma once

#include <cstdint>

#include "ml/classifier.hpp"

namespace bellwether {

/// The row indices of one train/test split.
struct Fold {
  std::vector<Index> train_rows, test_rows;
};

/// Builds stratified k-fold splits, with rows in ascending order: each class's shuffled examples are assigned to the
/// folds round-robin, so every row is tested once. Returns `min(fold_count, labels.size())` folds.
std::vector<Fold> make_stratified_folds(const Labels& labels, Index fold_count, std::uint64_t seed = 1);

/// Trains on a fold's `train_rows`, and returns a row of class scores for each of its `test_rows`.
using FoldScorer = std::function<Task<FeatureMatrix>(const Fold&)>;

/// Returns the out-of-fold class scores of each row. Rows that no fold tests score 0.
Task<FeatureMatrix> cross_validate(FoldScorer scorer, const Labels& labels, std::span<const Fold> folds);
Task<FeatureMatrix> cross_validate(Trainer trainer, const FeatureMatrix& features, const Labels& labels,
                                   std::span<const Fold> folds);

}  // namespace bellwether
