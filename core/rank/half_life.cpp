#include "rank/half_life.hpp"

#include <algorithm>

namespace bellwether {

double estimate_half_life_ms(const Discussion& discussion) {
  // A small multiple would discount most responses to a long-lived comment, and lowers ranking accuracy.
  constexpr double median_delay_multiple = 200;
  std::vector<Time> delays;
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (const Index parent = discussion.parent[comment]; parent != no_index)
      delays.push_back(discussion.monotonic_time[comment] - discussion.monotonic_time[parent]);
  if (delays.empty()) return ms_per_day;
  const auto median = delays.begin() + std::ssize(delays) / 2;
  std::nth_element(delays.begin(), median, delays.end());
  return std::max<double>(ms_per_day, median_delay_multiple * static_cast<double>(*median));
}

}  // namespace bellwether
