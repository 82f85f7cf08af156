#pragma once

#include "ml/classifier.hpp"

namespace bellwether {

struct LinearSvmOptions {
  double cost = 0.15;  ///< C > 0: the weight of the squared hinge loss relative to |weights|²/2.
  int max_epochs = 30;
  double tolerance = 0.05;  ///< Training stops once no example's projected gradient exceeds this.
};

inline constexpr Index max_svm_class_count = 4;
/// One float per class, in one SIMD register.
using ClassVector = float __attribute__((vector_size(max_svm_class_count * sizeof(float))));

/// Fits one-vs-rest linear support vector machines with squared hinge loss and balanced class weights, by dual
/// coordinate descent (Hsieh et al. 2008).
///
/// \param features A row must not list a column twice. There is no bias term, so include a constant column.
/// \param labels At most `max_svm_class_count` classes.
/// \return The weights, with a row per feature and a column per class.
///
/// Time complexity: O(non-zero entries) per epoch, for all classes together.
Task<FeatureMatrix> fit_linear_svm(const SparseMatrix& features, const Labels& labels, LinearSvmOptions options = {});

}  // namespace bellwether
