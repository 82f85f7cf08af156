#pragma once

#include <span>
#include <vector>

#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// The number of comments that contain a word or phrase, and its token range in a short example comment.
struct WordOccurrences {
  Index comment_count = 0;
  Index example_comment = no_index, first_token = 0, token_count = 0;
  float weight = 0;
};

/// Counts the polar entries that contributed to scores. Sorted by descending `comment_count × |weight|`.
Task<std::vector<WordOccurrences>> count_lexicon_occurrences(const Corpus& corpus, const Lexicon& lexicon);

/// Counts each of `custom_words`, in order. Only the authors' own tokens are searched.
Task<std::vector<WordOccurrences>> count_custom_word_occurrences(const Corpus& corpus,
                                                                 std::span<const CustomWord> custom_words);

}  // namespace bellwether
