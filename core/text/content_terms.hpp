#pragma once

#include <array>
#include <vector>

#include "text/corpus.hpp"

namespace bellwether {

/// The bag of content words of each comment, from its author's own tokens.
struct ContentTerms {
  struct TermCount {
    Index term : 24;
    Index count : 8;  ///< Saturates at 255.
  };
  JaggedArray<TermCount> terms;            ///< By comment: its distinct content words.
  std::vector<Index> document_frequency;   ///< By term: the number of comments that contain it.
  std::vector<bool> is_generic;            ///< By term: too unspecific to be a keyword.
  std::vector<std::uint64_t> fingerprint;  ///< By comment: a hash of its word sequence; 0 if it has no words.
  std::vector<bool> has_reference;         ///< By comment: it has a mention, or tokens that are not the author's own.
  std::vector<bool> has_question;          ///< By comment: its own tokens include a question marker.
  std::array<Index, 2> question_markers{};

  bool is_question_marker(Index term) const { return term == question_markers[0] || term == question_markers[1]; }
};

Task<ContentTerms> extract_content_terms(const LanguageData& language_data, const Corpus& corpus);

}  // namespace bellwether
