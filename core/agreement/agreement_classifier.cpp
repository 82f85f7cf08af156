#include "agreement/agreement_classifier.hpp"

#include <algorithm>
#include <cmath>

#include "agreement/link_features.hpp"

namespace bellwether {
namespace {

constexpr Index links_per_progress_step = 1 << 13;

Agreement classify_by_rules(std::span<const AgreementReason> reasons) {
  float score = 0;
  for (const AgreementReason& reason : reasons) score += reason.cue.value;
  if (std::abs(score) < rule_score_threshold) return Agreement::neutral;
  return score > 0 ? Agreement::agree : Agreement::disagree;
}

}  // namespace

bool uses_agreement_network(const Corpus& corpus, const Link& link, std::span<const AgreementReason> reasons) {
  const auto is_word = [&](Token token) {
    return token.is_own() && corpus.vocabulary.kind(token.term) <= TermKind::number;
  };
  const auto is_decisive_cue = [](const AgreementReason& reason) {
    return reason.cue.token_count > 0 && reason.cue.value >= rule_score_threshold;
  };
  if (std::ranges::none_of(corpus.tokens[link.from], is_word) && std::ranges::any_of(reasons, is_decisive_cue))
    return false;
  return link.is_explicit() && !corpus.is_bare_repost[link.from] && corpus.language[link.from] != Language::other &&
         std::ranges::any_of(corpus.tokens[link.from], &Token::is_own);
}

AgreementProbabilities to_agreement_probabilities(const LinkPrediction& prediction) {
  const auto [agree, neutral, disagree] = prediction.get_probabilities();
  return {agree, disagree, prediction.concession_probability};
}

Task<LinkAgreements> classify_agreement(const LanguageData& language_data, const Corpus& corpus,
                                        const CommentEncodings& comments, std::span<const Sentiment> sentiment,
                                        const Links& links) {
  const CommentModel model(language_data);
  LinkFeatureExtractor extractor(language_data, corpus, sentiment);
  LinkAgreements result(links.items.size());
  for (Index index = 0; index < links.items.size(); ++index) {
    if (index % links_per_progress_step == 0)
      co_await Progress{"agreement", 0.5 + 0.5 * index / static_cast<double>(links.items.size())};
    const Link& link = links.items[index];
    if (!link.is_response) continue;
    const std::span<const AgreementReason> reasons = extractor.extract_reasons(link);
    if (!uses_agreement_network(corpus, link, reasons)) {
      result.set_label(index, corpus.is_bare_repost[link.from] ? Agreement::repost : classify_by_rules(reasons));
      continue;
    }
    const LinkPrediction prediction = model.predict_link(comments.encodings[link.from], comments.encodings[link.to],
                                                         extractor.build_features(link, reasons));
    result.labels[index] = static_cast<Agreement>(model.select_link_class(prediction));
    result.probabilities[index] = to_agreement_probabilities(prediction);
  }
  co_return result;
}

}  // namespace bellwether
