#pragma once

#include <string>

#include "interaction/interaction_graph.hpp"
#include "ml/feature_matrix.hpp"
#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// The contribution, network and text features of Zhao et al. (2014, Table A1). All are non-negative; none uses likes.
struct AuthorFeatures {
  std::vector<Index> authors;         ///< By row: every author with a comment in the graph.
  std::vector<Index> comment_counts;  ///< By row.
  std::vector<std::string> names;     ///< By column.
  FeatureMatrix matrix;
};

/// Computes the features of every author. Each contribution and network feature x also appears as `x / (x + mean)`,
/// once with the mean of the author's neighbors and once with that of their community: 0.5 is average, and 1 far above
/// it. LDA and betweenness dominate the cost.
Task<AuthorFeatures> compute_author_features(const LanguageData& language_data, const InteractionGraph& graph,
                                             const Corpus& corpus, const Lexicon& lexicon);

}  // namespace bellwether
