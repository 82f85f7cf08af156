#pragma once

#include <cstdint>
#include <magic_enum/magic_enum.hpp>

#include "ml/feature_matrix.hpp"
#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// The enumerator names appear in the protocol, and the values are columns of `SemanticOrientation::scores`.
enum class OrientationMeasure : std::uint8_t { association, pmiAnd, pmiNear, lsa };
inline constexpr Index orientation_measure_count = magic_enum::enum_count<OrientationMeasure>();

/// The estimated polarity of each frequent term of a corpus.
struct SemanticOrientation {
  std::vector<Index> terms;        ///< By descending document frequency. Empty if either polarity has no seed.
  std::vector<Index> row_by_term;  ///< Each vocabulary term's index in `terms`, or `no_index`.
  FeatureMatrix scores;            ///< A row per element of `terms`, a column per `OrientationMeasure`.
  Index positive_seed_count = 0, negative_seed_count = 0;
};

/// Computes the four semantic orientation indexes of Chen, Liu and Chiu (2011), after Turney and Littman (2003):
///
///     SO(w) = mean over positive seeds p of A(w, p) − mean over negative seeds n of A(w, n)
///
/// - association: A is the number of comments with both terms, over the geometric mean of their document frequencies.
/// - pmiAnd: A is log₂((co-occurrences + ½) / (expected + ½)), counting comments.
/// - pmiNear: the same, counting pairs of tokens at most ten apart.
/// - lsa: A is the cosine similarity after a truncated SVD of the TF-IDF matrix.
///
/// The seeds are the strongly polar lexicon words that are most frequent in `corpus`. Duplicate texts count once. The
/// cost is bounded: at most 40,000 evenly spaced comments, 12,000 terms and 150 seeds per polarity are used.
Task<SemanticOrientation> compute_semantic_orientation(const Corpus& corpus, const Lexicon& lexicon);

/// Samples at most `max_count` evenly spaced comments, then drops those whose own tokens are empty or a duplicate.
std::vector<Index> sample_distinct_comments(const Corpus& corpus, Index max_count);

}  // namespace bellwether
