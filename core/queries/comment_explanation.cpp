#include "queries/comment_explanation.hpp"

#include <algorithm>

namespace bellwether {

CommentExplanation explain_comment(const LanguageData& language_data, const Analysis& analysis, Index comment,
                                   Index target) {
  const SentimentScores& scores = *analysis.sentiment_scores;
  const bool is_paper_preset = analysis.settings.preset == Preset::paper;
  const bool use_paper_rule = is_paper_preset && !analysis.settings.model;
  CommentExplanation explanation{(use_paper_rule ? scores.paper_labels : scores.labels)[comment],
                                 explain_sentiment(*analysis.corpus, *analysis.lexicon, comment, use_paper_rule)};

  const std::span<const Link> links = (*analysis.links)[comment];
  for (const Link& link : links)
    if (analysis.uses_link(link) && (!explanation.link || link.to == target)) explanation.link = &link;
  if (!explanation.link) return explanation;
  const auto link_index = static_cast<Index>(explanation.link - analysis.links->items.data());
  explanation.agreement = (*analysis.agreement)[link_index];
  if (is_paper_preset) return explanation;
  explanation.agreement_explanation =
      explain_agreement(language_data, *analysis.corpus, *analysis.sentiment, *explanation.link);
  const std::vector<Concession>& concessions = *analysis.predicted_concessions;
  if (const auto found = std::ranges::find(concessions, link_index, &Concession::link); found != concessions.end())
    explanation.concession = &*found;
  return explanation;
}

}  // namespace bellwether
