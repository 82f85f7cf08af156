#include "ml/cross_validation.hpp"

#include "support/random.hpp"

namespace bellwether {
namespace {

Task<FeatureMatrix> train_and_score_fold(const Trainer& trainer, const FeatureMatrix& features, const Labels& labels,
                                         const Fold& fold) {
  const FeatureMatrix train_features = select_rows(features, fold.train_rows),
                      test_features = select_rows(features, fold.test_rows);
  const Labels train_labels = select_rows(labels, fold.train_rows);
  const std::unique_ptr<Classifier> classifier = co_await trainer(train_features, train_labels);
  co_return co_await predict_rows(*classifier, test_features, labels.class_count);
}

}  // namespace

std::vector<Fold> make_stratified_folds(const Labels& labels, Index fold_count, std::uint64_t seed) {
  fold_count = std::min(fold_count, labels.size());
  const JaggedArray<Index> rows_by_class = group_by(labels.values, labels.class_count);
  Random random(seed);
  std::vector<Index> fold_by_row(labels.size());
  Index assigned_count = 0;
  for (Index label = 0; label < labels.class_count; ++label) {
    std::vector<Index> rows(rows_by_class[label].begin(), rows_by_class[label].end());
    random.shuffle(rows);
    for (const Index row : rows) fold_by_row[row] = assigned_count++ % fold_count;
  }
  std::vector<Fold> folds(fold_count);
  for (Index fold = 0; fold < fold_count; ++fold)
    for (Index row = 0; row < labels.size(); ++row)
      (fold_by_row[row] == fold ? folds[fold].test_rows : folds[fold].train_rows).push_back(row);
  return folds;
}

Task<FeatureMatrix> cross_validate(FoldScorer scorer, const Labels& labels, std::span<const Fold> folds) {
  FeatureMatrix scores(labels.size(), labels.class_count);
  for (const Fold& fold : folds) {
    const FeatureMatrix test_scores = co_await scorer(fold);
    for (Index i = 0; i < fold.test_rows.size(); ++i)
      std::ranges::copy(test_scores[i], scores[fold.test_rows[i]].begin());
  }
  co_return scores;
}

Task<FeatureMatrix> cross_validate(Trainer trainer, const FeatureMatrix& features, const Labels& labels,
                                   std::span<const Fold> folds) {
  const auto scorer = [&](const Fold& fold) { return train_and_score_fold(trainer, features, labels, fold); };
  co_return co_await cross_validate(scorer, labels, folds);
}

}  // namespace bellwether
