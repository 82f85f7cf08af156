#pragma once

#include <span>
#include <vector>

#include "opinions/claim_terms.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

/// A text, or the mean of several. The similarity of two is the sum of the dot products of both parts.
struct TextPoint {
  struct TermWeight {
    Index term;
    float weight;
  };
  WordVector dense{};              ///< The word vectors' direction, relative to the mean text.
  std::vector<TermWeight> sparse;  ///< TF-IDF of the topical terms, which matches names and jargon that have no vector.
};

/// Maps texts to points, relative to one collection: what all its texts share is subtracted or weighs little.
class TextSpace {
 public:
  /// `claim_terms` must outlive the space.
  TextSpace(ClaimTerms& claim_terms, std::span<const TermList> documents);

  /// Returns a point whose similarity to itself is 1, or less if `terms` lack a vector or a topical term.
  TextPoint embed_terms(std::span<const Index> terms) const;
  std::vector<TextPoint> embed_documents(std::span<const TermList> documents) const;

 private:
  WordVector sum_term_vectors(std::span<const Index> terms) const;

  ClaimTerms& claim_terms_;
  WordVector mean_{};
  HashMap<Index, float> inverse_frequencies_;
  float unseen_inverse_frequency_;
};

/// Returns the mean of `points[member]` over `members`, so that a similarity to it is the mean similarity to them.
TextPoint compute_centroid(std::span<const TextPoint> points, std::span<const Index> members);

/// Computes similarities to a growing list of points, through an inverted index of their terms.
class SimilarityIndex {
 public:
  void add_point(const TextPoint& point);

  /// Returns the similarity of `query` to each point, in order of addition. Valid until the next call.
  std::span<const float> compute_similarities(const TextPoint& query);

 private:
  struct Posting {
    Index point;
    float weight;
  };
  std::vector<WordVector> dense_;
  HashMap<Index, std::vector<Posting>> postings_;
  std::vector<float> similarities_;
};

}  // namespace bellwether
