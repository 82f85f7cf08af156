#pragma once

#include <cmath>

#include "interaction/contacts.hpp"
#include "ml/belief_propagation.hpp"
#include "ml/effect_size.hpp"
#include "ml/metrics.hpp"
#include "stance/author_phrases.hpp"

// A stance is an `Index`: 0 (for), 1 (against) or `no_index` (unknown). `labels` holds the user's stance by author.
namespace bellwether {

enum class StanceMethod : std::uint8_t { refined, counts, sample_rank, vote };

inline constexpr Index stance_for = 0, stance_against = 1;
inline constexpr int min_labels_per_stance = 2;

/// The inputs of stance inference, other than the labels.
struct StanceInputs {
  const AuthorPhrases& phrases;
  std::span<const Contact> contacts;

  Index author_count() const { return phrases.comments_by_author.size(); }
};

/// The result of stance inference. Evidence is in half log odds of "for", so its tanh, the polarity, runs from 1
/// (certainly for) to -1. An author's evidence is the sum of their text and contact evidence, less the degree
/// correction.
struct StanceEstimates {
  std::vector<Index> labels;                ///< By author: the stance that they were labeled with, or `no_index`.
  std::vector<double> evidence;             ///< By author, without their own label.
  std::vector<double> text_evidence;        ///< By author.
  std::vector<double> contact_evidence;     ///< By endpoint index: the message that the endpoint's author receives.
  std::vector<double> training_polarities;  ///< By author: the soft labels on which the phrase model was trained.
  ContactKindArray<double> couplings{};     ///< Positive if a contact kind joins allies, negative if opponents.

  double get_polarity(Index author) const {
    return labels[author] == no_index ? std::tanh(evidence[author]) : 1 - 2.0 * labels[author];
  }
  double get_probability_for(Index author) const { return (1 + get_polarity(author)) / 2; }
  /// Returns the more probable stance, or `no_index` if there is no evidence about `author`.
  Index get_stance(Index author) const { return get_polarity(author) == 0 ? no_index : get_polarity(author) < 0; }
  /// Returns the stance if its probability is at least 60%, else `no_index`.
  Index get_confident_stance(Index author) const {
    return std::abs(get_polarity(author)) < 0.2 ? no_index : get_stance(author);
  }
};

/// Returns whether each stance has at least `min_labels_per_stance` labels.
bool has_enough_stance_labels(std::span<const Index> labels);
/// Throws `one_side` or `too_few_people` unless `has_enough_stance_labels(labels)`.
void validate_stance_labels(std::span<const Index> labels);

/// Infers every author's stance from `labels`. refined_model.hpp and tan_model.hpp describe the methods.
Task<StanceEstimates> infer_stances(StanceInputs inputs, std::vector<Index> labels, StanceMethod method);

/// Evaluates `method` by stratified 5-fold cross-validation over `labels`. An unknown stance counts as an error.
Task<ConfusionMatrix> cross_validate_stances(StanceInputs inputs, std::span<const Index> labels, StanceMethod method);

/// Returns the balanced accuracy with which the labeled authors' evidence, which excludes their own labels, predicts
/// those labels, against 0.5. An author without evidence counts as half correct. Requires labels of both stances.
Effect estimate_label_accuracy(const StanceEstimates& estimates);

/// Returns up to `max_count` authors whose labels would be most informative: those with many contacts and phrases and
/// an uncertain stance. Authors in `labels` or `skipped_authors` are omitted. `estimates` may be null.
std::vector<Index> select_authors_to_label(StanceInputs inputs, const StanceEstimates* estimates,
                                           std::span<const Index> labels, std::span<const Index> skipped_authors,
                                           Index max_count);

/// Returns a field with a node per author, clamped to `labels`, an edge per contact, and all potentials 0.
MarkovRandomField create_stance_field(StanceInputs inputs, std::span<const Index> labels);
/// Sets `estimates.contact_evidence` from `beliefs`, and `estimates.evidence` to its sum with the text evidence.
void accumulate_evidence(StanceInputs inputs, const Beliefs& beliefs, StanceEstimates& estimates);

}  // namespace bellwether
