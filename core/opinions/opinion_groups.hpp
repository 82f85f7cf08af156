#pragma once

#include <string>
#include <vector>

#include "opinions/text_space.hpp"
#include "pipeline/analysis.hpp"

namespace bellwether {

/// An assignment of the comments in scope to opinions. An opinion may be empty.
struct OpinionGroups {
  std::vector<Index> opinion;      ///< By comment; `no_index` if it is ungrouped or out of scope.
  std::vector<float> centrality;   ///< By comment: its mean similarity to its cluster; 0 if it joined by agreeing.
  std::vector<std::string> names;  ///< By opinion: the user's name for it, or empty.

  Index size() const { return static_cast<Index>(names.size()); }
  Index add_opinion() {
    names.emplace_back();
    return size() - 1;
  }
};

/// Returns the number of distinct authors by opinion. A comment without an author counts as one.
std::vector<Index> count_opinion_authors(const Discussion& discussion, const OpinionGroups& groups);

/// Groups the comments that make the same point:
///
/// 1. A seeded sample of the distinct comments that state an opinion is clustered.
/// 2. Every comment that may state one joins the most similar cluster, if it is similar enough.
/// 3. Replies that dispute a comment of their own cluster form an opposing opinion.
/// 4. An ungrouped reply that agrees joins its parent's opinion.
///
/// Time complexity: linear in the comments, plus a constant for the sample.
Task<OpinionGroups> group_opinions(const LanguageData& language_data, const Analysis& analysis);

}  // namespace bellwether
