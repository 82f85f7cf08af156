#include "stance/author_vectors.hpp"

#include <cmath>
#include <numeric>

#include "support/safe_divide.hpp"

namespace bellwether {
namespace {

constexpr float half_weight_term_count = 100;

void add_scaled_vector(WordVector& sum, const WordVector& vector, float scale) {
  for (Index i = 0; i < vector_dimension; ++i) sum[i] += scale * vector[i];
}

}  // namespace

Task<std::vector<WordVector>> embed_authors(const LanguageData& language_data, const Corpus& corpus,
                                            const Quotations& quotations,
                                            const JaggedArray<Index>& comments_by_author) {
  TextEmbedder embedder(language_data, corpus);
  std::vector<WordVector> vectors(comments_by_author.size());
  std::vector<float> term_counts(vectors.size());
  WordVector total{};
  float embedded_count = 0;
  for (Index author = 0; author < vectors.size(); ++author) {
    for (const Index comment : comments_by_author[author])
      for (const Index term : quotations.original_terms[quotations.row_by_comment[comment]]) {
        add_scaled_vector(vectors[author], embedder.get_term_vector(term), 1);
        ++term_counts[author];
      }
    normalize_vector(vectors[author]);
    add_scaled_vector(total, vectors[author], 1);
    if (term_counts[author] > 0) ++embedded_count;
    if (author % 64 == 0) co_await Progress{"stance", 0.5 + 0.1 * author / vectors.size()};
  }
  for (Index author = 0; author < vectors.size(); ++author) {
    if (term_counts[author] == 0) continue;
    add_scaled_vector(vectors[author], total, -1 / embedded_count);
    normalize_vector(vectors[author]);
    const float length = std::sqrt(term_counts[author] / (term_counts[author] + half_weight_term_count));
    for (float& component : vectors[author]) component *= length;
  }
  co_return vectors;
}

std::vector<double> score_author_vectors(std::span<const WordVector> vectors, std::span<const double> polarities) {
  const double mean_polarity = safe_divide(std::reduce(polarities.begin(), polarities.end()), polarities.size());
  WordVector direction{};
  for (Index author = 0; author < vectors.size(); ++author)
    add_scaled_vector(direction, vectors[author], static_cast<float>(polarities[author] - mean_polarity));
  std::vector<double> scores;
  for (Index author = 0; author < vectors.size(); ++author)
    scores.push_back(compute_dot_product(vectors[author], direction) -
                     (polarities[author] - mean_polarity) * compute_dot_product(vectors[author], vectors[author]));
  return scores;
}

}  // namespace bellwether
