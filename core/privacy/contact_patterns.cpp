#include "privacy/contact_patterns.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "support/ascii.hpp"
#include "text/token_patterns.hpp"

namespace bellwether {
namespace {

/// Bounds the lookahead from each word, so that the cost stays linear.
constexpr int max_host_bytes = 253;

bool is_among(char c, std::string_view set) { return set.contains(c); }
bool is_host_character(char c) { return is_alphanumeric(c) || c == '.' || c == '-' || c == '_'; }

const char* skip_host(const char* cursor) {
  const char* end = cursor;
  while (is_host_character(*end) && end - cursor < max_host_bytes) ++end;
  while (end > cursor && !is_alphanumeric(end[-1])) --end;
  return end;
}

/// Returns the end of the path, query and fragment at `cursor`, without trailing punctuation.
const char* skip_link_tail(const char* cursor) {
  if (!is_among(*cursor, "/?#") && !(*cursor == ':' && is_digit(cursor[1]))) return cursor;
  const char* const begin = cursor;
  const char* end = cursor;
  for (int depth = 0; !patterns::skip_prefix(cursor, "//@");) {
    // Chinese text follows a link without a space, so Han characters belong to it only as a whole path segment.
    if (is_han_lead_byte(*cursor) && cursor > begin + 1 && is_among(cursor[-1], "/=")) {
      while (is_han_lead_byte(*cursor)) end = cursor += han_byte_count;
      continue;
    }
    const bool is_two_byte_character = !is_ascii(*cursor) && static_cast<unsigned char>(*cursor) < 0xE0;
    if (!is_two_byte_character && (!is_ascii(*cursor) || is_space_or_control(*cursor) || is_among(*cursor, "\"<>[]")))
      break;
    depth += (*cursor == '(') - (*cursor == ')');
    if (depth < 0) break;
    if (!is_among(*cursor++, ".,;:!?'*(")) end = cursor;
  }
  return end;
}

bool has_top_level_domain(const NameLexicon& lexicon, std::string_view host) {
  const std::size_t dot_offset = host.rfind('.');
  if (dot_offset == std::string_view::npos || host[dot_offset - 1] == '.') return false;
  const std::string_view domain = host.substr(dot_offset + 1);
  return lexicon.has_role(domain, WordRole::domain) ||
         (domain.size() == 2 && std::ranges::all_of(domain, is_lowercase_letter) &&
          !lexicon.has_role(domain, WordRole::extension));
}

bool has_phone_cue(const NameLexicon& lexicon, const char* cursor) {
  constexpr int max_distance = 15;
  for (int distance = 0; distance <= max_distance && *cursor && !is_digit(cursor[-1]); ++distance, --cursor)
    if (!is_letter(*cursor) && lexicon.is_preceded_by(cursor, WordRole::phone)) return true;
  return false;
}

}  // namespace

std::optional<LinkMatch> match_link(const NameLexicon& lexicon, const char* cursor) {
  const char* scheme_end = nullptr;
  for (const char* const scheme : {"https://", "http://", "ftp://"})
    if (!scheme_end) scheme_end = patterns::skip_prefix(cursor, scheme);
  if (scheme_end) {
    const char* host_begin = scheme_end;
    for (const char* next = scheme_end;
         (is_host_character(*next) || is_among(*next, ":@")) && next - cursor < max_host_bytes; ++next)
      if (*next == '@') host_begin = next + 1;
    const char* const host_end = skip_host(host_begin);
    return LinkMatch{scheme_end, host_begin, host_end, skip_link_tail(host_end)};
  }
  const char* const subreddit = patterns::skip_prefix(cursor, "r/");
  const char* const host_end = skip_host(subreddit ? subreddit : cursor);
  const bool is_link = subreddit ? patterns::skip_prefix(host_end, "/comments/") != nullptr
                                 : (*host_end == '/' && has_top_level_domain(lexicon, {cursor, host_end})) ||
                                       patterns::skip_prefix(cursor, "www.");
  if (!is_link) return std::nullopt;
  return LinkMatch{cursor, cursor, host_end, skip_link_tail(host_end)};
}

const char* match_email_address(const char* cursor) {
  const char* end = cursor;
  while ((is_host_character(*end) || *end == '+' || *end == '\\') && end - cursor < max_host_bytes) ++end;
  if (*end != '@') return nullptr;
  const std::string_view host(end + 1, skip_host(end + 1));
  return host.contains('.') && is_letter(host.back()) ? host.data() + host.size() : nullptr;
}

const char* match_phone_number(const NameLexicon& lexicon, const char* cursor) {
  constexpr int min_cued_digit_count = 7, min_digit_count = 10, max_digit_count = 15, identity_digit_count = 18;
  if (is_among(cursor[-1], "$#=") || (is_among(cursor[-1], ".,-/:") && is_digit(cursor[-2]))) return nullptr;
  const bool is_international = *cursor == '+';
  const char* next = cursor + is_international;
  next += *next == '(';
  const char* const digits = next;
  std::array<int, 8> group_sizes{};
  const char* end = nullptr;
  int digit_count = 0, cue_state = -1;
  for (std::size_t group = 0; group < group_sizes.size() && is_digit(*next); ++group) {
    for (; is_digit(*next); ++next) ++group_sizes[group];
    digit_count += group_sizes[group];
    if (group == 0 && digit_count + (to_lower(*next) == 'x') == identity_digit_count && *digits != '0' &&
        (patterns::skip_prefix(digits + 6, "19") || patterns::skip_prefix(digits + 6, "20")))
      return digits + identity_digit_count;
    if (digit_count > max_digit_count || (group > 1 && group_sizes[group] == 1)) break;
    const auto has_groups = [&](std::array<int, 8> sizes) { return group_sizes == sizes; };
    const bool is_date = group >= 2 && group_sizes[1] == 2 && group_sizes[0] + group_sizes[2] == 6;
    const bool is_complete = !is_letter(*next) && *next != '%' && !(is_among(*next, ":,") && is_digit(next[1]));
    const bool is_national = *digits == '0' && group_sizes[0] > 1 && !is_date;
    const bool is_north_american = has_groups({3, 3, 4}) || (*digits == '1' && has_groups({1, 3, 3, 4}));
    const bool is_chinese_mobile = *digits == '1' && digits[1] >= '3' && (has_groups({11}) || has_groups({3, 4, 4}));
    if (is_complete && digit_count >= min_cued_digit_count) {
      if (cue_state < 0) cue_state = has_phone_cue(lexicon, cursor);
      const bool has_format = is_international || is_national || is_north_american || is_chinese_mobile;
      if ((cue_state == 1 && !is_date) || (has_format && digit_count >= min_digit_count)) end = next;
    }
    next += *next == ')';
    next += is_among(*next, " .-");
    next += *next == '(';
  }
  return end;
}

const char* match_street_address(const NameLexicon& lexicon, const char* cursor) {
  constexpr int max_number_length = 5, max_word_count = 4;
  const char* end = cursor;
  while (is_digit(*end) && end - cursor < max_number_length) ++end;
  if (const char* const number_end = patterns::skip_prefix(end, "号")) {
    const std::string_view previous(cursor - han_byte_count, han_byte_count);
    const bool follows_street = previous == "路" || previous == "街" || previous == "巷" || previous == "弄";
    return follows_street ? number_end : nullptr;
  }
  if (is_among(cursor[-1], ".,:$")) return nullptr;
  end += is_letter(*end);
  for (int word_count = 0; word_count < max_word_count && *end == ' ' && is_uppercase_letter(end[1]); ++word_count) {
    const char* const word = ++end;
    while (is_letter(*end) || *end == '\'') ++end;
    if (word_count > 0 && lexicon.has_role({word, end}, WordRole::street)) return end;
  }
  return nullptr;
}

}  // namespace bellwether
