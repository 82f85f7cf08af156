#include "text/token_patterns.hpp"

#include <utility>

#include "support/ascii.hpp"
#include "support/utf8.hpp"
#include "text/normalize.hpp"

namespace bellwether::patterns {
namespace {

// Lengths are in characters.
constexpr int max_name_length = 40;
constexpr int max_hashtag_length = 40;
constexpr int max_bracket_code_length = 24;
constexpr int max_emoticon_length = 16;

CharacterInfo::Class get_class_at(const LanguageData& language_data, const char* cursor) {
  return get_character_class(language_data, decode_utf8(cursor).value);
}

bool is_alphabetic(CharacterInfo::Class character_class) {
  return character_class >= CharacterInfo::digit && character_class < CharacterInfo::han;
}

bool is_word_character(const LanguageData& language_data, const char* cursor) {
  return get_class_at(language_data, cursor) >= CharacterInfo::digit;
}

bool is_one_of(char c, std::string_view set) { return set.contains(c); }

std::string_view get_canonical_emoticon(char eyes, char mouth) {
  switch (mouth) {
    case ')':
    case ']': return eyes == ';' ? ";)" : ":)";
    case '(':
    case '[': return ":(";
    case 'D': return ":d";
    case 'P':
    case 'p': return ":p";
    case 'O':
    case 'o': return ":o";
    case '/':
    case '\\': return ":/";
    case '|': return ":|";
    case '*': return ":*";
    default: return {};
  }
}

}  // namespace

const char* skip_prefix(const char* cursor, std::string_view lower_case_prefix) {
  for (const char c : lower_case_prefix)
    if (to_lower(*cursor++) != c) return nullptr;
  return cursor;
}

const char* match_word(const LanguageData& language_data, const char* cursor) {
  for (;;) {
    if (is_alphanumeric(*cursor) || (*cursor == '\'' && is_letter(cursor[1]) && is_letter(cursor[-1])))
      ++cursor;
    else if (!is_ascii(*cursor) && is_alphabetic(get_class_at(language_data, cursor)))
      cursor += decode_utf8(cursor).size;
    else
      return cursor;
  }
}

const char* match_number(const char* cursor) {
  while (is_digit(*cursor) || (is_one_of(*cursor, ".,:") && is_digit(cursor[1]))) ++cursor;
  return cursor;
}

const char* match_url(const char* cursor) {
  const char* end = skip_prefix(cursor, "http://");
  if (!end) end = skip_prefix(cursor, "https://");
  if (!end) end = skip_prefix(cursor, "www.");
  if (!end || !is_alphanumeric(*end)) return nullptr;
  // Trailing punctuation is not part of the URL.
  for (cursor = end;
       *cursor > ' ' && is_ascii(*cursor) && !is_one_of(*cursor, "\"<>[](),") && !skip_prefix(cursor, "//@"); ++cursor)
    if (!is_one_of(*cursor, ".;:!?'*")) end = cursor + 1;
  return end;
}

const char* match_name(const LanguageData& language_data, const char* cursor) {
  const char* const begin = cursor;
  for (int length = 0; length < max_name_length; ++length, cursor += decode_utf8(cursor).size) {
    const bool is_internal_dot = *cursor == '.' && is_alphanumeric(cursor[-1]) && is_alphanumeric(cursor[1]);
    if (!is_word_character(language_data, cursor) && !is_one_of(*cursor, "_-") && !is_internal_dot &&
        decode_utf8(cursor).value != U'·')
      break;
  }
  return cursor == begin ? nullptr : cursor;
}

const char* match_closed_name(const char* cursor) {
  const char* end = nullptr;
  for (int length = 0; length <= max_name_length && *cursor && !is_one_of(*cursor, "\n@,/"); ++length) {
    if (*cursor == ':') return end;
    const bool is_space = *cursor == ' ';
    // A space next to a non-ASCII character terminates the name.
    if (!is_space && end && end != cursor && !(is_ascii(end[-1]) && is_ascii(*cursor))) return nullptr;
    cursor += decode_utf8(cursor).size;
    if (!is_space) end = cursor;
  }
  return nullptr;
}

const char* match_hashtag(const LanguageData& language_data, const char* cursor) {
  if (cursor[1] == ' ' || cursor[1] == '#') return nullptr;
  bool has_han = false;
  bool has_punctuation = false;
  const char* end = cursor + 1;
  for (int length = 0; length < max_hashtag_length && *end && *end != '\n' && *end != '#'; ++length) {
    has_han |= get_class_at(language_data, end) == CharacterInfo::han;
    has_punctuation |= is_one_of(*end, ",.!?");
    end += decode_utf8(end).size;
  }
  if (*end == '#' && end[-1] != ' ' && (has_han || !(has_punctuation || is_alphanumeric(end[1])))) return end + 1;
  if (is_alphanumeric(cursor[-1]) || is_digit(cursor[1]) || !is_word_character(language_data, cursor + 1))
    return nullptr;
  end = cursor + 1;
  for (int length = 0; length < max_hashtag_length; ++length, end += decode_utf8(end).size)
    if (!is_word_character(language_data, end) && *end != '_') return end;
  return nullptr;
}

const char* match_bracket_code(const LanguageData& language_data, const char* cursor) {
  bool has_non_digit = false;
  ++cursor;
  for (int length = 0;
       length < max_bracket_code_length && (is_word_character(language_data, cursor) || is_one_of(*cursor, "_-"));
       ++length) {
    has_non_digit |= !is_digit(*cursor);
    cursor += decode_utf8(cursor).size;
  }
  const bool is_markdown_link = *cursor == ']' && skip_prefix(cursor, "](http");
  return has_non_digit && *cursor == ']' && !is_markdown_link ? cursor + 1 : nullptr;
}

const char* match_emoji(const LanguageData& language_data, const char* cursor) {
  constexpr char32_t joiner = 0x200D;
  for (bool follows_joiner = true;; cursor += decode_utf8(cursor).size) {
    const CharacterInfo::Class character_class = get_class_at(language_data, cursor);
    if (character_class != CharacterInfo::ignored && !(follows_joiner && character_class == CharacterInfo::emoji))
      return cursor;
    follows_joiner = decode_utf8(cursor).value == joiner;
  }
}

TermMatch match_emoticon(const LanguageData& language_data, const char* cursor) {
  static constexpr std::pair<std::string_view, std::string_view> fixed_emoticons[] = {
      {"</3", "</3"}, {"<3", "<3"},   {"&lt;3", "<3"}, {"^_^", "^_^"}, {"^^", "^_^"},  {"^.^", "^_^"},
      {"^-^", "^_^"}, {"^o^", "^_^"}, {"-_-", "-_-"},  {"-.-", "-_-"}, {"=_=", "-_-"}, {"=.=", "-_-"},
      {"= =", "-_-"}, {">_<", ">_<"}, {">.<", ">_<"},  {">:(", ">:("}, {"t_t", "t_t"}, {"t^t", "t_t"},
      {";_;", "t_t"}, {";-;", "t_t"}, {"(:", ":)"},    {"(-:", ":)"}};
  for (const auto& [spelling, term] : fixed_emoticons) {
    const char* end = skip_prefix(cursor, spelling);
    if (!end) continue;
    while (*end == end[-1] && end - cursor < max_emoticon_length) ++end;
    const bool in_number = is_digit(end[-1]) && is_one_of(*end, ".%") && !is_one_of(end[1], ". \n") && end[1];
    if (!is_alphanumeric(*end) && !in_number) return {end, term};
  }
  if (!is_one_of(*cursor, ":;=")) return {};
  const char* const mouth = cursor + 1 + is_one_of(cursor[1], "-'^");
  const std::string_view term = get_canonical_emoticon(*cursor, *mouth);
  if (term.empty()) return {};
  const char* end = mouth + 1;
  while (*end == *mouth && is_one_of(*mouth, ")(D")) ++end;
  if (*mouth != ')' && (is_word_character(language_data, end) || is_one_of(*end, "/*@#\\"))) return {};
  return {end, term};
}

TermMatch match_entity(const char* cursor) {
  static constexpr std::pair<std::string_view, std::string_view> entities[] = {
      {"&amp;", "&"}, {"&gt;", ">"}, {"&lt;", "<"}, {"&quot;", "\""}, {"&#39;", "'"}, {"&nbsp;", ""}, {"&#x200b;", ""}};
  for (const auto& [spelling, term] : entities)
    if (const char* end = skip_prefix(cursor, spelling)) return {end, term};
  return {};
}

}  // namespace bellwether::patterns
