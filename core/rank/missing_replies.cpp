#include "rank/missing_replies.hpp"

#include <cmath>

namespace bellwether {

std::vector<float> count_missing_replies(const Discussion& discussion) {
  std::vector<float> missing_counts(discussion.reported_reply_counts.size()), descendant_counts(missing_counts.size());
  for (std::size_t comment = missing_counts.size(); comment-- > 0;) {
    // The cap keeps sums of counts finite. `fmax` maps an unknown count (NaN) to 0.
    constexpr float max_reply_count = 1e9F;
    const float difference = std::floor(discussion.reported_reply_counts[comment]) - descendant_counts[comment];
    missing_counts[comment] = std::fmin(std::fmax(difference, 0.0F), max_reply_count);
    if (const Index parent = discussion.parent[comment]; parent != no_index)
      descendant_counts[parent] += 1 + descendant_counts[comment] + missing_counts[comment];
  }
  return missing_counts;
}

}  // namespace bellwether
