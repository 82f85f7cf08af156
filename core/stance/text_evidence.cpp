#include "stance/text_evidence.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "stance/author_vectors.hpp"
#include "stance/phrase_model.hpp"

namespace bellwether {
namespace {

constexpr double min_phrase_weight = 0.02;

double compute_covariance(std::span<const double> a, std::span<const double> b) {
  double a_sum = 0, b_sum = 0, product_sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) a_sum += a[i], b_sum += b[i], product_sum += a[i] * b[i];
  const double count = std::max<double>(a.size(), 1);
  return product_sum / count - a_sum * b_sum / (count * count);
}

double compute_deviation(std::span<const double> values) {
  return std::sqrt(std::max(compute_covariance(values, values), 1e-12));
}

double compute_correlation(std::span<const double> a, std::span<const double> b) {
  return compute_covariance(a, b) / (compute_deviation(a) * compute_deviation(b));
}

/// Converts `scores` to half log odds: centered between the two stances, and scaled by how well they separate them.
/// A score of 0 means that the author has no usable text, and is left unchanged.
void calibrate_scores(std::span<double> scores, std::span<const double> polarities) {
  StanceMeans means;
  std::vector<double> nonzero_scores;
  for (Index author = 0; author < scores.size(); ++author)
    if (scores[author] != 0)
      means.add_sample(polarities[author], scores[author]), nonzero_scores.push_back(scores[author]);
  const double deviation = std::max(compute_deviation(nonzero_scores), 1e-3);
  // For two normal classes whose scores have correlation r with the stance, half the log odds is r / (1 − r²) per
  // standard deviation. Noisy soft labels attenuate r, hence the factor 1.3; shared topics inflate it, hence the cap.
  const double r = std::clamp(1.3 * means.get_half_difference() / deviation, 0.15, 0.45);
  for (double& score : scores)
    if (score != 0) score = (score - means.get_midpoint()) / deviation * r / (1 - r * r);
}

}  // namespace

Task<std::vector<double>> compute_text_evidence(const AuthorPhrases& phrases, std::vector<double> polarities) {
  PhraseModel phrase_model(phrases, polarities);
  std::vector<double> scores = co_await phrase_model.score_authors();
  const std::vector<double> vector_scores = score_author_vectors(phrases.author_vectors, polarities);
  const double phrase_fit = compute_correlation(scores, polarities),
               vector_fit = compute_correlation(vector_scores, polarities),
               overlap = compute_correlation(scores, vector_scores);
  const double phrase_weight =
                   std::max(phrase_fit - overlap * vector_fit, min_phrase_weight) / compute_deviation(scores),
               vector_weight = std::max(vector_fit - overlap * phrase_fit, 0.0) / compute_deviation(vector_scores);
  for (Index author = 0; author < scores.size(); ++author)
    scores[author] = phrase_weight * scores[author] + vector_weight * vector_scores[author];
  calibrate_scores(scores, polarities);
  co_return scores;
}

}  // namespace bellwether
