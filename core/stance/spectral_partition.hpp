#pragma once

#include "ml/effect_size.hpp"
#include "stance/stance.hpp"

namespace bellwether {

enum class PartitionOutcome : std::uint8_t { significant, too_few_disputes, not_significant };

/// An unsupervised bipartition of the authors, with the result of its cross-validation.
struct SpectralPartition {
  PartitionOutcome outcome = PartitionOutcome::too_few_disputes;
  Index dispute_count = 0;    ///< The number of held-out negative edges on which the partition was tested.
  Effect effect;              ///< Of the weighted fraction of those edges that cross the partition.
  StanceEstimates estimates;  ///< The larger group has stance 0. Empty unless `outcome` is `significant`.
};

/// Bipartitions the authors without labels, by the leading eigenvector of the signed, degree-normalized contact graph.
///
/// Any graph can be bipartitioned, so the result is tested by 10-fold cross-validation over the edges. It is
/// significant if held-out disputes cross it clearly more often than the baseline: 0.5, or the crossing rate of the
/// other held-out edges if that is higher (as in a near-bipartite graph of askers and answerers). The five most extreme
/// authors of each group then serve as labels for `infer_with_refined_model`. Costs 11 power iterations of 60 steps
/// over the contacts.
Task<SpectralPartition> find_spectral_partition(StanceInputs inputs);

}  // namespace bellwether
