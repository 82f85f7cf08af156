#pragma once

#include "ml/classifier.hpp"

namespace bellwether {

struct RandomForestOptions {
  Index tree_count = 60;
  Index min_leaf_size = 2;  ///< In rows; at least 1.
};

/// Returns a trainer for a random forest (Breiman 2001) with balanced class weights and a fixed seed. Each tree is
/// grown on a bootstrap sample, and each split minimizes Gini impurity among √columns random features. A score is the
/// class's proportion in the row's leaf, averaged over the trees.
///
/// Time complexity: about O(√columns × rows × log² rows) per tree.
Trainer make_random_forest_trainer(RandomForestOptions options = {});

}  // namespace bellwether
