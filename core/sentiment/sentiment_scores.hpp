#pragma once

#include <vector>

#include "sentiment/lexicon.hpp"
#include "sentiment/sentiment.hpp"
#include "text/corpus.hpp"

namespace bellwether {

/// A score with an absolute value below this is labelled neutral.
inline constexpr float neutral_threshold = 1;

/// Indexed by comment.
struct SentimentScores {
  std::vector<float> scores;  ///< The sum of the comment's cue values.
  std::vector<Sentiment> labels;
  /// Labels for the `paper` preset: each polar word counts ±1, and an odd number of negators inverts a sentence.
  std::vector<Sentiment> paper_labels;
};

/// Scores each comment's own tokens, or the forwarded tokens of a bare repost, by the rules in docs/sentiment.md.
Task<SentimentScores> score_sentiment(const Corpus& corpus, const Lexicon& lexicon);

/// A range of a comment's tokens, and its contribution to a score.
struct Cue {
  Index first_token, token_count;
  float value;
};

/// Returns the non-zero cues that sum to the score of `comment`; by the `paper` preset's rule if `use_paper_rule`.
std::vector<Cue> explain_sentiment(const Corpus& corpus, const Lexicon& lexicon, Index comment,
                                   bool use_paper_rule = false);

}  // namespace bellwether
