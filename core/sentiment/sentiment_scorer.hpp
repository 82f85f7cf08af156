#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// Applies the rules of docs/sentiment.md to one comment at a time, in a left-to-right pass that is linear in its
/// tokens.
class SentimentScorer {
 public:
  /// The scopes and multipliers that differ between languages.
  struct LanguageParameters;

  SentimentScorer(const Corpus& corpus, const Lexicon& lexicon) : corpus_(corpus), lexicon_(lexicon) {}

  void score_comment(Index comment);
  /// The cues of the last comment scored. Some values may be 0.
  const std::vector<Cue>& cues() const { return cues_; }
  /// The cues of the last comment scored by the `paper` preset's rule: one per polar entry, with value 0 or ±1.
  const std::vector<Cue>& paper_cues() const { return paper_cues_; }

 private:
  /// An entry that modifies the following polar entries that start before the token index `scope_end`.
  struct Modifier {
    Index first_token = 0, token_count = 0;
    Index scope_end = 0;
    float value = 0;

    Index end() const { return first_token + token_count; }
    bool covers_token(Index token) const { return token < scope_end; }
  };

  struct Clause {
    Index first_token = 0;
    std::size_t first_cue = 0;
    float factor = 1;
    Modifier negation, degree, absence;
    bool is_negation_consumed = true;
  };

  struct Sentence {
    std::size_t first_cue = 0, first_paper_cue = 0;
    std::size_t first_contrasted_cue = 0;  ///< The first cue that the next contrast would attenuate.
    float factor = 1;
    bool has_odd_negator_count = false, is_question = false, is_exclamation = false;
    std::optional<std::size_t> first_rhetorical_cue;  ///< The first cue inside a rhetorical question.
  };

  void score_sentence(Index begin, Index end);
  void handle_match(PhraseMatch match, const LexiconEntry& entry);
  void handle_polar_entry(PhraseMatch match, const LexiconEntry& entry);
  void handle_negator(Modifier negator);
  void handle_degree(Modifier degree);
  void handle_trailing_degree(Modifier degree);
  void handle_contrast(Modifier contrast);
  bool is_polar_in_context(PhraseMatch match, LexiconRole role) const;
  bool starts_polar_entry(Index token) const;
  bool is_boundary(Index token) const;
  void end_clause(Index next_token);
  void end_sentence();
  void normalize_cues();
  void scale_cues(std::size_t first_cue, float positive_factor, float negative_factor);

  const Corpus& corpus_;
  const Lexicon& lexicon_;
  const LanguageParameters* parameters_ = nullptr;
  std::span<const Token> tokens_;
  TokenSource scored_source_ = TokenSource::own;
  bool has_word_list_ = true;
  Index scored_token_count_ = 0;
  float reported_speech_factor_ = 1;
  Sentence sentence_;
  Clause clause_;
  std::vector<Cue> cues_, paper_cues_;
};

}  // namespace bellwether
