#pragma once

#include <vector>

#include "agreement/agreement.hpp"

namespace bellwether {

/// Indexed by link.
struct LinkAgreements {
  /// Every link starts as neutral.
  explicit LinkAgreements(std::size_t link_count = 0)
      : labels(link_count, Agreement::neutral), probabilities(link_count) {}

  /// Sets a label that is certain. A predicted concession is kept only if `label` is `agree`.
  void set_label(std::size_t link, Agreement label) {
    const float concession = label == Agreement::agree ? probabilities[link].concession : 0;
    labels[link] = label;
    probabilities[link] = to_one_hot(label);
    probabilities[link].concession = concession;
  }

  std::vector<Agreement> labels;
  std::vector<AgreementProbabilities> probabilities;
};

}  // namespace bellwether
