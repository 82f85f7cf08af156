#pragma once

#include "sentiment/sentiment_model.hpp"

namespace bellwether {

inline constexpr Index post_feature_count = 13, lexicon_feature_count = 6;

/// Extracts the 13 features of Zhao et al. (2014) from the own tokens of `comment`: word count, mean word length, and
/// counts of sentences, question marks and exclamation marks; the proportions of positive and of negative words, and
/// their ratio; the proportions of mentions and of slang; the strongest positive and negative cue, and their ratio.
/// Lexicon cues replace SentiStrength. Counts and ratios use log(1 + n), to suit a linear classifier.
///
/// \param slang_index_by_term `no_index` for terms that are not slang.
std::array<float, post_feature_count> extract_post_features(ScoredCorpus texts, Index comment,
                                                            std::span<const Index> slang_index_by_term);

/// Extracts the lexicon's output for `comment` as features in [-1, 1]: indicators of a positive and of a negative
/// label, the score, its absolute value, and the sums of the positive and of the negative word weights.
std::array<float, lexicon_feature_count> extract_lexicon_features(ScoredCorpus texts, Index comment);

}  // namespace bellwether
