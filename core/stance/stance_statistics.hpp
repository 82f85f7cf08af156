#pragma once

#include "interaction/contacts.hpp"
#include "stance/author_phrases.hpp"

// Descriptive statistics of the two stance groups. `stances` is by author: 0, 1, or `no_index` if unknown.
namespace bellwether {

struct StanceGroup {
  Index author_count = 0, comment_count = 0;  ///< Of the comments written in the period.
  double score_share = 0;                     ///< The group's fraction of the period's total author score.
  std::vector<ScoreEntry> leaders;
};

/// Returns the groups "for", "against" and unknown in `period`, or in the whole scope if `period` is `no_index`.
std::array<StanceGroup, 3> summarize_stance_groups(const Analysis& analysis, std::span<const Index> stances,
                                                   Index period, Index max_leader_count);

/// Returns the content terms overused by authors of `stance`, by descending z-score. Authors are counted, not comments,
/// so that one author's frequent term cannot characterize a group; quoted text is excluded.
std::vector<Index> extract_stance_keywords(const AuthorPhrases& phrases, const Vocabulary& vocabulary,
                                           std::span<const Index> stances, Index stance);

/// The homophily diagnostics of Tan et al. (2011): probabilities over pairs of authors whose stances are both known.
struct Homophily {
  Index link_count = 0;
  double same_if_linked = 0, same_by_chance = 0;
  double linked_if_same = 0, linked_if_different = 0;
};

/// Measures homophily over the contacts of `kind`, or over all contacts if `kind` is `no_index`.
Homophily measure_homophily(std::span<const Contact> contacts, std::span<const Index> stances, Index kind);

/// An author who addresses authors of the opposite stance.
struct BridgeAuthor {
  Index author;
  Index opponent_count = 0, ally_count = 0;   ///< Distinct authors addressed.
  Index agree_count = 0, disagree_count = 0;  ///< Responses to opponents.
};

/// Returns up to `max_count` authors by descending `opponent_count`. Follows are not counted.
std::vector<BridgeAuthor> find_bridge_authors(std::span<const Contact> contacts, std::span<const Index> stances,
                                              Index max_count);

}  // namespace bellwether
