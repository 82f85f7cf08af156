#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace bellwether {

/// Sorts `keys` stably by their high 32 bits. The low 32 bits must hold an ascending index. Uses an LSD radix sort,
/// because `std::sort` takes five times as long in WebAssembly. Cost: O(n).
inline void radix_sort_by_high_bits(std::vector<std::uint64_t>& keys) {
  if (keys.size() < 1000) return std::sort(keys.begin(), keys.end());
  constexpr unsigned digit_bits = 11;
  constexpr std::uint64_t mask = (1U << digit_bits) - 1;
  std::vector<std::uint64_t> buffer(keys.size());
  for (unsigned shift = 32; shift < 64; shift += digit_bits) {
    std::array<std::uint32_t, mask + 1> offsets{};
    for (const std::uint64_t key : keys) ++offsets[key >> shift & mask];
    std::uint32_t total = 0;
    for (std::uint32_t& offset : offsets) total += std::exchange(offset, total);
    for (const std::uint64_t key : keys) buffer[offsets[key >> shift & mask]++] = key;
    keys.swap(buffer);
  }
}

}  // namespace bellwether
