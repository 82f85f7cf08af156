#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <vector>

namespace bellwether {

/// A bump allocator that owns the bytes behind columns of string views. Allocations never move.
class Arena {
 public:
  char* allocate(std::size_t size) {
    if (size > remaining_bytes_) {
      block_bytes_ = std::min(block_bytes_ * 2, max_block_bytes);
      remaining_bytes_ = std::max(size, block_bytes_);
      cursor_ = blocks_.emplace_back(std::make_unique_for_overwrite<char[]>(remaining_bytes_)).get();
    }
    char* const bytes = cursor_;
    cursor_ += size;
    remaining_bytes_ -= size;
    return bytes;
  }

  /// Copies `text` into the arena and returns a view of the copy.
  std::string_view store(std::string_view text) {
    char* const bytes = allocate(text.size());
    std::copy(text.begin(), text.end(), bytes);
    return {bytes, text.size()};
  }

 private:
  static constexpr std::size_t max_block_bytes = 1 << 20;
  std::vector<std::unique_ptr<char[]>> blocks_;
  std::size_t block_bytes_ = 1 << 11;
  std::size_t remaining_bytes_ = 0;
  char* cursor_ = nullptr;
};

}  // namespace bellwether
