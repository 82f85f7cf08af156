#pragma once

#include <optional>

#include "stance/spectral_partition.hpp"

namespace bellwether {

struct StanceOptions {
  std::vector<Index> labels;  ///< By author.
  std::vector<Edge> follows;
  bool mutual_only = false;
  StanceMethod method = StanceMethod::refined;
  bool allow_unsupervised = false;  ///< With too few labels, use `find_spectral_partition` instead of throwing.

  bool is_unsupervised() const { return allow_unsupervised && !has_enough_stance_labels(labels); }
};

/// The text features of a discussion, which do not depend on `StanceOptions`.
struct StanceFeatures {
  Quotations quotations;
  AuthorPhrases phrases;
};

struct StanceAnalysis {
  std::shared_ptr<const StanceFeatures> features;
  std::vector<Contact> contacts;
  std::vector<Index> labels;                   ///< As in the options, even if they were too few to use.
  std::optional<SpectralPartition> partition;  ///< Set if the analysis is unsupervised. Its estimates are moved below.
  StanceEstimates estimates;                   ///< Empty if the partition is not significant.

  StanceInputs get_inputs() const { return {features->phrases, contacts}; }
  bool has_estimates() const { return !estimates.evidence.empty(); }
  /// Returns `get_confident_stance` for every author. Requires `has_estimates()`.
  std::vector<Index> get_confident_stances() const;
};

Task<StanceFeatures> extract_stance_features(const LanguageData& language_data, const Analysis& analysis);

/// Infers stances from `options.labels`, or without them if `options.is_unsupervised()`.
/// Throws as `validate_stance_labels` does if labels are required and too few.
Task<StanceAnalysis> analyze_stances(const Analysis& analysis, std::shared_ptr<const StanceFeatures> features,
                                     StanceOptions options);

}  // namespace bellwether
