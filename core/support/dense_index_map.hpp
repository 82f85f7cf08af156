#pragma once

#include <utility>
#include <vector>

#include "support/hash_map.hpp"

namespace bellwether {

/// Assigns consecutive indices, in insertion order, to keys in [0, `key_limit`). It uses an array if `expected_size`
/// is a large fraction of `key_limit` and a hash map otherwise, so construction costs O(`expected_size`).
class DenseIndexMap {
 public:
  DenseIndexMap(std::size_t key_limit, std::size_t expected_size)
      : dense_(expected_size * 64 > key_limit ? key_limit : 0, no_index) {}

  /// Returns the index of `key`, and whether this call inserted it.
  std::pair<Index, bool> insert(Index key) {
    Index& index = dense_.empty() ? get_sparse_slot(key) : dense_[key];
    const bool inserted = index == no_index;
    if (inserted) index = size_++;
    return {index, inserted};
  }

  /// Returns the index of `key`, or `no_index` if it was never inserted.
  Index find(Index key) const { return dense_.empty() ? find_sparse(key) : dense_[key]; }

  Index size() const { return size_; }

 private:
  // Out of line, so that the array paths are small enough to inline.
  [[gnu::noinline]] Index& get_sparse_slot(Index key) { return sparse_.try_emplace(key, no_index).first->second; }
  [[gnu::noinline]] Index find_sparse(Index key) const {
    const auto found = sparse_.find(key);
    return found == sparse_.end() ? no_index : found->second;
  }

  std::vector<Index> dense_;
  HashMap<Index, Index> sparse_;
  Index size_ = 0;
};

}  // namespace bellwether
