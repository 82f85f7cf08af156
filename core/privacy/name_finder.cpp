#include "privacy/name_finder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "privacy/contact_patterns.hpp"
#include "support/ascii.hpp"
#include "support/utf8.hpp"
#include "text/normalize.hpp"
#include "text/token_patterns.hpp"

namespace bellwether {
namespace {

/// A match starts and ends at the boundary of a run of one kind, so `bob` matches in `bob_2`, `bob2` and `teamBob`, but
/// not in `bobbin`.
enum class RunKind : std::uint8_t { other, letters, digits };

RunKind get_run_kind(const LanguageData& language_data, char32_t character) {
  if (character >= '0' && character <= '9') return RunKind::digits;
  const CharacterInfo::Class kind = get_character_class(language_data, character);
  // Kana, Hangul and Thai attach particles to a name without a space.
  const bool is_space_delimited = character < 0xE00 || (character >= 0x1E00 && character < 0x2000);
  if (kind == CharacterInfo::latin || (kind == CharacterInfo::foreign && is_space_delimited)) return RunKind::letters;
  return RunKind::other;
}

bool is_camel_case_boundary(const char* cursor) {
  return is_lowercase_letter(cursor[-1]) && is_uppercase_letter(*cursor);
}

constexpr bool is_name_separator(char32_t c) {
  return c == ' ' || c == '_' || c == '-' || c == '.' || c == '\'' || c == '\\' || c == '+' || c == ',' || c == U'·';
}

/// The trie edge for a separator that may also end a sentence or clause. It matches only a name that has one there.
constexpr char32_t clause_break = '.';

struct Separator {
  const char* end;
  bool has_space, is_clause_break;
};

Separator skip_separator(const char* cursor, const char* limit) {
  constexpr int max_length = 4;
  Separator separator{cursor, false, false};
  bool has_period = false;
  for (int length = 0; length < max_length && separator.end < limit; ++length) {
    const auto [character, size] = decode_utf8(separator.end);
    if (!is_name_separator(character)) break;
    separator.has_space |= character == ' ';
    separator.is_clause_break |= character == ',';
    has_period |= character == '.';
    separator.end += size;
  }
  separator.is_clause_break |=
      has_period && (separator.has_space || (separator.end < limit && is_han_lead_byte(*separator.end)));
  return separator;
}

char32_t fold_case(char32_t character) { return character >= 'A' && character <= 'Z' ? character | 0x20 : character; }

bool is_preceded_by(const char* cursor, std::string_view prefix) {
  return patterns::skip_prefix(cursor - prefix.size(), prefix);
}

bool has_mention_prefix(const char* cursor) {
  if (cursor[-1] == '@' || (is_preceded_by(cursor, "u/") && !is_alphanumeric(cursor[-3]))) return true;
  return cursor[-1] == '/' && is_preceded_by(cursor, "/user/");
}

/// Returns the end of the name in `回复 name:`, or null. Mid-sentence or without the colon, 回复 is an ordinary word.
const char* find_reply_prefix_name_end(const char* cursor) {
  constexpr std::string_view reply = "回复";
  const char* const prefix_end = cursor - (cursor[-1] == ' ');
  const bool is_prefix = is_preceded_by(prefix_end, reply) && is_ascii(*(prefix_end - reply.size() - 1));
  return is_prefix && *cursor != '@' ? patterns::match_closed_name(cursor) : nullptr;
}

/// Returns the end of the mentioned name, known or unknown, that starts at `cursor`, or null.
const char* match_mention(const LanguageData& language_data, const char* cursor) {
  if (const char* const end = find_reply_prefix_name_end(cursor)) return end;
  if (!has_mention_prefix(cursor)) return nullptr;
  // A colon closes the name of a forward marker, which may therefore contain spaces.
  if (const char* const end = is_preceded_by(cursor, "//@") ? patterns::match_closed_name(cursor) : nullptr) return end;
  const char* end = patterns::match_name(language_data, cursor);
  // Markdown escapes the underscores of a name.
  for (const char* next; end && *end == '\\' && end - cursor < NameFinder::max_name_length &&
                         (next = patterns::match_name(language_data, end + 1));)
    end = next;
  // `P@10` and `recall@k` are metric notation, not mentions.
  const bool is_notation = is_alphanumeric(cursor[-2]) && cursor[-1] == '@' && (is_digit(*cursor) || end == cursor + 1);
  return is_notation ? nullptr : end;
}

bool may_start_contact_detail(const NameLexicon& lexicon, const char* cursor) {
  if (!is_alphanumeric(cursor[-1])) return is_alphanumeric(*cursor) || *cursor == '+' || *cursor == '(';
  return is_digit(*cursor) ? lexicon.is_preceded_by(cursor, WordRole::phone)
                           : patterns::skip_prefix(cursor, "http") != nullptr;
}

/// Returns whether one insertion, deletion, substitution or transposition turns `a` into `b`.
bool is_one_edit_apart(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  return std::max(a.size(), b.size()) == 1 || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

}  // namespace

struct NameFinder::Scan {
  const FoldedText& text;
  std::span<const Index> expected_names;
  std::vector<Match> matches;
  const char* tag_end = nullptr;   ///< The end of the latest hashtag or host, whose words need no separators.
  const char* link_end = nullptr;  ///< Set while the host of a link is scanned.

  void add_match(const char* begin, const char* end, Match::Kind kind, Index name_index = no_index,
                 NameUsage usage = {}) {
    if (end > begin)
      matches.push_back({text.get_source_offset(begin), text.get_source_offset(end), name_index, kind, usage});
  }
};

bool NameFinder::may_contain_mention(std::string_view text) {
  return std::ranges::any_of(std::array{"@", "＠", "u/", "U/", "/user/", "回复", "回覆", "回復"},
                             [&](auto marker) { return text.contains(marker); });
}

Index NameFinder::add_name(std::string_view folded_name) {
  const char* const limit = folded_name.data() + folded_name.size();
  Index name_index = no_index;
  // A name such as `Byron, Ada` is added with its clause breaks and without.
  for (const bool keeps_clause_breaks : {false, true}) {
    Name name{"", 0};
    Index node = 0;
    const auto follow_edge = [&](char32_t character) {
      const auto [child, is_new] = trie_children_.try_emplace(make_pair_key(node, character), name_by_node_.size());
      if (is_new) name_by_node_.push_back(no_index);
      node = child->second;
    };
    bool has_clause_break = false;
    const char* cursor = folded_name.data();
    for (int length = 0; length < max_name_length && cursor < limit;) {
      const Separator separator = skip_separator(cursor, limit);
      if (separator.end == limit) break;
      const auto [character, size] = decode_utf8(separator.end);
      if (length > 0 && !is_name_separator(character)) {
        name.space_count += separator.end > cursor || is_camel_case_boundary(cursor);
        has_clause_break |= separator.is_clause_break;
        if (separator.is_clause_break && keeps_clause_breaks) follow_edge(clause_break);
      }
      cursor = separator.end + size;
      if (is_name_separator(character)) continue;
      follow_edge(fold_case(character));
      for (const char byte : std::string_view(separator.end, size)) name.key += to_lower(byte);
      ++length;
    }
    if (node == 0) return no_index;
    if (name_by_node_[node] == no_index) {
      name_by_node_[node] = keeps_clause_breaks ? name_index : static_cast<Index>(names_.size());
      if (!keeps_clause_breaks) names_.push_back(name);
    }
    name_index = name_by_node_[node];
    names_[name_index].space_count = std::max(names_[name_index].space_count, name.space_count);
    if (!has_clause_break) break;
  }
  return name_index;
}

/// Returns the position at which to resume, or null if no contact detail starts at `cursor`.
const char* NameFinder::scan_contact_detail(Scan& scan, const char* cursor) const {
  const auto add_detail = [&](const char* end, Match::Kind kind) {
    if (end) scan.add_match(cursor, end, kind);
    return end;
  };
  if (is_alphanumeric(*cursor)) {
    // Most words end in a space, and so start no link or address.
    const char* word_end = cursor;
    while (is_letter(*word_end)) ++word_end;
    if (*word_end == ' ') return nullptr;
    if (const auto link = match_link(lexicon_, cursor)) {
      scan.add_match(link->scheme_end, link->host_begin, Match::link_detail);
      scan.tag_end = link->host_end, scan.link_end = link->end;
      return link->host_begin;
    }
    if (const char* const end = add_detail(match_email_address(cursor), Match::email)) return end;
  }
  if (is_letter(*cursor) || has_mention_prefix(cursor)) return nullptr;
  if (const char* const end = add_detail(match_phone_number(lexicon_, cursor), Match::phone)) return end;
  return is_digit(*cursor) ? add_detail(match_street_address(lexicon_, cursor), Match::address) : nullptr;
}

/// Adds the names that start at `cursor`. Returns the end of a mention, in which no other name starts, or null.
const char* NameFinder::scan_names(Scan& scan, const char* cursor) const {
  // In a tag, a name of this length may start or end inside a word. Without spaces, it may be written with some.
  constexpr int min_embedded_length = 6, min_respaced_length = 8;
  constexpr std::size_t max_match_count = 3;
  const LanguageData& language_data = lexicon_.language_data();
  const bool is_in_tag = cursor < scan.tag_end;
  const bool starts_in_word =
      is_in_tag && is_letter(cursor[-1]) && is_letter(*cursor) && !is_camel_case_boundary(cursor);
  const char* const limit = scan.link_end ? scan.tag_end : scan.text.end();
  const char* const mention_end = scan.link_end ? nullptr : match_mention(language_data, cursor);
  const bool is_mention = mention_end || (cursor[-1] == '@' && !is_alphanumeric(cursor[-2]));

  std::array<std::pair<const char*, Index>, max_match_count> longest{};
  const char* next = cursor;
  Index node = 0;
  const auto follow_edge = [&](char32_t character) {
    const auto child = trie_children_.find(make_pair_key(node, character));
    return child != trie_children_.end() && (node = child->second) != 0;
  };
  for (int length = 1, space_count = 0; next < limit; ++length) {
    if (length > 1 || is_mention) {
      const Separator separator = skip_separator(next, limit);
      if (separator.end == limit || (length > 1 && separator.is_clause_break && !follow_edge(clause_break))) break;
      if (length == 1 && separator.has_space) break;
      space_count += separator.has_space;
      next = separator.end;
    }
    const auto [character, size] = decode_utf8(next);
    if (is_name_separator(character) || !follow_edge(fold_case(character))) break;
    next += size;
    const Index name_index = name_by_node_[node];
    if (name_index == no_index || (space_count > names_[name_index].space_count && length < min_respaced_length))
      continue;
    const RunKind run = get_run_kind(language_data, character);
    const bool ends_in_word =
        run != RunKind::other && !is_camel_case_boundary(next) &&
        (run == get_run_kind(language_data, decode_utf8(next).value) || patterns::skip_prefix(next, "'t"));
    if ((starts_in_word || ends_in_word) && length < (is_in_tag ? min_embedded_length : max_name_length)) continue;
    std::shift_right(longest.begin(), longest.end(), 1);
    longest[0] = {next, name_index};
  }

  if (is_mention) {
    // Chinese text follows a name without a space, so a known name wins; in ASCII, `@bob_two` is not `bob`.
    const auto [end, name_index] = longest[0];
    const bool is_separator_only = end && mention_end && skip_separator(end, mention_end).end >= mention_end;
    const bool is_known = end && (!mention_end || is_separator_only ||
                                  (!is_ascii(*end) && names_[name_index].key.size() > han_byte_count));
    const char* const match_end = is_known && !(is_separator_only && end < mention_end) ? end : mention_end;
    if (match_end)
      scan.add_match(cursor, match_end, is_known ? Match::known_name : Match::unknown_mention,
                     is_known ? name_index : no_index, {.is_mention = true});
    return match_end;
  }
  for (const auto& [end, name_index] : longest) {
    if (!end) break;
    const NameUsage usage = describe_usage(lexicon_, cursor, end, is_in_tag);
    if (!is_plain_word(usage)) scan.add_match(cursor, end, Match::known_name, name_index, usage);
  }
  if (!longest[0].first && is_uppercase_letter(*cursor) && !is_alphanumeric(cursor[-1]))
    scan_approximate_name(scan, cursor);
  return nullptr;
}

void NameFinder::scan_approximate_name(Scan& scan, const char* cursor) const {
  constexpr std::size_t min_prefix_length = 3, min_misspelled_length = 5;
  if (scan.expected_names.empty() || scan.link_end) return;
  std::string word;
  for (const char* next = cursor; is_letter(*next); ++next) word += to_lower(*next);
  for (const Index name_index : scan.expected_names) {
    const std::string& key = names_[name_index].key;
    const bool is_prefix = word.size() >= min_prefix_length && key.starts_with(word);
    if (!is_prefix && !(key.size() >= min_misspelled_length && key[0] == word[0] && is_one_edit_apart(word, key)))
      continue;
    const NameUsage usage = describe_usage(lexicon_, cursor, cursor + word.size(), false);
    if (usage.frequency == WordFrequency::unknown && usage.is_capitalized && (!is_prefix || usage.cue_score > 0))
      return scan.add_match(cursor, cursor + word.size(), Match::known_name, name_index, usage);
  }
}

std::vector<NameFinder::Match> NameFinder::find_matches(const FoldedText& text,
                                                        std::span<const Index> expected_names) const {
  const LanguageData& language_data = lexicon_.language_data();
  Scan scan{text, expected_names, {}, text.begin(), nullptr};
  RunKind previous_run = RunKind::other;
  for (const char* cursor = text.begin(); cursor < text.end();) {
    if (scan.link_end && cursor >= scan.tag_end) {
      scan.add_match(scan.tag_end, scan.link_end, Match::link_detail);
      cursor = std::max(cursor, std::exchange(scan.link_end, nullptr));
      previous_run = RunKind::other;
      continue;
    }
    const auto [character, byte_count] = decode_utf8(cursor);
    const RunKind run = get_run_kind(language_data, character);
    const bool is_in_tag = cursor < scan.tag_end;
    const bool starts_run = run == RunKind::other || run != previous_run;
    const char* resume = nullptr;
    if (character == '#' && !is_in_tag) {
      for (scan.tag_end = cursor + 1; is_alphanumeric(*scan.tag_end) || *scan.tag_end == '_';) ++scan.tag_end;
    } else if (!is_in_tag && starts_run && may_start_contact_detail(lexicon_, cursor)) {
      resume = scan_contact_detail(scan, cursor);
    }
    if (!resume && character != ' ' && (starts_run || is_in_tag || is_camel_case_boundary(cursor)))
      resume = scan_names(scan, cursor);
    previous_run = resume ? RunKind::other : run;
    cursor = resume ? resume : cursor + byte_count;
  }
  if (scan.link_end) scan.add_match(scan.tag_end, scan.link_end, Match::link_detail);
  return std::move(scan.matches);
}

}  // namespace bellwether
