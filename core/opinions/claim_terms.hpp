#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "agreement/cues.hpp"
#include "semantics/word_vectors.hpp"
#include "text/content_terms.hpp"

namespace bellwether {

/// The distinct terms of a text.
using TermList = std::vector<Index>;

/// Selects the terms by which claims are compared. `corpus` and `content_terms` must outlive it.
class ClaimTerms {
 public:
  ClaimTerms(const LanguageData& language_data, const Corpus& corpus, const ContentTerms& content_terms);

  /// Returns the distinct terms among the author's first 64 tokens, except emoji and words of assent, which say
  /// nothing of the point made.
  TermList extract_terms(std::span<const Token> tokens);
  TermList extract_terms(Index comment) { return extract_terms(corpus_.tokens[comment]); }

  /// Returns whether `tokens` open with a yes, a no or a word of assent, and so depend on what they answer.
  bool opens_as_answer(std::span<const Token> tokens) const;

  /// Returns whether `term`, from `extract_terms`, is a specific content word.
  bool is_topical(Index term) const { return corpus_.vocabulary.is_content(term) && !content_terms_.is_generic[term]; }
  /// Returns the vector of `term`, from `extract_terms`, or null if it has only a placeholder, which all unknown words
  /// share. The pointer is valid until the next call.
  const WordVector* find_vector(Index term) {
    return roles_[term] == Role::known ? &embedder_.get_term_vector(term) : nullptr;
  }

 private:
  enum class Role : std::uint8_t { unseen, ignored, unknown, known };

  Role classify_term(Index term) const;

  const Corpus& corpus_;
  const ContentTerms& content_terms_;
  WordVectors vectors_;
  TextEmbedder embedder_;
  AgreementCues cues_;
  std::vector<Role> roles_;
  std::vector<std::uint8_t> is_listed_;  ///< By term. All 0 between calls of `extract_terms`.
};

}  // namespace bellwether
