#pragma once

#include <functional>

#include "pipeline/analysis.hpp"
#include "text/phrase_matcher.hpp"

namespace bellwether {

/// The token range [`begin`, `end`) of a comment. A `score` of 0 means that the comment has no text of its own.
struct KeyPassage {
  Index begin = 0, end = 0;
  double score = 0;  ///< In [0, 1]: how well the passage stands alone as a claim. Comparable across comments.
};

/// Selects the one to three consecutive sentences that best state a comment's position.
class KeyPassageSelector {
 public:
  KeyPassageSelector(const LanguageData& language_data, const Corpus& corpus);

  /// Returns the passage with the highest product of its opinion probability, its self-containedness (length and the
  /// cues of words/sentences.txt) and its relevance: the density of `get_term_weight` over its content terms. Only the
  /// first 200 sentences are read.
  KeyPassage select_passage(Index comment, const std::function<double(Index term)>& get_term_weight);

 private:
  /// The enumerators are keywords of words/sentences.txt.
  enum class SentenceCue : std::uint8_t { none, abbreviation, contrast, dependent, aside, thesis };

  struct Sentence {
    Index begin, end;
    SentenceCue cue;
    bool is_adjacent;  ///< No quoted text separates it from the previous sentence.
  };

  std::vector<Sentence> split_sentences(std::span<const Token> tokens) const;
  bool follows_abbreviation(std::span<const Token> tokens, Index index) const;
  SentenceCue get_cue(std::span<const Token> tokens, Index index) const;
  double compute_form_factor(std::span<const Token> passage) const;
  static double compute_context_factor(std::span<const Sentence> sentences, std::size_t first, std::size_t last);

  const Corpus& corpus_;
  TextEncoder encoder_;
  PhraseMatcher cues_;
};

}  // namespace bellwether
