#pragma once

#include <cstdint>

#include "privacy/name_lexicon.hpp"
#include "privacy/name_variants.hpp"

namespace bellwether {

/// The evidence, within its own text, that an occurrence of a string is a name.
struct NameUsage {
  WordFrequency frequency = WordFrequency::unknown;
  std::uint8_t case_score = 0;  ///< 1 for a capital that opens a sentence, 3 for one inside a sentence, otherwise 0.
  std::uint8_t cue_score = 0;   ///< From 1 for a following verb to 3 for a greeting or title.
  bool is_mention = false;      ///< After `@`, `u/` or a reply prefix.
  bool is_listed_name = false;  ///< Every word is also a given name or surname.
  bool is_phrase = false;       ///< Several words, or more than two Han characters.
  bool is_capitalized = false;
  bool has_determiner = false;
  bool is_caseless = false;    ///< Written in Han characters.
  bool has_title = false;      ///< `Dr Stone`, `王同学`, `小王`.
  bool splits_word = false;    ///< Part of a Chinese word, or of a `camelCase` word outside a hashtag.
  bool needs_mention = false;  ///< One character, a short number or only symbols.
};

/// The relation of a name's owner to the comment in which the name occurs. The value is its score.
enum class NameRelation : std::uint8_t { none = 0, participant = 1, answered = 2 };

/// Collects the evidence for [`begin`, `end`) of a `FoldedText`. `is_in_tag` is set inside a hashtag or host name.
NameUsage describe_usage(const NameLexicon& lexicon, const char* begin, const char* end, bool is_in_tag);

/// Decides whether an occurrence is a name. The scores of case, cue and `relation` are summed and compared with a
/// threshold that rises with the string's frequency as a word. `is_topic` marks a string that the discussion uses
/// independently of its owner.
bool is_used_as_name(const NameUsage& usage, VariantKind kind, bool is_personal, NameRelation relation, bool is_topic);

/// Returns whether `usage` is too weak for `is_used_as_name`, whatever the other arguments.
bool is_plain_word(const NameUsage& usage);

}  // namespace bellwether
