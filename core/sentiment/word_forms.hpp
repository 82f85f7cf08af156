#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sentiment/lexicon.hpp"

namespace bellwether {

/// Derives lexicon entries for unlisted forms of listed words: `sooo`, `annoys`, `#fail`, `[笑哭R]`, 很差 or 开开心心.
/// The result depends only on the word lists, never on the other terms of a corpus.
class WordForms {
 public:
  /// Registers a listed word. Phrases with spaces are ignored.
  void add_entry(std::string_view text, LexiconEntry entry);
  std::optional<LexiconEntry> derive_entry(std::string_view term, TermKind kind) const;

 private:
  std::optional<LexiconEntry> find_entry(std::string_view text) const;
  std::optional<LexiconEntry> derive_from_elongation(std::string_view word) const;
  std::optional<LexiconEntry> derive_from_inflection(std::string_view word) const;
  std::optional<LexiconEntry> derive_from_emoji_code(std::string_view code) const;
  std::optional<LexiconEntry> derive_from_chinese_compound(std::string_view word) const;

  Vocabulary words_;
  std::vector<LexiconEntry> entries_;  ///< Indexed like `words_`.
};

}  // namespace bellwether
