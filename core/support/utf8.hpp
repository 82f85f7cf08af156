#pragma once

#include <cstddef>
#include <string_view>

namespace bellwether {

constexpr bool is_utf8_continuation(char c) { return (c & 0xC0) == 0x80; }

struct CodePoint {
  char32_t value;
  unsigned size;  ///< The length of its encoding in bytes.
};

/// Decodes the code point that starts at `bytes`, which must be valid UTF-8.
inline CodePoint decode_utf8(const char* bytes) {
  const auto byte = [bytes](int i) -> char32_t { return static_cast<unsigned char>(bytes[i]); };
  if (byte(0) < 0x80) return {byte(0), 1};
  if (byte(0) < 0xE0) return {(byte(0) & 0x1F) << 6 | (byte(1) & 0x3F), 2};
  if (byte(0) < 0xF0) return {(byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F), 3};
  return {(byte(0) & 0x07) << 18 | (byte(1) & 0x3F) << 12 | (byte(2) & 0x3F) << 6 | (byte(3) & 0x3F), 4};
}

/// Returns the longest prefix of `text` that has at most `max_bytes` bytes and ends on a code point boundary.
inline std::string_view truncate_utf8(std::string_view text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return text;
  while (max_bytes > 0 && is_utf8_continuation(text[max_bytes])) --max_bytes;
  return text.substr(0, max_bytes);
}

}  // namespace bellwether
