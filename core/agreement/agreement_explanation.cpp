#include "agreement/agreement_explanation.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "agreement/agreement_classifier.hpp"
#include "agreement/link_features.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_occlusion_reason_count = 6;
constexpr float min_log_odds_change = 0.15F;

bool covers_token(const Cue& cue, Index token) {
  return cue.first_token <= token && token < cue.first_token + cue.token_count;
}

/// Runs the network on one link with parts of its input removed.
class LinkOccluder {
 public:
  LinkOccluder(const LanguageData& language_data, const Corpus& corpus, LinkFeatureExtractor& extractor,
               const Link& link)
      : encoder_(language_data, corpus),
        extractor_(extractor),
        link_(link),
        tokens_(corpus.tokens[link.from]),
        rule_reasons_(extractor.extract_reasons(link)),
        target_(encoder_.encode_tokens(corpus.tokens[link.to])) {
    for (Index token = 0; token < tokens_.size() && encoded_tokens_.size() < max_encoded_token_count; ++token)
      if (tokens_[token].is_own()) encoded_tokens_.push_back(token);
  }

  LinkPrediction predict_link() {
    return encoder_.model().predict_link(encoder_.encode_tokens(tokens_), target_,
                                         extractor_.build_features(link_, rule_reasons_));
  }

  /// Occludes each rule reason with its tokens, each remaining token, and the target's text.
  std::vector<AgreementReason> measure_reasons() {
    const float baseline = compute_log_odds({}, nullptr, target_);
    std::vector<AgreementReason> reasons;
    const auto add_reason = [&](AgreementReason reason, float log_odds) {
      reason.cue.value = baseline - log_odds;
      if (std::abs(reason.cue.value) >= min_log_odds_change) reasons.push_back(reason);
    };
    for (const AgreementReason& reason : rule_reasons_)
      add_reason(reason, compute_log_odds(reason.cue, &reason, target_));
    for (const Index token : encoded_tokens_) {
      const Cue cue{token, 1, 0};
      if (std::ranges::none_of(rule_reasons_, [&](const auto& reason) { return covers_token(reason.cue, token); }))
        add_reason({AgreementRule::word, cue}, compute_log_odds(cue, nullptr, target_));
    }
    add_reason({AgreementRule::target_text, {}}, compute_log_odds({}, nullptr, encoder_.encode_tokens({})));
    return reasons;
  }

 private:
  /// Returns the log odds of agreement against disagreement without `removed_tokens` and `removed_reason` (nullable).
  float compute_log_odds(const Cue& removed_tokens, const AgreementReason* removed_reason, const TextEncoding& target) {
    std::vector<Token> tokens;
    for (const Index token : encoded_tokens_)
      if (!covers_token(removed_tokens, token)) tokens.push_back(tokens_[token]);
    std::vector<AgreementReason> reasons;
    for (const AgreementReason& reason : rule_reasons_)
      if (&reason != removed_reason) reasons.push_back(reason);
    const LinkPrediction prediction = encoder_.model().predict_link(encoder_.encode_tokens(tokens), target,
                                                                    extractor_.build_features(link_, reasons));
    return prediction.logits.front() - prediction.logits.back();
  }

  TextEncoder encoder_;
  const LinkFeatureExtractor& extractor_;
  Link link_;
  std::span<const Token> tokens_;
  std::span<const AgreementReason> rule_reasons_;
  TextEncoding target_;
  std::vector<Index> encoded_tokens_;  ///< The indices in `tokens_` that the network reads.
};

}  // namespace

AgreementExplanation explain_agreement(const LanguageData& language_data, const Corpus& corpus,
                                       std::span<const Sentiment> sentiment, const Link& link) {
  if (corpus.is_bare_repost[link.from]) return {{}, {{AgreementRule::repost, {}}}};
  LinkFeatureExtractor extractor(language_data, corpus, sentiment);
  AgreementExplanation explanation;
  std::vector<AgreementReason>& reasons = explanation.reasons;
  if (uses_agreement_network(corpus, link, extractor.extract_reasons(link))) {
    LinkOccluder occluder(language_data, corpus, extractor, link);
    explanation.probabilities = to_agreement_probabilities(occluder.predict_link());
    reasons = occluder.measure_reasons();
  } else {
    reasons.assign_range(extractor.extract_reasons(link));
  }
  std::ranges::stable_sort(reasons, std::greater{}, [](const auto& reason) { return std::abs(reason.cue.value); });
  if (explanation.probabilities) reasons.resize(std::min(reasons.size(), max_occlusion_reason_count));
  return explanation;
}

}  // namespace bellwether
