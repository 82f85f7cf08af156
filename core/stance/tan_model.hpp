#pragma once

#include "stance/stance.hpp"

namespace bellwether {

/// Infers stances with the model of Tan et al. (2011), extended with a λ for each contact kind:
///
///     log P(y) = Σ_i [ w_i/|posts_i| · Σ_t μ(y_i, y_t) + Σ_kind 0.6/|nbrs_i| · Σ_j λ(y_i, y_j) ] − log Z
///
/// `w_i` is 1 for a labeled author and 0.125 otherwise, and j ranges over the authors whom i addressed. Posts are
/// classified by the phrase model, trained on `labels`, where Tan et al. use an SVM. `method` is one of:
///
/// - `counts`: μ and λ are smoothed log ratios of observed to expected counts among labeled authors, so λ is signed.
/// - `sample_rank`: starts from those, flips one author at a time, and updates the parameters whenever the model ranks
///   the two states against the labels, or with too small a margin (Wick et al. 2009). Requires at least one label.
/// - `vote`: the baseline, a majority vote of each author's posts.
Task<StanceEstimates> infer_with_tan_model(StanceInputs inputs, std::vector<Index> labels, StanceMethod method);

}  // namespace bellwether
