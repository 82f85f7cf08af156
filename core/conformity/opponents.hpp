#pragma once

#include <algorithm>
#include <cstdint>

#include "pipeline/analysis.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

/// A set of keys from `make_unordered_pair_key`.
using AuthorPairSet = HashSet<std::uint64_t>;

inline std::uint64_t make_unordered_pair_key(Index author, Index other_author) {
  return make_pair_key(std::min(author, other_author), std::max(author, other_author));
}

/// Returns the pairs of authors in scope who disagreed with each other at least once, and at least as often as they
/// agreed. Costs O(links).
AuthorPairSet find_opponent_pairs(const Analysis& analysis);

}  // namespace bellwether
