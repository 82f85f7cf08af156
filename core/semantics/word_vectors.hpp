#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "semantics/hash_index.hpp"
#include "text/corpus.hpp"

namespace bellwether {

inline constexpr Index vector_dimension = 128;
using WordVector = std::array<float, vector_dimension>;

float compute_dot_product(const WordVector& a, const WordVector& b);

/// Scales `vector` to unit length. A zero vector is left unchanged.
void normalize_vector(WordVector& vector);

/// The static English and Chinese word vectors of models/word-vectors.bin, which share one space. A vector's length is
/// its word's weight, so the sum over a text approximates the direction of the teacher model's sentence embedding.
class WordVectors {
 public:
  explicit WordVectors(const LanguageData& language_data);

  bool contains_word(std::string_view normalized_word) const { return index_.find_row(normalized_word) != no_index; }

  /// Returns the vector of `term`. An unknown Chinese word combines its first four characters' vectors, and any other
  /// unknown term gets the placeholder vector of its `kind`.
  WordVector get_vector(std::string_view term, TermKind kind) const;

 private:
  void add_row(Index row, WordVector& sum) const;

  LanguageData language_data_;
  std::string_view rows_;
  HashIndex index_;
  std::string_view scales_;
};

/// Embeds token ranges of one corpus, which must outlive it. Each term is dequantized once, on first use.
class TextEmbedder {
 public:
  TextEmbedder(const LanguageData& language_data, const Corpus& corpus)
      : vectors_(language_data), vocabulary_(corpus.vocabulary), slots_(vocabulary_.size(), no_index) {}

  /// The reference is valid until the next call.
  const WordVector& get_term_vector(Index term);

  /// Returns the unit-length sum of the vectors of the author's own `tokens`, or zero if there are none.
  WordVector embed_tokens(std::span<const Token> tokens);

 private:
  WordVectors vectors_;
  const Vocabulary& vocabulary_;
  std::vector<Index> slots_;  ///< By term: its index in `cached_vectors_`, or `no_index`.
  std::vector<WordVector> cached_vectors_;
};

}  // namespace bellwether
