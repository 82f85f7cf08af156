#pragma once

#include "ml/classifier.hpp"

namespace bellwether {

/// Returns a trainer for Gaussian naive Bayes, which models each feature as an independent normal within a class.
/// Scores are one-vs-rest log odds, because this model's probabilities round to 0 and 1 and so cannot be ranked.
///
/// \param variance_smoothing Greater than 0. It is added to every variance, so features should have similar scales.
///
/// Time complexity: O(rows × columns).
Trainer make_naive_bayes_trainer(double variance_smoothing = 0.05);

}  // namespace bellwether
