#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace bellwether {

/// Sixteen bytes in a SIMD register. Lanes are signed, so the bytes of non-ASCII characters are negative.
using Bytes16 = signed char __attribute__((vector_size(16)));

/// Loads 16 bytes from `source`, which need not be aligned.
inline Bytes16 load_bytes16(const void* source) {
  Bytes16 bytes;
  std::memcpy(&bytes, source, sizeof bytes);
  return bytes;
}

/// Returns a mask whose bit i is set if lane i of `comparison` is true.
inline unsigned to_bitmask(Bytes16 comparison) {
#ifdef __clang__  // Compiles to one WebAssembly instruction.
  using Bits = bool __attribute__((ext_vector_type(16)));
  return __builtin_bit_cast(std::uint16_t, __builtin_convertvector(comparison, Bits));
#else
  unsigned bits = 0;
  for (int lane = 0; lane < 16; ++lane) bits |= (comparison[lane] != 0) << lane;
  return bits;
#endif
}

/// Zeroes all lanes of `bytes` except the first `count`, which must be in [0, 16].
inline Bytes16 mask_prefix(Bytes16 bytes, unsigned count) {
  static constexpr signed char masks[32] = {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
  return bytes & load_bytes16(masks + 16 - count);
}

/// Returns the first byte in [`cursor`, `end`) that equals any of `targets`, or `end`. Compares 16 bytes at a time.
template <class... Bytes>
const char* find_any_byte(const char* cursor, const char* end, Bytes... targets) {
  for (; end - cursor >= 16; cursor += 16) {
    const Bytes16 bytes = load_bytes16(cursor);
    if (const unsigned matches = to_bitmask(((bytes == static_cast<signed char>(targets)) | ...)))
      return cursor + std::countr_zero(matches);
  }
  while (cursor < end && ((*cursor != targets) && ...)) ++cursor;
  return cursor;
}

}  // namespace bellwether
