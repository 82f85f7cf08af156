#include "queries/findings/data_coverage.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "pipeline/ranking_cache.hpp"

namespace bellwether {
namespace {

/// Returns whether over 5% of the replies that the file counts are absent.
bool lacks_counted_replies(const Analysis& analysis) {
  const auto sum_known = [](const std::vector<float>& counts) {
    return std::ranges::fold_left(counts, 0.0, [](double sum, float count) { return count > 0 ? sum + count : sum; });
  };
  return sum_known(analysis.ranking_cache->missing_reply_counts) >
         0.05 * sum_known(analysis.discussion->reported_reply_counts);
}

}  // namespace

DataCoverage get_data_coverage(const Analysis& analysis) {
  const Discussion& discussion = *analysis.discussion;
  DataCoverage coverage{
      .has_authors = discussion.author_count() > 0,
      .has_times = discussion.has_times,
      .has_likes = std::ranges::any_of(discussion.likes, [](float likes) { return !std::isnan(likes); }),
      .has_replies = std::ranges::any_of(analysis.links->items, &Link::is_explicit),
      .has_reply_counts = std::ranges::any_of(discussion.reported_reply_counts, [](float count) { return count > 0; })};
  if (std::ranges::any_of(discussion.parent, [](Index parent) { return parent != no_index; })) {
    const bool is_partial =
        std::ranges::contains(discussion.diagnostics, DiagnosticCode::replies_not_collected, &Diagnostic::code) ||
        (coverage.has_reply_counts && lacks_counted_replies(analysis));
    coverage.replies = is_partial ? ReplyCoverage::partial : ReplyCoverage::complete;
  } else if (coverage.has_reply_counts) {
    coverage.replies = ReplyCoverage::counted;
  } else if (coverage.has_replies) {
    coverage.replies = ReplyCoverage::inferred;
  }
  coverage.can_identify_unanswered = coverage.replies == ReplyCoverage::complete || coverage.has_reply_counts;
  return coverage;
}

}  // namespace bellwether
