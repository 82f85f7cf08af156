#pragma once

#include "ml/classifier.hpp"
#include "ml/lbfgs.hpp"

namespace bellwether {

/// The feature columns of a conditional logit model (McFadden 1974), for `class_specific` c and `shared` s:
/// `logit(class) = bias[class] + Σ_c weight[c] · row[c + class] + Σ_s weight[s][class] · row[s]`.
struct ConditionalLogitColumns {
  /// Features with a value per class, each given as the first of its consecutive columns. Such a feature has one weight
  /// for all classes, so few examples suffice to fit it.
  std::vector<Index> class_specific;
  /// Features with one value for all classes, and a weight per class.
  std::vector<Index> shared;

  std::size_t weight_count(Index class_count) const {
    return class_specific.size() + (shared.size() + 1) * class_count;
  }
};

/// Returns the L2-penalized negative log likelihood. Its parameters are the class-specific weights, the shared weights
/// and the biases, in that order. All arguments must outlive the objective.
Objective make_conditional_logit_loss(const FeatureMatrix& features, const Labels& labels,
                                      const ConditionalLogitColumns& columns);

/// Returns a trainer that minimizes that loss, then adjusts the biases until each class is predicted about as often as
/// it occurs. Without the adjustment, weak features would always predict the majority class.
///
/// Time complexity: O(rows × features × classes) for each of at most 40 L-BFGS iterations.
Trainer make_conditional_logit_trainer(ConditionalLogitColumns columns);

}  // namespace bellwether
