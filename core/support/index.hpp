#pragma once

#include <cstdint>
#include <limits>

namespace bellwether {

/// The index of a comment, author, thread, link or term in its column.
using Index = std::uint32_t;
inline constexpr Index no_index = std::numeric_limits<Index>::max();

}  // namespace bellwether
