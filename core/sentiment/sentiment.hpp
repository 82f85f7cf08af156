#pragma once

#include <cstdint>

namespace bellwether {

/// The enumerator names appear in model files and in the protocol.
enum class Sentiment : std::int8_t { negative = -1, neutral = 0, positive = 1 };

}  // namespace bellwether
