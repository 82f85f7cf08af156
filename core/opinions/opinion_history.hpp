#pragma once

#include <span>
#include <vector>

#include "opinions/opinion_groups.hpp"
#include "rank/reception.hpp"

// How opinions were led, received and adopted. `opinion` maps each comment to an index below `opinion_count`, or to
// `no_index`. Every function takes time linear in the comments and links.
namespace bellwether {

struct OpinionLeader {
  Index author;
  double score;  ///< The author's points from their comments in the opinion.
  double share;  ///< Of all the opinion's points.
};

/// Returns, by opinion, its best `limit` authors in `period` (`no_index` for the whole scope). An author needs points.
std::vector<std::vector<OpinionLeader>> rank_opinion_leaders(const Analysis& analysis, std::span<const Index> opinion,
                                                             Index opinion_count, Index period, std::size_t limit);

/// Returns, by opinion, the expected numbers of distinct authors who answered its comments, under their latest answer.
std::vector<ExpectedResponders> estimate_opinion_responders(const Analysis& analysis, std::span<const Index> opinion,
                                                            Index opinion_count);

/// Returns, by opinion, the first comment in it of each author who had answered one of its comments by then.
std::vector<std::vector<Index>> find_adoptions(const Analysis& analysis, std::span<const Index> opinion,
                                               Index opinion_count);

/// Returns, by opinion, the one whose comments it disputes most, or `no_index`. That needs three pairs of authors,
/// twice as many as agree, and more than the two opinions' totals of disputes would give by chance.
std::vector<Index> find_opposing_opinions(const Analysis& analysis, std::span<const Index> opinion,
                                          Index opinion_count);

/// An author's move from one opinion to the opposing one.
struct OpinionChange {
  Index last_comment, first_comment;  ///< Their last in the old opinion, and their first in the new.
  std::vector<Index> exchanges;       ///< The comments in between that answer the author or that the author answers.
};

/// Returns the authors whose comments in one opinion all precede those in the opposing one. They must have conceded a
/// point in between, or written so many that this order has a chance of at most 1 in 20.
std::vector<OpinionChange> find_opinion_changes(const Analysis& analysis, std::span<const Index> opinion,
                                                std::span<const Index> opposing_opinions);

}  // namespace bellwether
