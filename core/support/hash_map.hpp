#pragma once

#include <ankerl/unordered_dense.h>

#include <concepts>

#include "support/index.hpp"

namespace bellwether {

template <class Key>
struct Hash : ankerl::unordered_dense::hash<Key> {};

/// Replaces the library's integer hash, whose 128-bit multiplication WebAssembly emulates in software.
template <std::integral Key>
struct Hash<Key> {
  using is_avalanching = void;
  std::uint64_t operator()(Key key) const {
    const auto bits = static_cast<std::uint64_t>(key);
    const std::uint64_t mixed = (bits ^ (bits >> 29)) * 0x9e3779b97f4a7c15;
    return mixed ^ (mixed >> 32);
  }
};

/// `HashMap` and `HashSet` iterate in insertion order, so results do not depend on hash values.
template <class Key, class Value>
using HashMap = ankerl::unordered_dense::map<Key, Value, Hash<Key>>;
template <class Key>
using HashSet = ankerl::unordered_dense::set<Key, Hash<Key>>;

/// Packs `first` into the high and `second` into the low 32 bits of one key.
inline std::uint64_t make_pair_key(Index first, Index second) { return (std::uint64_t{first} << 32) | second; }

}  // namespace bellwether
