#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace bellwether {

using SipHashKey = std::array<std::uint64_t, 2>;

/// Computes SipHash-2-4 (Aumasson and Bernstein 2012) of `bytes`. It is a pseudorandom function: without `key`, known
/// input-output pairs do not predict the output for another input.
std::uint64_t siphash24(SipHashKey key, std::string_view bytes);

}  // namespace bellwether
