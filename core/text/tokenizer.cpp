#include "text/tokenizer.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/ascii.hpp"
#include "support/simd.hpp"
#include "support/utf8.hpp"
#include "text/normalize.hpp"
#include "text/token_patterns.hpp"

namespace bellwether {
namespace {

using patterns::skip_prefix;

/// A shorter quoted span is treated as a name or a scare quote, and remains `TokenSource::own`.
constexpr int min_quotation_token_count = 4;

Vocabulary::Key make_short_key(Bytes16 bytes, unsigned size) {
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  const auto halves = __builtin_bit_cast(Halves, mask_prefix(bytes, size));
  return {halves[0], static_cast<std::uint32_t>(halves[1])};
}

const char* skip_spaces(const char* cursor) {
  while (*cursor == ' ') ++cursor;
  return cursor;
}

bool has_only_capitals(std::string_view text) {
  return std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; }) &&
         std::ranges::count_if(text, is_letter) > 1;
}

/// Returns whether the byte at `cursor` unambiguously ends a word of ASCII letters.
bool is_ascii_word_end(const char* cursor) {
  return *cursor == ' ' || *cursor == ',' || *cursor == '\0' || (*cursor == '.' && !is_alphanumeric(cursor[1]));
}

}  // namespace

[[gnu::noinline]] std::span<const Token> Tokenizer::tokenize(std::string_view text, std::vector<ByteRange>* ranges) {
  // A leading space and trailing zero bytes act as sentinels, so the scanners need no bounds checks.
  constexpr std::size_t padding = 32;
  if (tokens_.size() <= text.size()) {
    tokens_.resize(text.size() + 1);
    normalized_.resize(1 + text.size() + padding, ' ');
  }
  std::vector<Index> source_offsets;
  char* const end = normalize_text(language_data_, text, normalized_.data() + 1, ranges ? &source_offsets : nullptr);
  std::memset(end, 0, padding);
  text_ = normalized_.data() + 1;
  end_ = end;
  next_token_ = tokens_.data();
  ranges_ = ranges;
  if (ranges) ranges->clear();
  set_source(TokenSource::own);

  for (const char* cursor = scan_line_start(scan_reply_prefix(skip_spaces(text_))); cursor < end;) {
    if (*cursor == ' ')
      ++cursor;
    else if (is_letter(*cursor))
      cursor = scan_ascii_words(cursor);
    else if (!is_ascii(*cursor))
      cursor = scan_non_ascii(cursor);
    else
      cursor = scan_ascii_symbol(cursor);
  }
  if (ranges)
    for (ByteRange& range : *ranges) range = {source_offsets[range.begin], source_offsets[range.end]};
  return {tokens_.data(), next_token_};
}

/// The fast path for English: short, space-separated words of ASCII letters, each lower-cased and keyed in a SIMD
/// register.
inline const char* Tokenizer::scan_ascii_words(const char* cursor) {
  if (ranges_) return scan_word(cursor);
  Token* output = next_token_;
  Token next{0, static_cast<std::uint32_t>(source_), false, starts_sentence_};
  bool is_ascii_word = true;
  do {
    const Bytes16 bytes = load_bytes16(cursor);
    const Bytes16 lowered = bytes | 0x20;
    const unsigned size = std::countr_zero(~to_bitmask((lowered >= 'a') & (lowered <= 'z')));
    is_ascii_word = size <= Vocabulary::Key::capacity && is_ascii_word_end(cursor + size);
    if (!is_ascii_word) break;
    next.term = vocabulary_.intern(make_short_key(lowered, size), TermKind::word);
    next.is_all_caps = (size > 1) & (static_cast<unsigned>(std::countr_zero(to_bitmask(bytes >= 'a'))) >= size);
    *output++ = next;
    next.starts_sentence = false;
    cursor += size;
  } while (*cursor == ' ' && is_letter(*++cursor));
  next_token_ = output;
  starts_sentence_ = next.starts_sentence;
  return is_ascii_word ? cursor : scan_word(cursor);
}

const char* Tokenizer::scan_word(const char* cursor) {
  const char* const end = patterns::match_word(language_data_, cursor);
  if (*end == ':' || *end == '.') {
    if (const char* url = patterns::match_url(cursor)) return emit_text(cursor, url, TermKind::url);
  } else if (*end == '/' && skip_prefix(cursor, "u/")) {
    if (const char* name = patterns::match_name(language_data_, end + 1)) return emit_mention(cursor, end + 1, name);
  } else if (*end == '_' || *end == '^') {
    if (const auto emoticon_match = patterns::match_emoticon(language_data_, cursor); emoticon_match.end)
      return emit_term(cursor, emoticon_match.end, emoticon_match.term, TermKind::emoji);
  }
  const std::string_view text(cursor, end);
  emit_token(cursor, end, intern_lower_case("", text, TermKind::word), has_only_capitals(text));
  // Dropping the hyphen makes `well-made` the same as `well made`.
  return end + (*end == '-' && is_letter(end[1]));
}

const char* Tokenizer::scan_han_run(const char* cursor) {
  segmenter_.segment(cursor, run_);
  const Token* const first = next_token_;
  for (unsigned character = 0; character < run_.size();) {
    const unsigned length = run_.get_word_length(character);
    const unsigned size = length * Segmenter::bytes_per_character;
    const Index term = size <= Vocabulary::Key::capacity
                           ? vocabulary_.intern(make_short_key(load_bytes16(cursor), size), TermKind::han)
                           : vocabulary_.intern({cursor, size}, TermKind::han);
    cursor = emit_token(cursor, cursor + size, term);
    character += length;
  }
  // In Chinese, a space often replaces a comma. A space after a single word suggests pre-segmented text instead.
  if (*cursor != ' ' || next_token_ - first < 2 ||
      get_character_class(language_data_, decode_utf8(cursor + 1).value) != CharacterInfo::han)
    return cursor;
  return emit_term(cursor, cursor + 1, ",", TermKind::punctuation);
}

const char* Tokenizer::scan_non_ascii(const char* cursor) {
  const auto [character, size] = decode_utf8(cursor);
  switch (get_character_class(language_data_, character)) {
    case CharacterInfo::han:
      return size == Segmenter::bytes_per_character ? scan_han_run(cursor)
                                                    : emit_text(cursor, cursor + size, TermKind::han);
    case CharacterInfo::emoji:
      return emit_term(cursor, patterns::match_emoji(language_data_, cursor), {cursor, size}, TermKind::emoji);
    case CharacterInfo::symbol:
      return character == U'…' ? scan_punctuation(cursor) : emit_text(cursor, cursor + size, TermKind::punctuation);
    case CharacterInfo::space:
    case CharacterInfo::ignored: return cursor + size;
    default: return scan_word(cursor);
  }
}

/// Scans a token that starts with any ASCII character other than a letter or a space.
const char* Tokenizer::scan_ascii_symbol(const char* cursor) {
  switch (*cursor) {
    case '\n':
      opening_quote_ = nullptr;
      starts_sentence_ = true;
      if (source_ == TokenSource::quoted && quotation_extent_ != QuotationExtent::closing_tag)
        set_source(TokenSource::own);
      return scan_line_start(cursor + 1);
    case '0' ... '9': {
      const char* const end = patterns::match_number(cursor);
      const bool has_letters = is_letter(*end) && std::all_of(cursor, end, is_digit);
      return has_letters ? scan_word(cursor) : emit_text(cursor, end, TermKind::number);
    }
    case '@':
      if (const char* end = patterns::match_name(language_data_, cursor + 1); end && !is_alphanumeric(cursor[-1]))
        return emit_mention(cursor, cursor + 1, end);
      break;
    case '/':
      if (cursor[1] == '/' && cursor[2 + (cursor[2] == ' ')] == '@')
        return scan_forward_marker(cursor, cursor + 3 + (cursor[2] == ' '));
      break;
    case '#':
      if (const char* end = patterns::match_hashtag(language_data_, cursor))
        return emit_text(cursor, end, TermKind::hashtag);
      break;
    case '[':
      if (const char* end = scan_quotation_tag(cursor)) return end;
      if (const char* end = patterns::match_bracket_code(language_data_, cursor))
        return emit_text(cursor, end, TermKind::emoji);
      break;
    case '<':
      if (const char* end = scan_quotation_tag(cursor)) return end;
      [[fallthrough]];
    case '&':
    case '(':
    case '-':
    case ':':
    case ';':
    case '=':
    case '>':
    case '^':
      if (const auto emoticon_match = patterns::match_emoticon(language_data_, cursor); emoticon_match.end)
        return emit_term(cursor, emoticon_match.end, emoticon_match.term, TermKind::emoji);
      break;
    case '\\':  // The escape character of Markdown and of the word lists.
    case '\x7F': return cursor + 1;
    default: break;
  }
  return scan_punctuation(cursor);
}

const char* Tokenizer::scan_punctuation(const char* cursor) {
  const char* end = cursor + 1;
  std::string_view term(cursor, 1);
  if (!is_ascii(*cursor) || (*cursor == '.' && *end == '.')) {
    for (end = cursor; *end == '.' || decode_utf8(end).value == U'…';) end += decode_utf8(end).size;
    term = "...";
  } else if (*cursor == '&') {
    if (const auto entity = patterns::match_entity(cursor); entity.end) {
      end = entity.end;
      term = entity.term;
      if (term.empty()) return end;
    }
  }
  const bool is_internal_dot = term == "." && is_alphanumeric(cursor[-1]) && *end >= 'a' && *end <= 'z';
  const bool is_terminator = term[0] == '.' || term[0] == '!' || term[0] == '?';
  if (is_terminator || term == ")" || (term == "\"" && opening_quote_)) {
    // Closing punctuation belongs to the preceding sentence.
    const bool was_sentence_start = std::exchange(starts_sentence_, next_token_ == tokens_.data());
    emit_term(cursor, end, term, TermKind::punctuation);
    if (was_sentence_start || (is_terminator && !is_internal_dot)) end_sentence();
  } else {
    emit_term(cursor, end, term, TermKind::punctuation);
  }
  if (term == "\"") track_quotation_mark(cursor, end);
  return end;
}

void Tokenizer::end_sentence() {
  starts_sentence_ = true;
  if (source_ == TokenSource::quoted && quotation_extent_ == QuotationExtent::sentence) source_ = TokenSource::own;
}

void Tokenizer::set_source(TokenSource source) {
  source_ = source;
  starts_sentence_ = true;
  opening_quote_ = nullptr;
}

/// Called after a quotation mark is emitted. The enclosed tokens are marked as quoted only at the closing mark.
void Tokenizer::track_quotation_mark(const char* cursor, const char* end) {
  if (source_ != TokenSource::own) return;
  if (!opening_quote_) {
    if (*end != ' ' && !is_digit(cursor[-1])) opening_quote_ = next_token_ - 1;
    return;
  }
  const bool spans_whole_text = opening_quote_ == tokens_.data() && skip_spaces(end) == end_;
  if (next_token_ - opening_quote_ - 2 >= min_quotation_token_count && !spans_whole_text)
    for (Token* token = opening_quote_; token < next_token_; ++token)
      token->source_bits = static_cast<unsigned>(TokenSource::quoted);
  opening_quote_ = nullptr;
}

/// Scans `[quote=name]`, `<blockquote>` or their closing tags. Returns null for anything else.
const char* Tokenizer::scan_quotation_tag(const char* cursor) {
  constexpr int max_attribute_bytes = 120;
  const bool is_closing_tag = cursor[1] == '/';
  const char* end = skip_prefix(cursor + 1 + is_closing_tag, *cursor == '[' ? "quote" : "blockquote");
  if (!end || is_letter(*end) || source_ == TokenSource::forwarded) return nullptr;
  end = std::find(end, end + std::min<std::ptrdiff_t>(max_attribute_bytes, end_ - end), *cursor == '[' ? ']' : '>');
  if (*end != ']' && *end != '>') return nullptr;
  set_source(is_closing_tag ? TokenSource::own : TokenSource::quoted);
  quotation_extent_ = QuotationExtent::closing_tag;
  return end + 1;
}

/// A line that starts with `>` is a quotation, and one that starts with `RT @name` is forwarded.
const char* Tokenizer::scan_line_start(const char* cursor) {
  cursor = skip_spaces(cursor);
  if (source_ != TokenSource::own) return cursor;
  if (const char* name = skip_prefix(cursor, "rt @")) return scan_forward_marker(cursor, name);
  const char* const end = *cursor == '>' ? cursor + 1 : skip_prefix(cursor, "&gt;");
  if (!end || *end == '!' || *end == '=' || is_digit(*end) || patterns::match_emoticon(language_data_, cursor).end)
    return cursor;
  set_source(TokenSource::quoted);
  // If the export removed line breaks, the reply follows the quotation on the same line.
  quotation_extent_ = next_token_ == tokens_.data() && std::find(end, end_, '\n') == end_ ? QuotationExtent::sentence
                                                                                          : QuotationExtent::line;
  return emit_term(cursor, end, ">", TermKind::punctuation);
}

/// Scans a platform-generated reply prefix such as `回复@name:`.
const char* Tokenizer::scan_reply_prefix(const char* cursor) {
  for (const std::string_view prefix : {"回复", "replying to", "reply to", "reply"}) {
    const char* const prefix_end = skip_prefix(cursor, prefix);
    if (!prefix_end) continue;
    const char* const mention = skip_spaces(prefix_end);
    const bool has_at_sign = *mention == '@';
    if (!has_at_sign && (is_ascii(*cursor) || mention == prefix_end)) continue;
    const char* const name = mention + has_at_sign;
    const char* end = patterns::match_closed_name(name);
    if (!end && has_at_sign) end = patterns::match_name(language_data_, name);
    if (!end) continue;
    const TokenSource outer_source = source_;
    if (outer_source == TokenSource::own) set_source(TokenSource::prefix);
    emit_mention(mention, name, end);
    set_source(outer_source);
    end = skip_spaces(end);
    return end + (*end == ':');
  }
  return cursor;
}

/// Scans `//@name:`, and marks the rest of the text as forwarded.
const char* Tokenizer::scan_forward_marker(const char* cursor, const char* name) {
  const char* end = patterns::match_closed_name(name);
  if (!end) end = patterns::match_name(language_data_, name);
  set_source(TokenSource::forwarded);
  if (!end) return emit_term(cursor, name, "/", TermKind::punctuation);
  end = skip_spaces(emit_mention(name - 1, name, end));
  return scan_reply_prefix(end + (*end == ':'));
}

inline const char* Tokenizer::emit_token(const char* begin, const char* end, Index term, bool is_all_caps) {
  *next_token_++ = {term, static_cast<std::uint32_t>(source_), is_all_caps, std::exchange(starts_sentence_, false)};
  if (ranges_) [[unlikely]]
    ranges_->push_back({static_cast<Index>(begin - text_), static_cast<Index>(end - text_)});
  return end;
}

const char* Tokenizer::emit_text(const char* begin, const char* end, TermKind kind) {
  return emit_token(begin, end, intern_lower_case("", {begin, end}, kind));
}

const char* Tokenizer::emit_term(const char* begin, const char* end, std::string_view term, TermKind kind) {
  if (term.size() > 1) return emit_token(begin, end, vocabulary_.intern(term, kind));
  return emit_token(begin, end, vocabulary_.intern(Vocabulary::Key{static_cast<unsigned char>(term[0]), 0}, kind));
}

const char* Tokenizer::emit_mention(const char* begin, const char* name, const char* end) {
  return emit_token(begin, end, intern_lower_case("@", {name, end}, TermKind::mention));
}

/// Interns `prefix + text` in lower case. `text` must be a view into `normalized_`, whose padding allows a 16-byte
/// load.
Index Tokenizer::intern_lower_case(std::string_view prefix, std::string_view text, TermKind kind) {
  if (prefix.empty() && text.size() <= Vocabulary::Key::capacity) {
    const Bytes16 bytes = load_bytes16(text.data());
    const Bytes16 lowered = bytes | ((bytes >= 'A') & (bytes <= 'Z') & 0x20);
    return vocabulary_.intern(make_short_key(lowered, static_cast<unsigned>(text.size())), kind);
  }
  term_buffer_.assign(prefix).append(text);
  std::ranges::transform(term_buffer_, term_buffer_.begin(), to_lower);
  return vocabulary_.intern(term_buffer_, kind);
}

}  // namespace bellwether
