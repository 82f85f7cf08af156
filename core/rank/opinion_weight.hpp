#pragma once

namespace bellwether {

/// Returns the factor, in (0, 1], for every point of a comment that states an opinion with `probability`. The floor
/// keeps an order among comments in a discussion that holds no opinion.
inline float compute_opinion_weight(float probability) {
  constexpr float min_weight = 0.15F;
  return min_weight + (1 - min_weight) * probability * probability;
}

}  // namespace bellwether
