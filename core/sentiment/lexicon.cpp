#include "sentiment/lexicon.hpp"

#include <algorithm>
#include <magic_enum/magic_enum.hpp>

#include "sentiment/word_forms.hpp"
#include "support/error.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

/// Parses the role `name` of a word-list line. `polar` has no name in that syntax: it is the default.
LexiconRole parse_lexicon_role(std::string_view name) {
  if (name.empty()) return LexiconRole::polar;
  const auto role = magic_enum::enum_cast<LexiconRole>(name);
  if (!role || role == LexiconRole::polar)
    throw InputError(ErrorCode::bad_words, "A sentiment word list has the unknown role \"" + std::string(name) + "\".");
  return *role;
}

/// Applies the rules for whole categories of terms (emoji and adverbs), so that the word lists need not repeat them.
LexiconEntry adjust_entry_for_term(LexiconEntry entry, std::string_view term, TermKind kind) {
  if (kind == TermKind::emoji) return {LexiconRole::fixed, true, entry.value};
  // A polar adverb can act as an intensifier, as in `brutally honest`. Custom words keep their role.
  const bool is_adverb =
      term.ends_with("ly") && !entry.is_language_independent && entry.role == LexiconRole::polar && entry.value != 0;
  return is_adverb ? LexiconEntry{LexiconRole::intensive, false, entry.value} : entry;
}

}  // namespace

Lexicon::Lexicon(const LanguageData& language_data, const Corpus& corpus, std::span<const CustomWord> custom_words)
    : matcher_(corpus) {
  const Vocabulary& vocabulary = corpus.vocabulary;
  const auto store_entry = [&](LexiconEntry entry) {
    entries_.push_back(entry);
    return static_cast<Index>(entries_.size() - 1);
  };

  // A later entry overrides an earlier one, and a custom word overrides every polar phrase that contains it.
  PhraseMatcher custom_matcher(corpus);
  for (const CustomWord& word : custom_words) custom_matcher.add_entry(word.text, 0);
  WordForms forms;
  for (const std::string_view list_prefix : {"packaged/tone", "tone/", "rules/"}) {
    for (const WordListLine& line : parse_word_list(language_data.get_word_list(list_prefix))) {
      const Index entry_index = store_entry({parse_lexicon_role(line.get_name()), false, line.get_number()});
      const bool is_overridable =
          !custom_words.empty() && entries_[entry_index].has_polarity() && entries_[entry_index].value != 0;
      for (const std::string_view text : line.entries) {
        if (!is_overridable || !custom_matcher.has_match_within(text)) matcher_.add_entry(text, entry_index);
        forms.add_entry(text, entries_[entry_index]);
      }
    }
  }
  for (const auto& [text, weight] : custom_words) {
    const Index entry_index = store_entry({LexiconRole::polar, true, weight});
    matcher_.add_entry(text, entry_index);
    forms.add_entry(normalize_term(language_data, text), entries_[entry_index]);
  }

  for (Index term = 0; term < vocabulary.size(); ++term) {
    const Index entry_index = matcher_.get_term_value(term);
    const auto entry = entry_index == no_index ? forms.derive_entry(vocabulary.text(term), vocabulary.kind(term))
                                               : entries_[entry_index];
    if (!entry) continue;
    const LexiconEntry adjusted = adjust_entry_for_term(*entry, vocabulary.text(term), vocabulary.kind(term));
    if (entry_index == no_index || adjusted.role != entry->role) matcher_.add_term(term, store_entry(adjusted));
  }
}

float Lexicon::get_weight(Index term) const {
  const Index entry_index = matcher_.get_term_value(term);
  return entry_index != no_index && entries_[entry_index].role <= LexiconRole::intensive ? entries_[entry_index].value
                                                                                         : 0;
}

}  // namespace bellwether
