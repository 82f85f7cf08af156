#pragma once

#include <string_view>

#include "text/language_data.hpp"

/// Matchers for the tokens that are not plain runs of letters. `cursor` must point into normalized text that is
/// null-terminated and has a readable byte before it. Each matcher uses bounded lookahead, and returns the end of its
/// match, or null if there is none.
namespace bellwether::patterns {

/// Matches `lower_case_prefix`, ignoring ASCII case.
const char* skip_prefix(const char* cursor, std::string_view lower_case_prefix);
/// Matches letters and digits of any alphabet, with internal apostrophes. Never returns null.
const char* match_word(const LanguageData& language_data, const char* cursor);
/// Matches `12`, `3.5`, `1,000` or `22:30`. Never returns null.
const char* match_number(const char* cursor);
const char* match_url(const char* cursor);
/// Matches the name after an `@`.
const char* match_name(const LanguageData& language_data, const char* cursor);
/// Matches a name terminated by a colon, which may contain spaces and symbols.
const char* match_closed_name(const char* cursor);
/// Matches `#word`, or Weibo's `#topic#`.
const char* match_hashtag(const LanguageData& language_data, const char* cursor);
/// Matches a bracketed emoji code such as `[捂脸]` or `[doge]`.
const char* match_bracket_code(const LanguageData& language_data, const char* cursor);
/// Matches an emoji with its modifiers and zero-width-joiner sequence. Never returns null.
const char* match_emoji(const LanguageData& language_data, const char* cursor);

struct TermMatch {
  const char* end = nullptr;
  std::string_view term;
};

/// Matches an ASCII emoticon. The term is its canonical form: `:)` for `:-)))` and `=]`.
TermMatch match_emoticon(const LanguageData& language_data, const char* cursor);
/// Matches an HTML character reference, such as `&amp;`.
TermMatch match_entity(const char* cursor);

}  // namespace bellwether::patterns
