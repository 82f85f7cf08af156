#pragma once

#include <span>
#include <utility>
#include <vector>

#include "discussion/discussion.hpp"

namespace bellwether {

/// Returns (thread index, comment count) pairs by descending count.
std::vector<std::pair<Index, Index>> sort_threads_by_size(const Discussion& discussion);

/// Returns whether the threads are independent conversations: under 15% of the authors write in more than one, and the
/// largest has at least 50 comments. A joint ranking would then show changes of thread as changes of leader.
bool has_separate_audiences(const Discussion& discussion);

/// Returns the number of authors of both `left` and `right`, which list comments, divided by the author count of the
/// one with fewer. Returns 0 if either has no author.
double compute_author_overlap(const Discussion& discussion, std::span<const Index> left, std::span<const Index> right);

}  // namespace bellwether
