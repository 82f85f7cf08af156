#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace bellwether {

/// Milliseconds since the Unix epoch, in UTC unless the identifier says local.
using Time = std::int64_t;
inline constexpr Time no_time = std::numeric_limits<Time>::min();
inline constexpr Time ms_per_minute = 60'000;
inline constexpr Time ms_per_hour = 60 * ms_per_minute;
inline constexpr Time ms_per_day = 24 * ms_per_hour;

/// A time zone as a table of UTC offsets. The caller fills it from the platform's time zone database.
struct TimeZone {
  struct Transition {
    Time start;
    Time offset;
  };
  std::string name = "UTC";                           ///< An IANA name, or an offset such as `+08:00`.
  std::vector<Transition> transitions{{no_time, 0}};  ///< Sorted by `start`; never empty.

  Time get_offset(Time utc) const {
    const auto starts_after = [](Time time, const Transition& transition) { return time < transition.start; };
    return std::prev(std::upper_bound(transitions.begin() + 1, transitions.end(), utc, starts_after))->offset;
  }
  Time to_local(Time utc) const { return utc + get_offset(utc); }
  Time to_utc(Time local) const { return local - get_offset(local - get_offset(local)); }
};

}  // namespace bellwether
