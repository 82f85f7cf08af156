#include "stance/stance_explanation.hpp"

#include "stance/phrase_model.hpp"

namespace bellwether {
namespace {

void retain_largest_contributions(std::vector<StanceContribution>& contributions, Index max_count) {
  std::erase_if(contributions, [](const auto& contribution) { return std::abs(contribution.value) < 1e-3; });
  std::ranges::stable_sort(contributions, std::greater(),
                           [](const auto& contribution) { return std::abs(contribution.value); });
  contributions.resize(std::min<std::size_t>(contributions.size(), max_count));
}

}  // namespace

StanceExplanation explain_stance(StanceInputs inputs, const StanceEstimates& estimates, Index author, Index max_count) {
  StanceExplanation explanation;
  PhraseModel model(inputs.phrases, estimates.training_polarities);
  const std::span<const float> weights = model.compute_phrase_weights(author);
  for (const auto [phrase, value] : inputs.phrases.author_features[author])
    explanation.phrases.push_back({phrase, value * weights[phrase]});
  for (const Index comment : inputs.phrases.comments_by_author[author]) {
    const std::span<const Index> phrases = inputs.phrases.phrases_by_comment[comment];
    double sum = 0;
    for (const Index phrase : phrases) sum += weights[phrase];
    explanation.comments.push_back({comment, sum / std::sqrt(phrases.size() + 20.0)});
  }
  for (Index endpoint = 0; endpoint < estimates.contact_evidence.size(); ++endpoint)
    if (inputs.contacts[endpoint / 2].authors[endpoint % 2] == author)
      explanation.endpoints.push_back({endpoint, estimates.contact_evidence[endpoint]});
  retain_largest_contributions(explanation.phrases, 2 * max_count);
  retain_largest_contributions(explanation.comments, 2);
  retain_largest_contributions(explanation.endpoints, max_count);
  return explanation;
}

std::vector<Index> select_sample_comments(const AuthorPhrases& phrases, const Quotations& quotations, Index author,
                                          Index max_count) {
  std::vector<Index> comments(phrases.comments_by_author[author].begin(), phrases.comments_by_author[author].end());
  std::ranges::stable_sort(comments, {}, [&](Index comment) {
    const double length_deviation = std::abs(std::log((phrases.phrases_by_comment[comment].size() + 1.0) / 70));
    return length_deviation + (quotations.get_quoted_authors(comment).empty() ? 0 : 1);
  });
  comments.resize(std::min<std::size_t>(comments.size(), max_count));
  return comments;
}

}  // namespace bellwether
