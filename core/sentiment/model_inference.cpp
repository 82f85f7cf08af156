#include "sentiment/model_inference.hpp"

#include <numeric>

#include "sentiment/model_file.hpp"

namespace bellwether {
namespace {

/// The score of a comment that is positive with probability 1. It equals the weight of a strong lexicon word.
constexpr float max_model_score = 3;

}  // namespace

Task<SentimentScores> apply_sentiment_model(std::string_view model_contents, const Corpus& corpus,
                                            const Lexicon& lexicon, const SentimentScores& lexicon_scores) {
  const SentimentModel model = parse_sentiment_model(model_contents);
  std::vector<Index> comments;
  for (Index comment = 0; comment < corpus.tokens.size(); ++comment)
    if (!corpus.tokens[comment].empty()) comments.push_back(comment);
  const FeatureMatrix probabilities = co_await predict_sentiment(model, {corpus, lexicon, lexicon_scores}, comments);

  SentimentScores sentiment = lexicon_scores;
  for (Index i = 0; i < comments.size(); ++i) {
    const Index comment = comments[i];
    sentiment.labels[comment] = sentiment.paper_labels[comment] = model.classes[argmax(probabilities[i])];
    if (model.method == SentimentMethod::lexicon) continue;
    sentiment.scores[comment] = 0;
    for (Index k = 0; k < model.classes.size(); ++k)
      sentiment.scores[comment] += max_model_score * probabilities[i][k] * static_cast<float>(model.classes[k]);
  }
  co_return sentiment;
}

}  // namespace bellwether
