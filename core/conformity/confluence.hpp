#pragma once

#include "conformity/conformity.hpp"
#include "ml/crf.hpp"

namespace bellwether {

inline constexpr Index min_confluence_sample_count = 40;
/// The number of partitions in distributed training. It is fixed, so that the result is independent of the worker
/// count.
inline constexpr Index confluence_partition_count = 8;

/// The prediction task of Confluence (Tang, Wu and Sun 2013): given the first third of an action's events, predict who
/// else performs it. There is a positive node for each later event, and a negative node for an author who was active at
/// the same time and never performed the action. Edges join contacts. Features are as of the end of the first third.
struct ConfluenceDataset {
  CrfGraph training, test;  ///< The first 70% of the samples in time, and the rest.

  bool has_enough_samples() const {
    return std::min(training.node_features.row_count(), test.node_features.row_count()) >= min_confluence_sample_count;
  }
};

/// Builds the dataset. Actions are subsampled evenly, so that there are at most about `max_sample_count` nodes.
Task<ConfluenceDataset> build_confluence_dataset(const InteractionGraph& graph, const ActionLog& log,
                                                 const Conformity& conformity, Index max_sample_count = 24'000);

/// Returns `graph` with the conformity features set to 0, which leaves the authors' attributes and contacts.
CrfGraph remove_conformity_features(CrfGraph graph);

struct ConfluenceMetrics {
  double roc_auc, accuracy, macro_f1;  ///< Each is 0.5 for a random classifier.
};

Task<ConfluenceMetrics> evaluate_confluence(const CrfGraph& test, std::span<const double> weights);

}  // namespace bellwether
