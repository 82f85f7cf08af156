#pragma once

#include "interaction/quotations.hpp"
#include "ml/feature_matrix.hpp"
#include "semantics/word_vectors.hpp"

namespace bellwether {

/// The unigrams and bigrams of each author's original text. Opponents quote and repeat each other, so an author's raw
/// text is often closer to their opponents' than to their allies'. Copied passages and the parent's phrases are
/// omitted.
struct AuthorPhrases {
  struct Phrase {
    Index first_term, second_term;  ///< `second_term` is `no_index` for a unigram.
  };

  std::vector<Phrase> phrases;             ///< The phrases that at least three authors used.
  JaggedArray<Index> comments_by_author;   ///< Comments in scope. Bots and excluded authors have none.
  JaggedArray<Index> phrases_by_comment;   ///< Distinct indexes into `phrases`.
  SparseMatrix author_features;            ///< By author and phrase: √(number of their comments with the phrase).
  std::vector<WordVector> author_vectors;  ///< By author: see `embed_authors`.
};

/// Extracts the phrases from `quotations.original_terms`. Costs one hash lookup per term.
Task<AuthorPhrases> extract_author_phrases(const Analysis& analysis, const Quotations& quotations);

}  // namespace bellwether
