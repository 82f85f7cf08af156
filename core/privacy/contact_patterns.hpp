#pragma once

#include <optional>

#include "privacy/name_lexicon.hpp"

// Matchers for contact details in a `FoldedText`. Each takes a cursor at the start of a word or number, and returns the
// end of its match, or null.
namespace bellwether {

/// What precedes `host_begin` is the scheme and any credentials; what follows `host_end`, the path, query and fragment.
struct LinkMatch {
  const char *scheme_end, *host_begin, *host_end, *end;
};

/// Matches a URL, a host with a path but no scheme (`youtu.be/x`), or a Reddit path (`r/name/comments/x`).
std::optional<LinkMatch> match_link(const NameLexicon& lexicon, const char* cursor);
const char* match_email_address(const char* cursor);
/// Matches international and national formats, Chinese identity card numbers, and any number after a word like `phone`.
/// `cursor` may also point to `+` or `(`.
const char* match_phone_number(const NameLexicon& lexicon, const char* cursor);
/// Matches `12 Mill Lane`, or the `12号` of `人民路12号`.
const char* match_street_address(const NameLexicon& lexicon, const char* cursor);

}  // namespace bellwether
