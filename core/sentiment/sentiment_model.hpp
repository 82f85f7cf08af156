#pragma once

#include <array>
#include <cstdint>

#include "ml/mlp.hpp"
#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// The enumerator names appear in model files and in the protocol.
enum class SentimentMethod : std::uint8_t { lexicon, orientation, features, ngrams };

/// The hash of a word or n-gram. It makes a model independent of any corpus's term indices.
using FeatureKey = std::uint32_t;

/// Computes the 32-bit FNV-1a hash of `text`, continuing from `hash`. Model files store these, so it must never change.
inline FeatureKey hash_fnv1a(std::string_view text, FeatureKey hash = 0x811c9dc5) {
  for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
  return hash;
}

/// A corpus with its lexicon and the scores that the lexicon gives it.
struct ScoredCorpus {
  const Corpus& corpus;
  const Lexicon& lexicon;
  const SentimentScores& lexicon_scores;
};

/// A trained sentiment classifier. The meaning of its members depends on `method`:
///
/// | Method      | `keys`  | A row of `key_values`          | Input of `network`                                |
/// |-------------|---------|--------------------------------|---------------------------------------------------|
/// | lexicon     | empty   |                                | none: it has no layers                            |
/// | orientation | words   | the four orientation scores    | their means over the comment                      |
/// | features    | slang   | empty                          | `extract_post_features`                           |
/// | ngrams      | n-grams | a scale, then a weight a class | `extract_lexicon_features`; n-grams add to logits |
struct SentimentModel {
  SentimentMethod method = SentimentMethod::lexicon;
  std::vector<Sentiment> classes;  ///< Two or three.
  std::vector<FeatureKey> keys;
  FeatureMatrix key_values;
  Mlp network;
};

/// Returns, for each term of `vocabulary`, the index of its hash in `keys`, or `no_index`.
std::vector<Index> map_terms_to_keys(const Vocabulary& vocabulary, std::span<const FeatureKey> keys);

/// Returns, for each of `comments`, the mean of `term_vectors[row_by_term[term]]` over its own tokens (all tokens of a
/// bare repost). Terms mapped to `no_index` are skipped, and the mean of no tokens is 0.
FeatureMatrix average_term_vectors(const Corpus& corpus, std::span<const Index> comments,
                                   std::span<const Index> row_by_term, const FeatureMatrix& term_vectors);

/// Returns, for each of `comments`, a probability for each of `model.classes`. The lexicon method gives probability 1
/// to the lexicon's label, or to the nearest class if the model lacks it; a tie goes to the first class.
Task<FeatureMatrix> predict_sentiment(const SentimentModel& model, ScoredCorpus texts, std::span<const Index> comments);

}  // namespace bellwether
