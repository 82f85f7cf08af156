#pragma once

namespace bellwether {

/// Returns `numerator / denominator`, or 0 unless `denominator` is positive.
inline double safe_divide(double numerator, double denominator) {
  return denominator > 0 ? numerator / denominator : 0;
}

}  // namespace bellwether
