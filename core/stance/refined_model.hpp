#pragma once

#include "stance/stance.hpp"

namespace bellwether {

/// Prior couplings by contact kind. The first is the default. The second suits forums where any response is a
/// challenge, and the third forums where authors mostly address allies.
inline constexpr std::array<ContactKindArray<double>, 3> prior_couplings{{
    {0, 1, -0.15, -0.4, -0.25, 0.1, 0.3, 0.4},
    {-0.25, 0.05, -0.3, -0.3, -0.3, -0.2, 0.3, 0.4},
    {0.25, 1, 0.1, 0.15, 0.15, 0.25, 0.3, 0.4},
}};

/// Returns Σ over kinds of coupling · `Contact::get_weight`.
double compute_contact_strength(const Contact& contact, const ContactKindArray<double>& couplings);

/// Infers stances y = ±1 with a semi-supervised variant of the Markov random field of Tan et al. (2011):
///
///     log P(y) = Σ_i text_evidence(i) · y_i + Σ_ij contact_strength(i, j) · y_i · y_j − log Z
///
/// Starts from the entry of `prior_couplings` under which the labeled authors' contacts best predict `labels`. Each of
/// four rounds then trains the text models on the polarities that contacts alone give, refits the couplings to
/// `labels`, and runs belief propagation. Costs O(contacts · sweeps + author phrases).
///
/// Negative edges favor groups of equal degree. `max_imbalance`, in [0, 1], is the mean polarity up to which that bias
/// is removed; a large value lets one group absorb the other.
Task<StanceEstimates> infer_with_refined_model(StanceInputs inputs, std::vector<Index> labels,
                                               double max_imbalance = 0);

}  // namespace bellwether
