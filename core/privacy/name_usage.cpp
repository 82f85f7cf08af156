#include "privacy/name_usage.hpp"

#include <algorithm>
#include <ranges>
#include <string_view>
#include <utility>

#include "support/ascii.hpp"
#include "support/utf8.hpp"
#include "text/normalize.hpp"
#include "text/token_patterns.hpp"

namespace bellwether {
namespace {

constexpr std::uint8_t weak_cue = 1, medium_cue = 2, strong_cue = 3;
constexpr std::uint8_t initial_capital = 1, internal_capital = 3;
constexpr int max_lookaround_bytes = 200;

bool is_in_set(char c, std::string_view set) { return set.contains(c); }

/// Returns the last byte before `cursor` that is not a space, quotation mark or Markdown marker.
char get_previous_mark(const char* cursor) {
  for (int distance = 0; distance < 8 && is_in_set(cursor[-1], " \"'*_>([-"); ++distance) --cursor;
  return cursor[-1];
}

bool starts_sentence(const char* cursor) {
  const char mark = get_previous_mark(cursor);
  return cursor[-1] == '"' ||
         (!is_alphanumeric(mark) && !is_in_set(mark, ",;&/") && !is_han_lead_byte(*(cursor - han_byte_count)));
}

bool ends_clause(const char* cursor) {
  cursor += *cursor == ' ';
  return *cursor == '\0' || is_in_set(*cursor, ",.!?:;)~\n") || (*cursor == '-' && cursor[1] == ' ');
}

bool is_in_question(const char* cursor) {
  for (int distance = 0; distance < max_lookaround_bytes && *cursor && !is_in_set(*cursor, ".!?\n"); ++distance)
    ++cursor;
  return *cursor == '?';
}

/// Returns whether an adjacent word is capitalized too, as in a title or in the name of someone else.
bool is_in_proper_noun(const char* begin, const char* end) {
  if (is_in_set(*end, " -") && is_uppercase_letter(end[1]) && is_letter(end[2])) return true;
  if (!is_in_set(begin[-1], " -")) return false;
  const char* word = begin - 1;
  while (is_letter(word[-1]) && begin - word < max_lookaround_bytes) --word;
  return begin - word > 2 && is_uppercase_letter(*word) && !starts_sentence(word);
}

/// Returns whether the next word has the ending of a past-tense verb or, after a modal such as `Will`, a third-person
/// one.
bool precedes_inflected_verb(const NameLexicon& lexicon, const char* end, bool is_modal) {
  if (*end != ' ') return false;
  const char* word_end = end + 1;
  while (is_lowercase_letter(*word_end)) ++word_end;
  const std::string_view word(end + 1, word_end);
  return word.size() > 4 && (word.ends_with("ed") || (is_modal && word.ends_with('s') && !word.ends_with("ss"))) &&
         lexicon.get_english_frequency(word) != WordFrequency::function && !is_in_question(end);
}

void describe_chinese_usage(const NameLexicon& lexicon, const char* begin, const char* end, NameUsage& usage) {
  constexpr std::size_t title_bytes = 2 * han_byte_count;
  const std::string_view previous(begin - han_byte_count, han_byte_count);
  const bool is_single_character = std::cmp_equal(end - begin, han_byte_count);
  const bool has_prefix = is_single_character && (previous == "小" || previous == "老");
  usage.is_caseless = true;
  usage.frequency = lexicon.get_chinese_frequency({begin, end});
  usage.has_title = has_prefix ? lexicon.count_split_words(previous.data(), end) == 0
                               : is_han_lead_byte(*end) && lexicon.is_followed_by(end, WordRole::title) &&
                                     lexicon.count_split_words(begin, end + title_bytes) == 0;
  const int split_word_count = usage.has_title ? 0 : lexicon.count_split_words(begin, end);
  usage.splits_word = split_word_count > 0;
  usage.is_phrase = std::cmp_greater(end - begin, 2 * han_byte_count);
  // In 大小明显, both characters of 小明 belong to other words.
  if (split_word_count == 2 && !usage.is_phrase) usage.frequency = WordFrequency::common;
  const bool starts_clause = !is_han_lead_byte(previous[0]), is_clause_end = !is_han_lead_byte(*end);
  const bool has_speech_verb = lexicon.is_followed_by(end, WordRole::speech);
  const bool is_object = lexicon.is_preceded_by(begin, WordRole::object);
  if (usage.has_title || (lexicon.is_preceded_by(begin, WordRole::greeting) && is_clause_end) ||
      (has_speech_verb && (starts_clause || is_object)) ||
      (starts_clause && is_clause_end && *end &&
       lexicon.is_followed_by(end + is_in_set(*end, ",:"), WordRole::pronoun)))
    usage.cue_score = strong_cue;
  else if (has_speech_verb || (is_object && is_clause_end) ||
           (starts_clause && (is_in_set(*end, ",:") || lexicon.is_followed_by(end, WordRole::pronoun))))
    usage.cue_score = medium_cue;
}

void describe_alphabetic_usage(const NameLexicon& lexicon, const char* begin, const char* end, NameUsage& usage) {
  const std::string_view text(begin, end);
  // A phrase is as frequent as its rarest word. Words joined by anything but a space or hyphen are not in the list.
  usage.frequency = WordFrequency::function;
  usage.is_listed_name = true;
  bool is_title_case = true;
  for (const char* word = begin; word < end;) {
    const char* const word_end = std::find_if(word, end, [](char c) { return c == ' ' || c == '-'; });
    const bool is_article = word_end == word + 1 && is_in_set(to_lower(*word), "ai");
    if (word_end > word && !is_article) {
      usage.frequency = std::min(usage.frequency, lexicon.get_english_frequency({word, word_end}));
      usage.is_listed_name &= lexicon.has_role({word, word_end}, WordRole::name);
      is_title_case &= is_uppercase_letter(*word);
    }
    usage.is_phrase |= word_end < end;
    word = word_end + 1;
  }
  usage.is_capitalized = is_uppercase_letter(*begin) && std::ranges::any_of(text, is_lowercase_letter);
  const bool is_initial = starts_sentence(begin);
  usage.has_title = lexicon.is_preceded_by(begin - (begin[-1] == ' ' && begin[-2] == '.') * 2, WordRole::title) &&
                    usage.is_capitalized;
  usage.has_determiner = !usage.has_title && lexicon.is_preceded_by(begin, WordRole::determiner);
  const bool is_date = lexicon.has_role(text, WordRole::month) &&
                       (lexicon.is_preceded_by(begin, WordRole::temporal) || (*end == ' ' && is_digit(end[1])) ||
                        (begin[-1] == ' ' && is_digit(begin[-2])));
  if (usage.is_phrase && is_title_case && usage.is_capitalized) {
    usage.case_score = internal_capital;
  } else if (is_date || usage.has_determiner) {
    return;
  } else if (usage.is_capitalized && (usage.has_title || !is_in_proper_noun(begin, end))) {
    usage.case_score = is_initial ? initial_capital : internal_capital;
  }

  const bool is_name_shaped = usage.case_score > 0, is_final = ends_clause(end);
  const char* const greeting_end = begin - (begin[-1] == ' ' && begin[-2] == ',') * 2;
  const bool precedes_pronoun = lexicon.is_followed_by(end + is_in_set(*end, ",:"), WordRole::pronoun);
  const bool is_vocative = is_initial && (is_in_set(*end, ",:!") || patterns::skip_prefix(end, " - "));
  if (usage.has_title || (lexicon.is_preceded_by(greeting_end, WordRole::greeting) &&
                          (is_final || (is_name_shaped && greeting_end == begin))))
    usage.cue_score = strong_cue;
  else if (is_vocative && (is_name_shaped || precedes_pronoun))
    usage.cue_score = medium_cue;
  else if (lexicon.is_followed_by(end, WordRole::speech) ||
           (lexicon.is_preceded_by(begin, WordRole::object) && (is_final || is_name_shaped)))
    usage.cue_score = medium_cue;
  else if (is_name_shaped && (lexicon.is_followed_by(end, WordRole::verb) || patterns::skip_prefix(end, "'s") ||
                              (is_initial && *end == '\0') ||
                              precedes_inflected_verb(lexicon, end, usage.frequency == WordFrequency::function)))
    usage.cue_score = weak_cue;
}

}  // namespace

NameUsage describe_usage(const NameLexicon& lexicon, const char* begin, const char* end, bool is_in_tag) {
  constexpr int min_identifying_digit_count = 5;
  NameUsage usage;
  int word_character_count = 0, digit_count = 0, han_count = 0;
  for (const char* cursor = begin; cursor < end; cursor += decode_utf8(cursor).size) {
    word_character_count +=
        get_character_class(lexicon.language_data(), decode_utf8(cursor).value) >= CharacterInfo::digit;
    digit_count += is_digit(*cursor);
    han_count += is_han_lead_byte(*cursor);
  }
  const bool is_plain_number =
      digit_count == word_character_count && (digit_count < min_identifying_digit_count || digit_count < end - begin ||
                                              std::string_view(begin, end).ends_with("000"));
  usage.needs_mention = word_character_count < 2 || is_plain_number;
  if (std::cmp_equal(han_count * han_byte_count, end - begin)) {
    describe_chinese_usage(lexicon, begin, end, usage);
    return usage;
  }
  describe_alphabetic_usage(lexicon, begin, end, usage);
  if (is_in_tag && usage.is_listed_name && usage.is_capitalized) usage.case_score = internal_capital;
  usage.splits_word =
      !is_in_tag && ((is_letter(begin[-1]) && is_letter(*begin)) || (is_letter(end[-1]) && is_letter(*end)));
  return usage;
}

bool is_plain_word(const NameUsage& usage) {
  return !usage.is_mention && !usage.has_title &&
         (usage.needs_mention ||
          (usage.frequency >= WordFrequency::common && usage.cue_score == 0 && usage.case_score < internal_capital &&
           !usage.is_phrase && (!usage.is_caseless || usage.splits_word)));
}

bool is_used_as_name(const NameUsage& usage, VariantKind kind, bool is_personal, NameRelation relation, bool is_topic) {
  if (kind == VariantKind::surname) return usage.has_title && relation != NameRelation::none;
  if (usage.needs_mention || is_plain_word(usage)) return false;
  const bool is_full = kind == VariantKind::full, is_specific = kind <= VariantKind::personal_part;
  if (!is_specific && relation == NameRelation::none) return false;
  const int context_score = usage.cue_score + std::to_underlying(relation), score = usage.case_score + context_score;
  const bool has_evidence = usage.cue_score > 0 || usage.case_score == internal_capital;

  // A topic such as `Paris` is capitalized anyway, so only the context counts.
  if (is_topic) return context_score >= 4 || (relation == NameRelation::answered && is_personal);
  if (usage.splits_word && !(is_full && is_personal && usage.frequency == WordFrequency::unknown))
    return usage.frequency < WordFrequency::common ? is_specific && context_score >= 2 : context_score >= 4;
  if (usage.frequency == WordFrequency::unknown)
    return is_specific || (!usage.has_determiner && score >= (kind == VariantKind::nickname ? 3 : 2));
  if (usage.is_phrase && is_full && is_personal && usage.frequency != WordFrequency::function &&
      (usage.is_listed_name || usage.case_score == internal_capital ||
       (usage.is_caseless && relation != NameRelation::none)))
    return true;
  if (usage.is_caseless && kind == VariantKind::personal_part && relation == NameRelation::answered) return true;
  if (usage.frequency == WordFrequency::rare) {
    // Caseless scripts give no evidence by capitalization.
    if (is_specific && (usage.is_listed_name || usage.is_caseless)) return score >= 1;
    return (has_evidence || usage.is_capitalized) && score >= (is_specific ? 2 : 3);
  }
  if (!has_evidence) return false;
  if (usage.is_listed_name) return score >= (is_specific ? 3 : 4);
  if (usage.frequency == WordFrequency::function)
    return usage.is_phrase ? score >= 4 : is_full && (context_score >= 5 || score >= 7);
  return relation != NameRelation::none && score >= (is_specific || usage.is_caseless ? 4 : 5);
}

}  // namespace bellwether
