#pragma once

#include <utility>

#include "ml/classifier.hpp"
#include "support/random.hpp"

namespace bellwether {

/// Generates three Gaussian classes of unequal size, each centered `separation` standard deviations from the origin.
inline std::pair<FeatureMatrix, Labels> generate_gaussian_blobs(Random& random, Index row_count, double separation) {
  FeatureMatrix features(row_count, 3);
  Labels labels{{}, 3};
  for (Index row = 0; row < row_count; ++row) {
    labels.values.push_back(random.uniform_int(1 + random.uniform_int(4)) % 3);
    for (Index k = 0; k < 3; ++k)
      features[row][k] = static_cast<float>(random.normal() + separation * (k == labels.values[row]));
  }
  return {features, labels};
}

}  // namespace bellwether
