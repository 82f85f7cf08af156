#include "privacy/siphash.hpp"

#include <algorithm>
#include <bit>

namespace bellwether {

std::uint64_t siphash24(SipHashKey key, std::string_view bytes) {
  std::uint64_t v0 = key[0] ^ 0x736f6d6570736575, v1 = key[1] ^ 0x646f72616e646f6d;
  std::uint64_t v2 = key[0] ^ 0x6c7967656e657261, v3 = key[1] ^ 0x7465646279746573;
  const auto run_sip_rounds = [&](int round_count) {
    while (round_count-- > 0) {
      v0 += v1, v1 = std::rotl(v1, 13) ^ v0, v0 = std::rotl(v0, 32);
      v2 += v3, v3 = std::rotl(v3, 16) ^ v2;
      v0 += v3, v3 = std::rotl(v3, 21) ^ v0;
      v2 += v1, v1 = std::rotl(v1, 17) ^ v2, v2 = std::rotl(v2, 32);
    }
  };
  for (std::size_t offset = 0; offset <= bytes.size(); offset += 8) {
    const std::size_t length = std::min<std::size_t>(8, bytes.size() - offset);
    std::uint64_t word = length < 8 ? std::uint64_t{bytes.size()} << 56 : 0;
    for (std::size_t i = 0; i < length; ++i)
      word |= std::uint64_t{static_cast<unsigned char>(bytes[offset + i])} << 8 * i;
    v3 ^= word, run_sip_rounds(2), v0 ^= word;
  }
  v2 ^= 0xff, run_sip_rounds(4);
  return v0 ^ v1 ^ v2 ^ v3;
}

}  // namespace bellwether
