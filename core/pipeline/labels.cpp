#include "pipeline/labels.hpp"

#include "agreement/agreement_classifier.hpp"
#include "rank/opinion_weight.hpp"

namespace bellwether {
namespace {

/// Returns `analysis.predicted_agreement`, with every link reclassified whose source or target has a corrected
/// sentiment, because sentiment is an input of the agreement classifier.
Task<LinkAgreements> reclassify_corrected_links(const LanguageData& language_data, const Analysis& analysis) {
  LinkAgreements agreements = *analysis.predicted_agreement;
  const std::vector<Sentiment>& sentiment = *analysis.sentiment;
  const std::vector<Sentiment>& predicted = analysis.sentiment_scores->labels;
  if (sentiment == predicted) co_return agreements;

  const auto is_changed = [&](Index comment) { return sentiment[comment] != predicted[comment]; };
  Links affected_links = *analysis.links;
  for (Link& link : affected_links.items)
    link.is_response = link.is_response && (is_changed(link.from) || is_changed(link.to));
  const LinkAgreements reclassified = co_await classify_agreement(
      language_data, *analysis.corpus, *analysis.comment_encodings, sentiment, affected_links);
  for (std::size_t link = 0; link < affected_links.items.size(); ++link) {
    if (!affected_links.items[link].is_response) continue;
    agreements.labels[link] = reclassified.labels[link];
    agreements.probabilities[link] = reclassified.probabilities[link];
  }
  co_return agreements;
}

/// Calls `visit(link index, LinkCorrection)` for each correction of an existing link, in ascending precedence.
template <class Visit>
void for_each_link_correction(const Analysis& analysis, Visit visit) {
  const Links& links = *analysis.links;
  for (const Correction& correction : analysis.settings.corrections) {
    if (const Index link = find_default_link(links, correction.comment); link != no_index)
      visit(link, LinkCorrection{links.items[link].to, correction.agreement});
    for (const LinkCorrection& link_correction : correction.links)
      if (const Index link = find_link(links, correction.comment, link_correction.target); link != no_index)
        visit(link, link_correction);
  }
}

}  // namespace

const std::vector<Sentiment>& get_predicted_sentiment(const Analysis& analysis) {
  const bool uses_paper_rule = analysis.settings.preset == Preset::paper && !analysis.settings.model;
  return uses_paper_rule ? analysis.sentiment_scores->paper_labels : analysis.sentiment_scores->labels;
}

std::vector<Sentiment> resolve_sentiment_labels(const Analysis& analysis) {
  std::vector<Sentiment> sentiment = get_predicted_sentiment(analysis);
  for (const Correction& correction : analysis.settings.corrections)
    if (correction.sentiment) sentiment[correction.comment] = *correction.sentiment;
  return sentiment;
}

Task<LinkAgreements> resolve_agreement_labels(const LanguageData& language_data, const Analysis& analysis) {
  const Links& links = *analysis.links;
  LinkAgreements agreements;
  if (analysis.settings.preset == Preset::paper) {
    const std::vector<Sentiment>& sentiment = *analysis.sentiment;
    agreements = LinkAgreements(links.items.size());
    for (Index index = 0; const Link& link : links.items)
      agreements.set_label(index++,
                           sentiment[link.from] == sentiment[link.to] ? Agreement::agree : Agreement::disagree);
  } else {
    agreements = co_await reclassify_corrected_links(language_data, analysis);
  }
  for_each_link_correction(analysis, [&](Index link, const LinkCorrection& correction) {
    if (correction.agreement) agreements.set_label(link, *correction.agreement);
  });
  co_return agreements;
}

Index find_link(const Links& links, Index comment, Index target) {
  for (Index link = links.offsets[comment]; link < links.offsets[comment + 1]; ++link)
    if (links.items[link].to == target) return link;
  return no_index;
}

Index find_default_link(const Links& links, Index comment) {
  for (Index link = links.offsets[comment]; link < links.offsets[comment + 1]; ++link)
    if (!links.items[link].is_bare_name) return link;
  return no_index;
}

std::optional<float> get_opinion_probability(const Analysis& analysis, Index comment) {
  if (analysis.settings.preset == Preset::paper || analysis.corpus->language[comment] == Language::other) return {};
  return analysis.comment_encodings->opinion_probabilities[comment];
}

std::vector<float> resolve_opinion_weights(const Analysis& analysis) {
  std::vector<float> weights(analysis.discussion->size());
  for (Index comment = 0; comment < weights.size(); ++comment)
    weights[comment] = get_opinion_probability(analysis, comment).transform(compute_opinion_weight).value_or(1);
  for (const Correction& correction : analysis.settings.corrections) {
    if (correction.is_opinion) weights[correction.comment] = 1;
    if (correction.not_opinion || correction.is_spam) weights[correction.comment] = 0;
  }
  return weights;
}

std::vector<std::uint8_t> resolve_concessions(const Analysis& analysis) {
  std::vector<std::uint8_t> is_concession(analysis.links->items.size());
  if (analysis.settings.preset == Preset::paper) return is_concession;
  for (const Concession& concession : *analysis.predicted_concessions) is_concession[concession.link] = true;
  for_each_link_correction(analysis, [&](Index link, const LinkCorrection& correction) {
    if (correction.agreement && (*analysis.agreement)[link] != Agreement::agree) is_concession[link] = false;
    if (correction.concedes) is_concession[link] = *correction.concedes;
  });
  return is_concession;
}

}  // namespace bellwether
