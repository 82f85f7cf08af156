#include "stance/stance.hpp"

#include "ml/cross_validation.hpp"
#include "stance/refined_model.hpp"
#include "stance/tan_model.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

bool has_enough_stance_labels(std::span<const Index> labels) {
  return std::min(std::ranges::count(labels, stance_for), std::ranges::count(labels, stance_against)) >=
         min_labels_per_stance;
}

void validate_stance_labels(std::span<const Index> labels) {
  if (has_enough_stance_labels(labels)) return;
  const auto for_count = std::ranges::count(labels, stance_for),
             against_count = std::ranges::count(labels, stance_against);
  const std::string minimum = std::to_string(min_labels_per_stance);
  const MessageValues values{
      {"for", std::to_string(for_count)}, {"against", std::to_string(against_count)}, {"least", minimum}};
  if ((for_count == 0) != (against_count == 0))
    throw InputError(
        ErrorCode::one_side,
        "All labeled authors have the same stance. Label at least " + minimum + " authors with each stance.", values);
  throw InputError(ErrorCode::too_few_people,
                   "Each stance needs at least " + minimum + " labeled authors; received " + values[0].second +
                       " for and " + values[1].second + " against.",
                   values);
}

Task<StanceEstimates> infer_stances(StanceInputs inputs, std::vector<Index> labels, StanceMethod method) {
  if (method == StanceMethod::refined) return infer_with_refined_model(inputs, std::move(labels));
  return infer_with_tan_model(inputs, std::move(labels), method);
}

Task<ConfusionMatrix> cross_validate_stances(StanceInputs inputs, std::span<const Index> labels, StanceMethod method) {
  std::vector<Index> labeled_authors;
  Labels true_stances;
  for (Index author = 0; author < labels.size(); ++author)
    if (labels[author] != no_index) labeled_authors.push_back(author), true_stances.values.push_back(labels[author]);
  ConfusionMatrix confusion(2);
  for (const Fold& fold : make_stratified_folds(true_stances, 5)) {
    std::vector<Index> training_labels(labels.begin(), labels.end());
    for (const Index row : fold.test_rows) training_labels[labeled_authors[row]] = no_index;
    const StanceEstimates estimates = co_await infer_stances(inputs, std::move(training_labels), method);
    for (const Index row : fold.test_rows) {
      const Index stance = estimates.get_stance(labeled_authors[row]);
      confusion.add(true_stances.values[row], stance == no_index ? 1 - true_stances.values[row] : stance);
    }
  }
  co_return confusion;
}

Effect estimate_label_accuracy(const StanceEstimates& estimates) {
  std::array<double, 2> label_counts{}, correct_counts{};
  for (Index author = 0; author < estimates.labels.size(); ++author) {
    const Index stance = estimates.labels[author];
    if (stance == no_index) continue;
    const double margin = estimates.evidence[author] * estimates.get_polarity(author);
    ++label_counts[stance], correct_counts[stance] += margin == 0 ? 0.5 : margin > 0;
  }
  const double accuracy = (correct_counts[0] / label_counts[0] + correct_counts[1] / label_counts[1]) / 2;
  return classify_effect(accuracy, 0.5,
                         compute_wilson_interval(accuracy, 4 / (1 / label_counts[0] + 1 / label_counts[1])));
}

std::vector<Index> select_authors_to_label(StanceInputs inputs, const StanceEstimates* estimates,
                                           std::span<const Index> labels, std::span<const Index> skipped_authors,
                                           Index max_count) {
  const HashSet<Index> skipped(skipped_authors.begin(), skipped_authors.end());
  const JaggedArray<Index> endpoints = group_endpoints_by_author(inputs.contacts, inputs.author_count());
  std::vector<double> scores(inputs.author_count());
  std::vector<Index> authors;
  for (Index author = 0; author < inputs.author_count(); ++author) {
    if (inputs.phrases.comments_by_author[author].empty() || labels[author] != no_index || skipped.contains(author))
      continue;
    const double uncertainty = estimates ? 1.02 - std::abs(estimates->get_polarity(author)) : 1;
    scores[author] =
        uncertainty * (endpoints[author].size() + 1.0) * std::log(2.0 + inputs.phrases.author_features[author].size());
    authors.push_back(author);
  }
  std::ranges::stable_sort(authors, std::greater(), [&](Index author) { return scores[author]; });
  authors.resize(std::min<std::size_t>(authors.size(), max_count));
  return authors;
}

MarkovRandomField create_stance_field(StanceInputs inputs, std::span<const Index> labels) {
  MarkovRandomField field(inputs.author_count(), 2);
  field.clamped_states.assign(labels.begin(), labels.end());
  for (const Contact& contact : inputs.contacts) field.add_edge(contact.authors[0], contact.authors[1]);
  return field;
}

void accumulate_evidence(StanceInputs inputs, const Beliefs& beliefs, StanceEstimates& estimates) {
  estimates.evidence = estimates.text_evidence;
  estimates.contact_evidence.resize(2 * inputs.contacts.size());
  for (Index endpoint = 0; endpoint < estimates.contact_evidence.size(); ++endpoint) {
    const std::span<const double> message = beliefs.message(endpoint / 2, endpoint % 2);
    estimates.contact_evidence[endpoint] = (message[0] - message[1]) / 2;
    estimates.evidence[inputs.contacts[endpoint / 2].authors[endpoint % 2]] += estimates.contact_evidence[endpoint];
  }
}

}  // namespace bellwether
