#include "reliability/krippendorff_alpha.hpp"

#include <gtest/gtest.h>

#include "reliability/reliability.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

/// Parses one string per coder, with a digit for each labeled unit and `.` for a missing label.
std::vector<CoderLabels> parse_coder_labels(const std::vector<std::string>& rows) {
  std::vector<CoderLabels> coders;
  for (const std::string& row : rows) {
    coders.emplace_back();
    for (const char label : row) coders.back().push_back(label == '.' ? no_index : label - '0');
  }
  return coders;
}

AlphaEstimate compute_inter_coder_alpha(const std::vector<CoderLabels>& coders, Index class_count) {
  return compute_reliability(coders, CoderLabels(coders[0].size(), 0), class_count).inter_coder_alpha;
}

/// Computes alpha from its definition: 1 minus the ratio of within-unit to overall disagreement.
double compute_reference_alpha(const std::vector<CoderLabels>& coders) {
  std::vector<Index> all_labels;
  double within = 0, between = 0;
  for (std::size_t unit = 0; unit < coders[0].size(); ++unit) {
    std::vector<Index> labels;
    for (const CoderLabels& coder : coders)
      if (coder[unit] != no_index) labels.push_back(coder[unit]);
    if (labels.size() < 2) continue;
    for (const Index a : labels) {
      all_labels.push_back(a);
      for (const Index b : labels) within += (a != b) / (labels.size() - 1.0);
    }
  }
  for (const Index a : all_labels)
    for (const Index b : all_labels) between += a != b;
  const double n = all_labels.size();
  return 1 - (within / n) / (between / (n * (n - 1)));
}

TEST(KrippendorffAlpha, MatchesKrippendorffsWorkedExample) {
  // Four coders and twelve units, with missing labels (Krippendorff 2011).
  const AlphaEstimate alpha = compute_inter_coder_alpha(
      parse_coder_labels({"123321412...", "1233224125.3", ".3332342251.", "12332441251."}), 6);
  EXPECT_NEAR(*alpha.value, 0.743, 0.0005);
  EXPECT_EQ(alpha.unit_count, 11);
  EXPECT_LT(*alpha.lower_bound, *alpha.value);
  EXPECT_GT(*alpha.upper_bound, *alpha.value);
}

TEST(KrippendorffAlpha, MatchesTheDefinition) {
  Random random(5);
  for (int round = 0; round < 20; ++round) {
    std::vector<CoderLabels> coders(2 + random.uniform_int(4));
    for (Index unit = 0; unit < 9; ++unit)
      for (CoderLabels& labels : coders)
        labels.push_back(unit > 2 && random.bernoulli(0.3) ? no_index
                         : random.bernoulli(0.4)           ? random.uniform_int(3)
                                                           : unit % 3);
    EXPECT_NEAR(*compute_inter_coder_alpha(coders, 3).value, compute_reference_alpha(coders), 1e-12);
  }
}

TEST(KrippendorffAlpha, IsUndefinedForConstantOrDisjointLabels) {
  EXPECT_FALSE(compute_inter_coder_alpha(parse_coder_labels({"111", "111"}), 3).value);
  EXPECT_EQ(compute_inter_coder_alpha(parse_coder_labels({"111", "111"}), 3).observed_agreement, 1);
  EXPECT_FALSE(compute_inter_coder_alpha(parse_coder_labels({"12..", "..01"}), 3).value);
  EXPECT_EQ(compute_inter_coder_alpha(parse_coder_labels({"012", "012"}), 3).value, 1);
  EXPECT_EQ(compute_inter_coder_alpha(parse_coder_labels({"01", "10"}), 3).value, -0.5);
}

TEST(Reliability, ComparesPredictionsPerCoderAndPooled) {
  const Reliability result = compute_reliability(parse_coder_labels({"0012.", "0110.", "0.21."}), {0, 1, 2, 2, 0}, 3);
  EXPECT_EQ(result.majority_labels, (CoderLabels{0, no_index, 1, no_index, no_index}));
  EXPECT_EQ(result.pooled.confusion.total_count(), 11);
  EXPECT_EQ(result.pooled.confusion.count(1, 2), 3);
  EXPECT_EQ(result.by_coder[0].alpha.observed_agreement, 0.5);
  EXPECT_EQ(result.by_coder[2].alpha.unit_count, 3);
}

TEST(Reliability, DuplicateCodersDoNotNarrowTheInterval) {
  const CoderLabels predictions = parse_coder_labels({"012012012012012012"})[0],
                    coder_labels = parse_coder_labels({"012011012212010012"})[0];
  const AlphaEstimate single_coder = compute_reliability(std::vector(1, coder_labels), predictions, 3).pooled.alpha;
  const AlphaEstimate five_coders = compute_reliability(std::vector(5, coder_labels), predictions, 3).pooled.alpha;
  EXPECT_EQ(five_coders.unit_count, 18);
  EXPECT_NEAR(*five_coders.value, *single_coder.value, 0.01);
  EXPECT_NEAR(*five_coders.lower_bound, *single_coder.lower_bound, 0.02);
}

/// Returns the verdict for coders who each copy the prediction with probability `copy_probability`, and otherwise
/// guess.
ReliabilityVerdict classify_noisy_coders(Index item_count, Index coder_count, double copy_probability,
                                         std::uint64_t seed = 1) {
  Random random(seed);
  CoderLabels predictions;
  std::vector<CoderLabels> coders(coder_count);
  for (Index item = 0; item < item_count; ++item) {
    predictions.push_back(item % 3);
    for (CoderLabels& labels : coders)
      labels.push_back(random.bernoulli(copy_probability) ? item % 3 : random.uniform_int(3));
  }
  return compute_reliability(coders, predictions, 3).verdict;
}

TEST(Reliability, VerdictFollowsTheIntervalAndTheCodersOwnAgreement) {
  using enum ReliabilityVerdict;
  EXPECT_EQ(classify_noisy_coders(5, 1, 1), too_few_items);
  EXPECT_EQ(classify_noisy_coders(60, 2, 1), reliable);
  EXPECT_EQ(classify_noisy_coders(900, 1, 0.77), tentative);
  EXPECT_EQ(classify_noisy_coders(60, 1, 0.68), inconclusive);
  EXPECT_EQ(classify_noisy_coders(150, 1, 0.4), unreliable);
  // Each coder reaches about 0.7 against the predictions, but only about 0.5 against the other.
  EXPECT_EQ(classify_noisy_coders(200, 2, 0.7), coders_disagree);
  CoderLabels uniform_labels(40, 1);
  uniform_labels[0] = 0;
  EXPECT_EQ(compute_reliability(std::vector(1, uniform_labels), uniform_labels, 3).verdict, too_few_items);
}

TEST(Reliability, RarelyCreditsRandomLabelsAndRecognizesAccurateOnes) {
  int chance_count = 0, accepted_count = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    chance_count += classify_noisy_coders(40, 1, 0, seed) == ReliabilityVerdict::chance;
    accepted_count += classify_noisy_coders(100, 1, 0.97, seed) == ReliabilityVerdict::reliable;
  }
  EXPECT_GE(chance_count, 9);
  EXPECT_GE(accepted_count, 9);
}

}  // namespace
}  // namespace bellwether
