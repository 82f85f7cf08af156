#include "queries/findings/scope_summary.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace bellwether {

ScopeSummary summarize_scope(const Analysis& analysis) {
  const Discussion& discussion = *analysis.discussion;
  const std::span<const Index> comments = analysis.periods->get_comments(no_index);
  std::vector<bool> is_in_scope(discussion.thread_count());
  for (const Index comment : comments) is_in_scope[discussion.thread[comment]] = true;
  ScopeSummary scope{static_cast<Index>(comments.size()), static_cast<Index>(std::ranges::count(is_in_scope, true))};
  if (discussion.has_times) {
    const auto [first, last] = std::ranges::minmax(comments);
    scope.first_time = discussion.monotonic_time[first];
    scope.last_time = discussion.monotonic_time[last];
  }
  return scope;
}

}  // namespace bellwether
