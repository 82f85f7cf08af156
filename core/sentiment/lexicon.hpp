#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "text/corpus.hpp"
#include "text/phrase_matcher.hpp"

namespace bellwether {

/// A word or phrase that the user adds or overrides. `weight` is in [-4, 4]; 0 disables the word.
struct CustomWord {
  std::string text;
  float weight;
  bool operator==(const CustomWord&) const = default;
};

/// The function of a lexicon entry. The enumerator names are word-list syntax, documented in words/README.md, except
/// `polar`, which is the role of a line that names none.
enum class LexiconRole : std::uint8_t {
  // Roles with a polarity, some only in certain positions.
  polar,
  fixed,
  intensive,
  graded,
  first,
  last,
  alone,
  // Roles that modify nearby polar entries.
  negator,
  degree,
  after,
  excess,
  contrast,
  concession,
  unreal,
  lacking,
  rhetorical,
  report,
  pause,
  question,
  exclamation,
};

struct LexiconEntry {
  LexiconRole role = LexiconRole::polar;
  bool is_language_independent = false;  ///< Applies even in a language without a word list: emoji and custom words.
  float value = 0;                       ///< A sentiment weight if `has_polarity()`; otherwise usually a multiplier.

  bool has_polarity() const { return role <= LexiconRole::alone; }
};

/// The sentiment word lists, bound to the vocabulary of one corpus, which must outlive this object.
class Lexicon {
 public:
  Lexicon(const LanguageData& language_data, const Corpus& corpus, std::span<const CustomWord> custom_words);

  /// Returns the sentiment weight of `term`; 0 if it is unlisted or its polarity depends on context.
  float get_weight(Index term) const;

  const PhraseMatcher& matcher() const { return matcher_; }
  /// Returns the entry for a `match` found by `matcher()`.
  const LexiconEntry& get_entry(const PhraseMatch& match) const { return entries_[match.value]; }

 private:
  PhraseMatcher matcher_;
  std::vector<LexiconEntry> entries_;
};

}  // namespace bellwether
