#pragma once

#include <optional>

#include "ml/metrics.hpp"
#include "sentiment/semantic_orientation.hpp"
#include "sentiment/sentiment_model.hpp"

namespace bellwether {

inline constexpr Index min_sentiment_label_count = 10, min_labels_per_sentiment = 3;

/// Comments with known sentiment labels.
struct SentimentExamples {
  std::vector<Index> comments;
  std::vector<Sentiment> classes;  ///< The sentiments that occur, from positive to negative.
  Labels labels;                   ///< Indices into `classes`.

  SentimentExamples(std::vector<Index> labelled_comments, std::span<const Sentiment> sentiments);

  /// Returns whether there are at least two classes, and enough labels in total and per class, to train a model.
  bool is_sufficient() const;
  /// Throws `too_few_labels`, `one_class` or `rare_class` unless `is_sufficient()`.
  void require_sufficient() const;
};

/// The out-of-fold performance of one method.
struct CrossValidationResult {
  std::string_view method;
  ConfusionMatrix confusion;
  double seconds = 0;  ///< The time to extract features and train once.
};

struct TrainingResult {
  std::vector<CrossValidationResult> results;  ///< The lexicon is first. Methods that cannot run are omitted.
  SentimentModel model;
};

/// Cross-validates every method in five folds, then trains one on all `examples`. Duplicate texts share a fold.
///
/// \param requested_method The method to train. By default, that with the highest macro-F1, which may be the lexicon.
/// \throws InputError As `require_sufficient` does; `too_few_texts` for fewer than five distinct texts; `no_seeds` if
///   `orientation` is requested and the corpus lacks positive or negative seed words.
Task<TrainingResult> train_sentiment_model(const LanguageData& language_data, ScoredCorpus texts,
                                           const SentimentExamples& examples,
                                           std::optional<SentimentMethod> requested_method = {});

/// Replicates the comparison of Chen, Liu and Chiu (2011) on the same folds: each `OrientationMeasure` alone with a
/// fitted threshold, an MLP on all four (`orientation`), and an MLP on the 2,000 most frequent words (`words`).
Task<std::vector<CrossValidationResult>> compare_orientation_methods(ScoredCorpus texts,
                                                                     const SentimentExamples& examples);

}  // namespace bellwether
