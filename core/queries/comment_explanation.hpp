#pragma once

#include <vector>

#include "agreement/agreement_explanation.hpp"
#include "pipeline/analysis.hpp"

namespace bellwether {

/// The evidence for a comment's sentiment, and for its agreement with the target of one link.
struct CommentExplanation {
  Sentiment uncorrected_sentiment;
  std::vector<Cue> sentiment_cues;
  const Link* link = nullptr;                  ///< Null if the comment has no link that the preset uses.
  Agreement agreement = Agreement::neutral;    ///< Of `link`, after corrections.
  AgreementExplanation agreement_explanation;  ///< Empty under `Preset::paper`, which only compares sentiments.
  const Concession* concession = nullptr;      ///< The prediction for `link`, before corrections.
};

/// Explains the link from `comment` to `target`, or its first link if the preset uses no such link.
CommentExplanation explain_comment(const LanguageData& language_data, const Analysis& analysis, Index comment,
                                   Index target = no_index);

}  // namespace bellwether
