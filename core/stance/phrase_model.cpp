#include "stance/phrase_model.hpp"

#include <algorithm>
#include <cmath>

namespace bellwether {
namespace {

constexpr Index authors_per_step = 64;
constexpr double phrase_smoothing = 8;

}  // namespace

PhraseModel::PhraseModel(const AuthorPhrases& phrases, std::vector<double> polarities)
    : phrases_(phrases),
      polarities_(std::move(polarities)),
      row_sums_(polarities_.size()),
      phrase_weights_(phrases.phrases.size()) {
  double total_sum = 0, weighted_sum = 1e-9;
  for (Index author = 0; author < polarities_.size(); ++author) {
    for (const SparseEntry entry : phrases.author_features[author]) row_sums_[author] += entry.value;
    // Sublinear weighting prevents a few prolific authors from dominating their stance.
    author_weights_.push_back(1 / std::sqrt(row_sums_[author] + 100));
    total_sum += row_sums_[author], weighted_sum += row_sums_[author] * author_weights_[author];
  }
  phrase_counts_.fill(std::vector<double>(phrases.phrases.size()));
  for (Index author = 0; author < polarities_.size(); ++author) {
    const bool stance = polarities_[author] < 0;
    const double author_weight = author_weights_[author] *= std::abs(polarities_[author]) * total_sum / weighted_sum;
    for (const auto [phrase, value] : phrases.author_features[author])
      phrase_counts_[stance][phrase] += author_weight * value;
    total_counts_[stance] += author_weight * row_sums_[author];
  }
}

std::span<const float> PhraseModel::compute_phrase_weights(Index author) {
  const bool stance = polarities_[author] < 0;
  std::array<double, 2> totals{total_counts_[0] + 1, total_counts_[1] + 1};
  totals[stance] -= author_weights_[author] * row_sums_[author];
  const double total = totals[0] + totals[1];
  for (const auto [phrase, value] : phrases_.author_features[author]) {
    std::array<double, 2> counts{phrase_counts_[0][phrase], phrase_counts_[1][phrase]};
    counts[stance] -= author_weights_[author] * value;
    phrase_weights_[phrase] = std::log(static_cast<float>((counts[0] * total / totals[0] + phrase_smoothing) /
                                                          (counts[1] * total / totals[1] + phrase_smoothing)));
  }
  return phrase_weights_;
}

Task<std::vector<double>> PhraseModel::score_authors() {
  std::vector<double> scores(polarities_.size());
  for (Index author = 0; author < scores.size(); ++author) {
    if (row_sums_[author] == 0) continue;
    const std::span<const float> weights = compute_phrase_weights(author);
    double& score = scores[author];
    for (const auto [phrase, value] : phrases_.author_features[author]) score += value * weights[phrase];
    score /= std::sqrt(row_sums_[author] + 20);
    if (author % authors_per_step == 0) co_await Progress{};
  }
  co_return scores;
}

Task<std::vector<float>> PhraseModel::score_comments() {
  std::vector<float> scores(phrases_.phrases_by_comment.size());
  StanceMeans phrase_means;
  for (Index author = 0; author < polarities_.size(); ++author) {
    const std::span<const float> weights = compute_phrase_weights(author);
    double sum = 0, phrase_count = 0;
    for (const Index comment : phrases_.comments_by_author[author]) {
      for (const Index phrase : phrases_.phrases_by_comment[comment]) scores[comment] += weights[phrase];
      sum += scores[comment], phrase_count += phrases_.phrases_by_comment[comment].size();
    }
    phrase_means.add_sample(polarities_[author], sum / (phrase_count + 20), phrase_count / (phrase_count + 20));
    if (author % authors_per_step == 0) co_await Progress{};
  }
  for (const Index comment : phrases_.comments_by_author.items)
    scores[comment] -= static_cast<float>(phrase_means.get_midpoint() * phrases_.phrases_by_comment[comment].size());
  co_return scores;
}

}  // namespace bellwether
