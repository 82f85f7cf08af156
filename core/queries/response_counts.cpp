#include "queries/response_counts.hpp"

#include <algorithm>

#include "pipeline/ranking_cache.hpp"

namespace bellwether {

std::vector<Index> count_received_responses(const Analysis& analysis) {
  const Discussion& discussion = *analysis.discussion;
  std::vector<Index> counts(discussion.size());
  for (const Link& link : analysis.links->items) {
    const Index responder = discussion.author[link.from];
    const bool is_other_human =
        responder == no_index || (responder != discussion.author[link.to] && !discussion.authors.automated[responder]);
    if (link.is_explicit() && is_other_human) ++counts[link.to];
  }
  if (discussion.reported_reply_counts.empty()) return counts;
  constexpr float max_missing_count = 1e9F;
  const std::vector<float>& missing_counts = analysis.ranking_cache->missing_reply_counts;
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (missing_counts[comment] > 0)
      counts[comment] += static_cast<Index>(std::min(missing_counts[comment], max_missing_count));
  return counts;
}

}  // namespace bellwether
