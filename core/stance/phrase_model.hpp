#pragma once

#include <array>
#include <cmath>

#include "stance/author_phrases.hpp"

namespace bellwether {

/// The weighted mean of a value for each stance. A sample is weighted by the magnitude of its polarity.
struct StanceMeans {
  std::array<double, 2> sums{}, weights{1e-9, 1e-9};

  void add_sample(double polarity, double value, double weight = 1) {
    sums[polarity < 0] += std::abs(polarity) * value, weights[polarity < 0] += std::abs(polarity) * weight;
  }
  double get_midpoint() const { return (sums[0] / weights[0] + sums[1] / weights[1]) / 2; }
  double get_half_difference() const { return (sums[0] / weights[0] - sums[1] / weights[1]) / 2; }
};

/// A leave-one-out naive Bayes model of stance over authors' phrases: each author is scored without their own counts.
class PhraseModel {
 public:
  /// `polarities` are soft labels by author, from 1 (for) to -1 (against). `phrases` must outlive the model.
  PhraseModel(const AuthorPhrases& phrases, std::vector<double> polarities);

  /// Returns each phrase's log odds of "for", estimated without `author`. Only the entries of that author's phrases
  /// are valid, and only until the next call.
  std::span<const float> compute_phrase_weights(Index author);

  /// Returns the sum of each author's phrase weights, normalized for length, or 0 if they have no phrases.
  Task<std::vector<double>> score_authors();
  /// Returns the sum of each comment's phrase weights, centered between the two stances.
  Task<std::vector<float>> score_comments();

 private:
  const AuthorPhrases& phrases_;
  std::vector<double> polarities_;
  std::vector<double> row_sums_;                      ///< By author: the sum of their `author_features`.
  std::vector<double> author_weights_;                ///< By author: the weight of one unit of their features.
  std::array<std::vector<double>, 2> phrase_counts_;  ///< By stance and phrase.
  std::array<double, 2> total_counts_{};              ///< By stance.
  std::vector<float> phrase_weights_;
};

}  // namespace bellwether
