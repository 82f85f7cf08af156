#pragma once

#include <vector>

#include "discussion/discussion.hpp"
#include "text/content_terms.hpp"

namespace bellwether {

struct AccountBursts {
  /// By author: the first account of the author's burst, else the author. Empty if there is no burst.
  std::vector<Index> author_representatives;
  Index account_count = 0;  ///< Over all bursts.
};

/// Finds coordinated replies by one-off accounts, which are authors with a single comment. A burst is a run of their
/// replies to one comment, at ten or more a minute, that meets four conditions that organic popularity does not:
/// - It stops abruptly: it lasts at most ten minutes, and is at least four times the comment's other replies within an
///   hour of it. The data continues after it, and the file does not count many more replies than it holds.
/// - The comment has at most three likes per account in the run.
/// - Its times are exact and not all equal.
/// - Either one-off accounts wrote under half of the other comments, and so many in a row have a probability under
///   1e-6; or the texts follow a template: at least 80% of their content terms occur in three or more of them.
///
/// Cost: O(comments), plus the terms of each run.
AccountBursts detect_account_bursts(const Discussion& discussion, const ContentTerms& content_terms);

}  // namespace bellwether
