#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "support/index.hpp"

namespace bellwether {

/// Variable-length rows in one array (compressed sparse row layout).
template <class T>
struct JaggedArray {
  std::vector<T> items;
  std::vector<Index> offsets{0};  ///< Row r is `items[offsets[r], offsets[r + 1])`.

  Index size() const { return static_cast<Index>(offsets.size() - 1); }
  std::span<const T> operator[](Index row) const {
    return {items.data() + offsets[row], offsets[row + 1] - offsets[row]};
  }
  /// Closes a row that holds the items appended since the previous call.
  void end_row() { offsets.push_back(static_cast<Index>(items.size())); }
};

/// Groups the indices in [0, `item_count`) by `get_key(index)`, with a stable counting sort. Keys must be in
/// [0, `key_count`), or `no_index` to omit the item. Cost: O(`item_count` + `key_count`).
template <class GetKey>
JaggedArray<Index> group_by(std::size_t item_count, std::size_t key_count, GetKey get_key) {
  JaggedArray<Index> groups;
  groups.offsets.assign(key_count + 2, 0);
  for (Index i = 0; i < item_count; ++i)
    if (const Index key = get_key(i); key != no_index) ++groups.offsets[key + 2];
  std::partial_sum(groups.offsets.begin(), groups.offsets.end(), groups.offsets.begin());
  groups.items.resize(groups.offsets.back());
  for (Index i = 0; i < item_count; ++i)
    if (const Index key = get_key(i); key != no_index) groups.items[groups.offsets[key + 1]++] = i;
  groups.offsets.pop_back();
  return groups;
}

inline JaggedArray<Index> group_by(std::span<const Index> keys, std::size_t key_count) {
  return group_by(keys.size(), key_count, [&](Index i) { return keys[i]; });
}

}  // namespace bellwether
