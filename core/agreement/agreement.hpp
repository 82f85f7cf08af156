#pragma once

#include <cstdint>

namespace bellwether {

/// The relation of a response to its target. `repost` forwards the target without adding any text.
enum class Agreement : std::uint8_t { agree, neutral, disagree, repost };

/// Calibrated probabilities for one link. All are 0 for a repost and for a link that is not a response.
struct AgreementProbabilities {
  float agree = 0, disagree = 0;
  float concession = 0;  ///< That the responder says the target changed their view. Independent of the other two.

  float neutral() const { return 1 - agree - disagree; }
};

/// Returns probability 1 for `label`, for a label that comes from a rule or a correction.
inline AgreementProbabilities to_one_hot(Agreement label) {
  return {.agree = label == Agreement::agree ? 1.0F : 0.0F, .disagree = label == Agreement::disagree ? 1.0F : 0.0F};
}

}  // namespace bellwether
