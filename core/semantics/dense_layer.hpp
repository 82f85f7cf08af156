#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace bellwether {

/// Four floats in a SIMD register.
using Floats4 = float __attribute__((vector_size(16)));

/// A weight matrix with a row for each input.
template <std::size_t InputSize, std::size_t OutputSize>
using WeightMatrix = std::array<std::array<float, OutputSize>, InputSize>;

/// Returns `initial + input · weights`. `OutputSize` must be a multiple of 4; the sums stay in SIMD registers.
template <std::size_t InputSize, std::size_t OutputSize>
std::array<float, OutputSize> apply_dense_layer(const WeightMatrix<InputSize, OutputSize>& weights,
                                                const std::array<float, InputSize>& input,
                                                const std::array<float, OutputSize>& initial = {}) {
  using Registers = std::array<Floats4, OutputSize / 4>;
  auto sums = __builtin_bit_cast(Registers, initial);
  for (std::size_t i = 0; i < InputSize; ++i) {
    const auto row = __builtin_bit_cast(Registers, weights[i]);
    for (std::size_t j = 0; j < sums.size(); ++j) sums[j] += row[j] * input[i];
  }
  return __builtin_bit_cast(std::array<float, OutputSize>, sums);
}

template <std::size_t Size>
std::array<float, Size> apply_relu(std::array<float, Size> values) {
  for (float& value : values) value = std::max(value, 0.0F);
  return values;
}

}  // namespace bellwether
