#pragma once

#include <optional>
#include <span>
#include <vector>

#include "agreement/agreement.hpp"
#include "agreement/agreement_reason.hpp"
#include "links/links.hpp"

namespace bellwether {

struct AgreementExplanation {
  /// Empty if the rules classify the link.
  std::optional<AgreementProbabilities> probabilities;
  /// By descending absolute value. With `probabilities`, a value is the decrease in the log odds of agreement against
  /// disagreement when that evidence is removed (occlusion). Without, the values sum to the rule score.
  std::vector<AgreementReason> reasons;
};

/// Returns the evidence for the label that `classify_agreement` gives `link`. `sentiment` is indexed by comment.
AgreementExplanation explain_agreement(const LanguageData& language_data, const Corpus& corpus,
                                       std::span<const Sentiment> sentiment, const Link& link);

}  // namespace bellwether
