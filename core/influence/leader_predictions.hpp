#pragma once

#include <magic_enum/magic_enum_containers.hpp>

#include "ml/classifier.hpp"

namespace bellwether {

inline constexpr Index min_known_leader_count = 5;

/// The five base classifiers, followed by their stacked ensemble.
enum class LeaderClassifier : std::uint8_t { bayes, logistic, forest, one_class_svm, two_class_svm, ensemble };

struct LeaderPredictions {
  Index fold_count = 0;
  /// By classifier, each row's out-of-fold score. The ensemble's scores are in [0, 1].
  magic_enum::containers::array<LeaderClassifier, std::vector<float>> scores;
};

/// Scores each row of the non-negative `features` by its similarity to the known leaders (label 1), with five
/// classifiers and a random forest stacked on them (Zhao et al. 2014), under cross-validation with up to 10 folds. The
/// ensemble trains on scores from a nested cross-validation. Each class is subsampled to 500 training rows, half of
/// them those with the highest `comment_counts`, which are the hard cases. Requires `min_known_leader_count` rows of
/// each label.
Task<LeaderPredictions> predict_leaders(const FeatureMatrix& features, const Labels& labels,
                                        std::span<const Index> comment_counts);

}  // namespace bellwether
