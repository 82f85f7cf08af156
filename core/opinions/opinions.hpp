#pragma once

#include <string>
#include <vector>

#include "opinions/opinion_history.hpp"
#include "opinions/opinion_statement.hpp"

namespace bellwether {

struct Opinion {
  std::string name;
  OpinionStatement statement;
  Index author_count = 0;          ///< A comment without an author counts as one.
  Index first_comment = no_index;  ///< The earliest that is at least half as central as the median one.
  Index opposing_opinion = no_index;
  std::vector<OpinionLeader> leaders;
  ExpectedResponders responders;
  std::vector<Index> adoptions;                            ///< See `find_adoptions`.
  std::vector<Index> period_comment_counts;                ///< By period.
  std::vector<std::vector<OpinionLeader>> period_leaders;  ///< By period.
};

/// The opinions of an analysis, by descending author count.
struct Opinions {
  std::vector<Opinion> list;
  std::vector<Index> comment_opinion;  ///< By comment: an index into `list`, or `no_index`.
  JaggedArray<Index> comments;         ///< By opinion, in ascending order.
  std::vector<OpinionChange> changes;

  /// Returns, by opinion, how many of `subset` (comment indices) it holds.
  std::vector<Index> count_comments(std::span<const Index> subset) const;
};

/// Describes the opinions of `groups` that have a comment.
Task<Opinions> describe_opinions(const LanguageData& language_data, const Analysis& analysis,
                                 const OpinionGroups& groups);

}  // namespace bellwether
