#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

// In WebAssembly, `memcmp` is a library call that compares byte by byte. These compare 8 bytes at a time, inline.
namespace bellwether {

/// Packs `size` <= 8 bytes into an integer. Different strings of the same size give different integers.
inline std::uint64_t pack_short_string(const char* bytes, std::size_t size) {
  const auto byte = [&](std::size_t offset) { return std::uint64_t{static_cast<unsigned char>(bytes[offset])}; };
  if (size < 4) return size == 0 ? 0 : byte(0) | byte(size / 2) << 8 | byte(size - 1) << 16;
  std::uint32_t first = 0, last = 0;
  std::memcpy(&first, bytes, 4);
  std::memcpy(&last, bytes + size - 4, 4);
  return std::uint64_t{first} << 32 | last;
}

inline bool strings_equal(std::string_view first, std::string_view second) {
  if (first.size() != second.size()) return false;
  std::size_t offset = 0;
  for (; offset + 8 < first.size(); offset += 8)
    if (pack_short_string(first.data() + offset, 8) != pack_short_string(second.data() + offset, 8)) return false;
  return pack_short_string(first.data() + offset, first.size() - offset) ==
         pack_short_string(second.data() + offset, first.size() - offset);
}

inline bool has_prefix(std::string_view text, std::string_view prefix) {
  return text.size() >= prefix.size() && strings_equal({text.data(), prefix.size()}, prefix);
}

inline bool has_suffix(std::string_view text, std::string_view suffix) {
  return text.size() >= suffix.size() &&
         strings_equal({text.data() + text.size() - suffix.size(), suffix.size()}, suffix);
}

/// Removes `prefix` from the start of `text`. Returns false, leaving `text` unchanged, if it is absent.
inline bool consume_prefix(std::string_view& text, std::string_view prefix) {
  if (!has_prefix(text, prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace bellwether
