#pragma once

#include <string_view>

#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// Returns `lexicon_scores` with each non-empty comment's score and labels replaced by the predictions of the model
/// serialized in `model_contents`. Throws as `parse_sentiment_model` does.
Task<SentimentScores> apply_sentiment_model(std::string_view model_contents, const Corpus& corpus,
                                            const Lexicon& lexicon, const SentimentScores& lexicon_scores);

}  // namespace bellwether
