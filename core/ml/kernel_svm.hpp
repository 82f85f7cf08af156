#pragma once

#include "ml/classifier.hpp"

// dlib's support vector machines with the RBF kernel exp(−|x − y|² / column_count), which suits standardized features.
// Both take two classes, and class 1 must have an example. Its score is the signed margin; class 0 gets the negation.
// Training takes about O(rows² × columns) and cannot be suspended, so limit it to about 1,000 rows.

namespace bellwether {

/// Returns a trainer for a C-SVM with balanced class weights.
Trainer make_two_class_svm_trainer();

/// Returns a trainer for a one-class SVM (Schölkopf et al. 2001) on class 1, with ν = 0.5. It ignores class 0.
Trainer make_one_class_svm_trainer();

}  // namespace bellwether
