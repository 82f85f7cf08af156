#pragma once

#include <span>

#include "agreement/agreement_reason.hpp"
#include "agreement/link_agreements.hpp"
#include "links/links.hpp"
#include "semantics/text_encoder.hpp"
#include "sentiment/sentiment.hpp"

namespace bellwether {

/// Returns whether the network classifies `link`: it is explicit, and its response has text of its own that is not in
/// `Language::other` and is more than a listed emoji such as 👍. The sum of `reasons` classifies any other link.
bool uses_agreement_network(const Corpus& corpus, const Link& link, std::span<const AgreementReason> reasons);

AgreementProbabilities to_agreement_probabilities(const LinkPrediction& prediction);

/// Classifies every link with `is_response` set; other links are neutral. `sentiment` is indexed by comment.
/// docs/agreement.md describes the method.
Task<LinkAgreements> classify_agreement(const LanguageData& language_data, const Corpus& corpus,
                                        const CommentEncodings& comments, std::span<const Sentiment> sentiment,
                                        const Links& links);

}  // namespace bellwether
