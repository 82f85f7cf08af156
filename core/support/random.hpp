#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

#include "support/index.hpp"

namespace bellwether {

/// A seeded SplitMix64 generator. The distributions of `<random>` differ between standard libraries; these give the
/// same sequence in every build.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next_u64() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }
  /// Returns an integer in [0, `bound`).
  Index uniform_int(std::size_t bound) { return static_cast<Index>(((next_u64() >> 32) * bound) >> 32); }
  /// Returns a real number in [0, 1).
  double uniform() { return static_cast<double>(next_u64() >> 11) * 0x1p-53; }
  bool bernoulli(double probability) { return uniform() < probability; }
  /// Returns a standard normal variate (Box-Muller transform).
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }
  /// Permutes `items` uniformly (Fisher-Yates).
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t remaining = items.size(); remaining > 1; --remaining)
      std::swap(items[remaining - 1], items[uniform_int(remaining)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace bellwether
