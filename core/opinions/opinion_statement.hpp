#pragma once

#include <span>
#include <vector>

#include "opinions/opinion_groups.hpp"
#include "queries/key_passage.hpp"

namespace bellwether {

/// A real passage that stands for an opinion.
struct OpinionStatement {
  Index comment = no_index;
  KeyPassage passage;
  std::vector<Index> typical_comments;  ///< Up to three further central comments, by different authors.
};

/// Returns a statement for each row of `members`, which must not be empty: among the most central comments' key
/// passages, the one that is most central itself, most self-contained and best received.
Task<std::vector<OpinionStatement>> select_statements(const LanguageData& language_data, const Analysis& analysis,
                                                      const OpinionGroups& groups, const JaggedArray<Index>& members);

}  // namespace bellwether
