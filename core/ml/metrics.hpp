#pragma once

#include <span>
#include <vector>

#include "support/index.hpp"

namespace bellwether {

/// Counts examples by actual and predicted class. Every metric is in [0, 1], and is 0 if there are no examples.
class ConfusionMatrix {
 public:
  explicit ConfusionMatrix(Index class_count = 0)
      : class_count_(class_count), counts_(std::size_t{class_count} * class_count) {}
  ConfusionMatrix(Index class_count, std::span<const Index> actual, std::span<const Index> predicted);

  void add(Index actual, Index predicted) { ++counts_[actual * class_count_ + predicted]; }

  Index class_count() const { return class_count_; }
  Index count(Index actual, Index predicted) const { return counts_[actual * class_count_ + predicted]; }
  Index total_count() const;
  Index actual_count(Index label) const;
  Index predicted_count(Index label) const;

  double accuracy() const;
  double recall(Index label) const;
  double f1(Index label) const;
  double macro_f1() const { return compute_macro_average(&ConfusionMatrix::f1); }
  double balanced_accuracy() const { return compute_macro_average(&ConfusionMatrix::recall); }

 private:
  /// Returns the mean of `metric` over the classes that have an actual example.
  double compute_macro_average(double (ConfusionMatrix::*metric)(Index) const) const;

  Index class_count_;
  std::vector<Index> counts_;
};

}  // namespace bellwether
