#pragma once

#include <cstdint>
#include <string_view>

#include "support/hash_map.hpp"
#include "support/string_compare.hpp"

namespace bellwether {

inline std::uint64_t hash_string(std::string_view text, std::uint64_t seed = 0) {
  const auto mix = [](std::uint64_t value) {
    value *= 0x9e3779b97f4a7c15;
    return value ^ (value >> 32);
  };
  std::uint64_t hash = mix((seed << 20) + text.size());
  for (; text.size() > 8; text.remove_prefix(8)) hash = mix(hash ^ pack_short_string(text.data(), 8));
  return mix(mix(hash ^ pack_short_string(text.data(), text.size())));
}

struct StringHash {
  using is_avalanching = void;
  std::uint64_t operator()(std::string_view text) const { return hash_string(text); }
};

struct StringEqual {
  bool operator()(std::string_view first, std::string_view second) const { return strings_equal(first, second); }
};

/// A hash map for short string keys, such as ids and names. In WebAssembly, the default hash (a 128-bit multiplication
/// in software) and `memcmp` took a third of the import time.
template <class Value, class Key = std::string_view>
using StringMap = ankerl::unordered_dense::map<Key, Value, StringHash, StringEqual>;

}  // namespace bellwether
