#include "sentiment/sentiment_model.hpp"

#include <cmath>
#include <optional>

#include "sentiment/ngrams.hpp"
#include "sentiment/post_features.hpp"
#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr std::size_t predictions_per_step = 1024;

Index find_nearest_class(std::span<const Sentiment> classes, Sentiment sentiment, float score) {
  const double position = static_cast<int>(sentiment) + std::clamp(score / 100.0, -0.1, 0.1);
  const auto get_distance = [&](Sentiment other) { return std::abs(static_cast<int>(other) - position); };
  return static_cast<Index>(std::ranges::min_element(classes, {}, get_distance) - classes.begin());
}

/// A model bound to the vocabulary of one corpus.
class SentimentPredictor {
 public:
  SentimentPredictor(const SentimentModel& model, ScoredCorpus texts) : model_(model), texts_(texts) {
    if (model.method == SentimentMethod::ngrams)
      ngram_extractor_.emplace(texts.corpus, model.keys);
    else
      row_by_term_ = map_terms_to_keys(texts.corpus.vocabulary, model.keys);
  }

  [[gnu::noinline]] void predict(Index comment, std::span<float> scores) {
    switch (model_.method) {
      case SentimentMethod::lexicon:
        scores[find_nearest_class(model_.classes, texts_.lexicon_scores.labels[comment],
                                  texts_.lexicon_scores.scores[comment])] = 1;
        break;
      case SentimentMethod::orientation:
        model_.network.predict(
            average_term_vectors(texts_.corpus, {&comment, 1}, row_by_term_, model_.key_values).values, scores);
        break;
      case SentimentMethod::features:
        model_.network.predict(extract_post_features(texts_, comment, row_by_term_), scores);
        break;
      case SentimentMethod::ngrams:
        predict_from_ngrams(model_, extract_lexicon_features(texts_, comment),
                            ngram_extractor_->extract_ngrams(comment), scores);
    }
  }

 private:
  const SentimentModel& model_;
  ScoredCorpus texts_;
  std::vector<Index> row_by_term_;
  std::optional<NgramExtractor> ngram_extractor_;
};

}  // namespace

std::vector<Index> map_terms_to_keys(const Vocabulary& vocabulary, std::span<const FeatureKey> keys) {
  HashMap<FeatureKey, Index> index_by_key;
  for (Index index = 0; index < keys.size(); ++index) index_by_key.emplace(keys[index], index);
  std::vector<Index> key_index_by_term(vocabulary.size(), no_index);
  for (Index term = 0; term < vocabulary.size(); ++term)
    if (const auto found = index_by_key.find(hash_fnv1a(vocabulary.text(term))); found != index_by_key.end())
      key_index_by_term[term] = found->second;
  return key_index_by_term;
}

FeatureMatrix average_term_vectors(const Corpus& corpus, std::span<const Index> comments,
                                   std::span<const Index> row_by_term, const FeatureMatrix& term_vectors) {
  FeatureMatrix means(comments.size(), term_vectors.column_count);
  for (Index i = 0; i < comments.size(); ++i) {
    float token_count = 0;
    for (const Token token : corpus.tokens[comments[i]]) {
      if (row_by_term[token.term] == no_index || !(token.is_own() || corpus.is_bare_repost[comments[i]])) continue;
      ++token_count;
      for (Index k = 0; k < term_vectors.column_count; ++k) means[i][k] += term_vectors[row_by_term[token.term]][k];
    }
    for (float& mean : means[i]) mean /= std::max(token_count, 1.0F);
  }
  return means;
}

Task<FeatureMatrix> predict_sentiment(const SentimentModel& model, ScoredCorpus texts,
                                      std::span<const Index> comments) {
  SentimentPredictor predictor(model, texts);
  FeatureMatrix scores(comments.size(), static_cast<Index>(model.classes.size()));
  for (Index i = 0; i < comments.size(); ++i) {
    predictor.predict(comments[i], scores[i]);
    if (i % predictions_per_step == predictions_per_step - 1) co_await Progress{};
  }
  co_return scores;
}

}  // namespace bellwether
