#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <ranges>
#include <string_view>

#include "support/error.hpp"
#include "support/index.hpp"

namespace bellwether {

/// Removes and returns the first `byte_count` bytes of a model file. Throws `bad_words` if it is shorter.
inline std::string_view take_model_bytes(std::string_view& bytes, std::size_t byte_count) {
  if (bytes.size() < byte_count)
    throw InputError(ErrorCode::bad_words, "A model in the language data (words.bin) is truncated; rebuild it.");
  const std::string_view taken = bytes.substr(0, byte_count);
  bytes.remove_prefix(byte_count);
  return taken;
}

/// Returns element `index` of the array of `T` in `bytes`, which need not be aligned.
template <class T>
T load_element(std::string_view bytes, std::size_t index = 0) {
  T value;
  std::memcpy(&value, bytes.data() + index * sizeof(T), sizeof(T));
  return value;
}

/// The vocabulary of a model file: a count, then the ascending 32-bit FNV-1a hashes of its words.
class HashIndex {
 public:
  /// Consumes the index at the start of `bytes`, whose buffer must outlive it.
  explicit HashIndex(std::string_view& bytes)
      : size_(load_element<std::uint32_t>(take_model_bytes(bytes, 4))),
        hashes_(take_model_bytes(bytes, std::size_t{4} * size_)) {}

  Index size() const { return size_; }

  /// Returns the row of `word`, or `no_index`.
  Index find_row(std::string_view word) const {
    std::uint32_t hash = 0x811C9DC5;
    for (const unsigned char byte : word) hash = (hash ^ byte) * 0x01000193;
    const auto get_hash = [&](Index row) { return load_element<std::uint32_t>(hashes_, row); };
    const auto rows = std::views::iota(Index{0}, size_);
    const auto found = std::ranges::lower_bound(rows, hash, {}, get_hash);
    return found != rows.end() && get_hash(*found) == hash ? *found : no_index;
  }

 private:
  Index size_;
  std::string_view hashes_;
};

}  // namespace bellwether
