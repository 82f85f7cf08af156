#pragma once

#include "stance/stance.hpp"

namespace bellwether {

struct StanceContribution {
  Index index;   ///< Of a phrase, a comment or a contact endpoint.
  double value;  ///< Positive for "for", negative for "against".
};

/// The largest contributions to one author's evidence, by descending magnitude.
struct StanceExplanation {
  std::vector<StanceContribution> phrases, comments, endpoints;
};

/// Returns up to `2 * max_count` phrases, two comments and `max_count` contact endpoints of `author`.
StanceExplanation explain_stance(StanceInputs inputs, const StanceEstimates& estimates, Index author, Index max_count);

/// Returns up to `max_count` comments from which a reader can label `author`: of moderate length, without quotations.
std::vector<Index> select_sample_comments(const AuthorPhrases& phrases, const Quotations& quotations, Index author,
                                          Index max_count);

}  // namespace bellwether
