#pragma once

#include <array>

#include "sentiment/semantic_orientation.hpp"

namespace bellwether {

struct WordSuggestion {
  Index term;
  float weight;  ///< The proposed lexicon weight.
  /// Indexed by `OrientationMeasure`; standardized over the corpus's terms.
  std::array<float, orientation_measure_count> z_scores;
  Index comment_count;
  std::vector<Index> example_comments;
};

/// Suggests up to 200 unlisted words that co-occur with positive or negative lexicon words, by descending confidence.
///
/// A word must occur in five distinct comments, its four orientation scores must have one sign, and the mean sentiment
/// of its comments must differ significantly from the corpus mean in that direction. Words that share contexts with
/// listed polar words rank above topic words. Words that mostly occur within a matched phrase are excluded.
Task<std::vector<WordSuggestion>> suggest_words(const Corpus& corpus, const Lexicon& lexicon,
                                                const SentimentScores& sentiment,
                                                const SemanticOrientation& orientation);

}  // namespace bellwether
