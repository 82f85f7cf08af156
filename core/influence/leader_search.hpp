#pragma once

#include <expected>

#include "influence/author_features.hpp"
#include "influence/leader_predictions.hpp"

namespace bellwether {

enum class LeaderSearchUnavailable : std::uint8_t { few_known, few_others };

/// An author who is not a known leader.
struct LeaderCandidate {
  Index author;
  float score;  ///< The ensemble's score, in [0, 1].
  Index comment_count;
  Index rank;  ///< In the ranking of the whole scope, or `no_index`.
};

/// Candidate leaders, and the recall of the known leaders by each classifier and by two baselines.
struct LeaderSearch {
  Index known_count, author_count, fold_count;
  std::vector<Index> k_values;  ///< The cutoffs of each recall vector: 1, 2 and 5 times `known_count`.
  magic_enum::containers::array<LeaderClassifier, std::vector<double>> classifier_recalls;
  std::vector<double> comment_count_recalls, rank_recalls;
  std::vector<LeaderCandidate> candidates;  ///< By descending score.
};

/// Ranks the other authors by their similarity to `known_leaders`; indexes without a row in `features` are ignored.
/// Unavailable if fewer than `min_known_leader_count` remain, or if they are more than half of the authors.
Task<std::expected<LeaderSearch, LeaderSearchUnavailable>> search_for_leaders(const Analysis& analysis,
                                                                              const AuthorFeatures& features,
                                                                              std::span<const Index> known_leaders);

}  // namespace bellwether
