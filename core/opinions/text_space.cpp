#include "opinions/text_space.hpp"

#include <cmath>

namespace bellwether {
namespace {

/// The word vectors' part of a similarity; TF-IDF has the rest.
constexpr float dense_fraction = 0.4F;

}  // namespace

TextSpace::TextSpace(ClaimTerms& claim_terms, std::span<const TermList> documents)
    : claim_terms_(claim_terms), unseen_inverse_frequency_(std::log(static_cast<float>(documents.size() + 1))) {
  for (const TermList& terms : documents) {
    const WordVector vector = sum_term_vectors(terms);
    for (Index i = 0; i < vector_dimension; ++i) mean_[i] += vector[i] / static_cast<float>(documents.size());
    for (const Index term : terms) ++inverse_frequencies_[term];
  }
  for (auto& [term, value] : inverse_frequencies_) value = unseen_inverse_frequency_ - std::log(value);
}

WordVector TextSpace::sum_term_vectors(std::span<const Index> terms) const {
  WordVector sum{};
  for (const Index term : terms) {
    const WordVector* const vector = claim_terms_.find_vector(term);
    if (!vector) continue;
    for (Index i = 0; i < vector_dimension; ++i) sum[i] += (*vector)[i];
  }
  normalize_vector(sum);
  return sum;
}

[[gnu::noinline]] TextPoint TextSpace::embed_terms(std::span<const Index> terms) const {
  TextPoint point{sum_term_vectors(terms)};
  if (point.dense != WordVector{})
    for (Index i = 0; i < vector_dimension; ++i) point.dense[i] -= mean_[i];
  normalize_vector(point.dense);
  for (float& component : point.dense) component *= std::sqrt(dense_fraction);

  float squared_length = 0;
  point.sparse.reserve(terms.size());
  for (const Index term : terms) {
    if (!claim_terms_.is_topical(term)) continue;
    const auto found = inverse_frequencies_.find(term);
    const float weight = found == inverse_frequencies_.end() ? unseen_inverse_frequency_ : found->second;
    point.sparse.push_back({term, weight});
    squared_length += weight * weight;
  }
  for (auto& [term, weight] : point.sparse) weight *= std::sqrt((1 - dense_fraction) / squared_length);
  return point;
}

std::vector<TextPoint> TextSpace::embed_documents(std::span<const TermList> documents) const {
  std::vector<TextPoint> points;
  points.reserve(documents.size());
  for (const TermList& terms : documents) points.push_back(embed_terms(terms));
  return points;
}

TextPoint compute_centroid(std::span<const TextPoint> points, std::span<const Index> members) {
  const float fraction = 1 / static_cast<float>(members.size());
  TextPoint centroid;
  HashMap<Index, float> weights;
  for (const Index member : members) {
    for (Index i = 0; i < vector_dimension; ++i) centroid.dense[i] += fraction * points[member].dense[i];
    for (const auto [term, weight] : points[member].sparse) weights[term] += fraction * weight;
  }
  for (const auto& [term, weight] : weights) centroid.sparse.push_back({term, weight});
  return centroid;
}

void SimilarityIndex::add_point(const TextPoint& point) {
  for (const auto [term, weight] : point.sparse) postings_[term].push_back({static_cast<Index>(dense_.size()), weight});
  dense_.push_back(point.dense);
}

[[gnu::noinline]] std::span<const float> SimilarityIndex::compute_similarities(const TextPoint& query) {
  similarities_.resize(dense_.size());
  for (std::size_t point = 0; point < dense_.size(); ++point)
    similarities_[point] = compute_dot_product(query.dense, dense_[point]);
  for (const auto [term, query_weight] : query.sparse)
    if (const auto found = postings_.find(term); found != postings_.end())
      for (const auto [point, weight] : found->second) similarities_[point] += query_weight * weight;
  return similarities_;
}

}  // namespace bellwether
