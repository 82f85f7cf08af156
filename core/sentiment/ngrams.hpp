#pragma once

#include "sentiment/sentiment_model.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

/// Extracts n-gram features: word unigrams and bigrams, character 3- to 5-grams within a word, and Chinese character
/// unigrams and bigrams. Each term's n-grams are cached. Character n-grams have odd keys, and word n-grams even keys.
class NgramExtractor {
 public:
  /// Assigns a new column to every distinct n-gram.
  explicit NgramExtractor(const Corpus& corpus);
  /// Extracts only the n-grams in `known_keys`; a column is an index into it.
  NgramExtractor(const Corpus& corpus, std::span<const FeatureKey> known_keys);

  /// Returns each n-gram of `comment` once, with value 1, or 0.5 if it occurs only in forwarded text that the author
  /// commented on. The next call invalidates the span.
  std::span<const SparseEntry> extract_ngrams(Index comment);
  /// Returns the key of each column that this extractor assigned.
  const std::vector<FeatureKey>& keys() const { return keys_; }

 private:
  struct CachedTerm {
    FeatureKey key = 0;
    FeatureKey first_character = 0, last_character = 0;  ///< Keys; 0 unless the term is Chinese.
    Index begin = no_index, end = 0;                     ///< The range of the term's n-grams in `term_columns_`.
    Index last_generation = 0;
  };

  CachedTerm& get_cached_term(Index index);
  void split_term(CachedTerm& term, std::string_view text, TermKind kind);
  Index find_or_add_column(FeatureKey key);
  void append_columns(std::span<const Index> columns, float value);
  void append_key(FeatureKey key, float value);

  const Corpus& corpus_;
  bool can_add_columns_ = true;
  HashMap<FeatureKey, Index> column_by_key_;
  std::vector<FeatureKey> keys_;
  std::vector<CachedTerm> terms_;
  std::vector<Index> term_columns_;
  Index generation_ = 0;                   ///< The number of calls to `extract_ngrams`.
  std::vector<Index> column_generations_;  ///< For each column, the last generation that emitted it.
  std::vector<SparseEntry> row_;
  std::size_t row_size_ = 0;  ///< The number of entries of `row_` that the current call has filled.
};

/// The inputs of the n-gram model, with a row per comment.
struct NgramDataset {
  std::vector<FeatureKey> keys;  ///< Indexed by column of `ngrams`.
  SparseMatrix ngrams;
  FeatureMatrix lexicon_features;
};

Task<NgramDataset> build_ngram_dataset(ScoredCorpus texts, std::span<const Index> comments);

/// Fits a linear SVM on the n-grams and lexicon features of the given `rows`. Each n-gram is scaled by its log-count
/// ratio between classes (after Wang and Manning 2012), and word and character n-grams are L2-normalized separately.
/// Only the 40,000 most discriminative n-grams are retained.
///
/// \param labels Indexed by row of `dataset`.
/// \return A model whose `classes` the caller must set.
Task<SentimentModel> fit_ngram_model(const NgramDataset& dataset, const Labels& labels, std::span<const Index> rows);

/// Writes a probability per class to `scores`. The columns of `ngrams` are indices into `model.keys`.
void predict_from_ngrams(const SentimentModel& model, std::span<const float> lexicon_features,
                         std::span<const SparseEntry> ngrams, std::span<float> scores);

}  // namespace bellwether
