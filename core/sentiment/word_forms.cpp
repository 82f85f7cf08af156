#include "sentiment/word_forms.hpp"

#include <algorithm>
#include <string>

#include "text/segmenter.hpp"

namespace bellwether {
namespace {

constexpr std::size_t han_bytes = Segmenter::bytes_per_character;
constexpr std::size_t min_stem_bytes = 4;
constexpr std::size_t max_derived_word_bytes = 40;
/// Attenuates a polar word inside a longer Chinese word, which may be a name or a technical term.
constexpr float compound_weight_factor = 0.6F;

std::optional<LexiconEntry> filter_polar_entry(std::optional<LexiconEntry> entry) {
  return entry && entry->has_polarity() && entry->value != 0 ? entry : std::nullopt;
}

std::optional<LexiconEntry> scale_entry(LexiconEntry entry, float factor) {
  return LexiconEntry{LexiconRole::polar, false, entry.value * factor};
}

/// Collapses each run of three or more equal letters in `word` to `collapsed_length`.
std::string collapse_letter_runs(std::string_view word, std::size_t collapsed_length) {
  std::string result;
  for (std::size_t index = 0; index < word.size();) {
    const std::size_t run_length = std::min(word.find_first_not_of(word[index], index), word.size()) - index;
    result.append(run_length < 3 ? run_length : collapsed_length, word[index]);
    index += run_length;
  }
  return result;
}

}  // namespace

void WordForms::add_entry(std::string_view text, LexiconEntry entry) {
  if (text.empty() || text.contains(' ')) return;
  const Index index = words_.intern(text, TermKind::word);
  entries_.resize(words_.size());
  entries_[index] = entry;
}

std::optional<LexiconEntry> WordForms::find_entry(std::string_view text) const {
  const Index index = words_.find(text);
  return index == no_index ? std::nullopt : std::optional(entries_[index]);
}

std::optional<LexiconEntry> WordForms::derive_entry(std::string_view term, TermKind kind) const {
  if (term.size() > max_derived_word_bytes) return {};
  switch (kind) {
    case TermKind::word: {
      const auto entry = derive_from_elongation(term);
      return entry ? entry : derive_from_inflection(term);
    }
    case TermKind::han: return derive_from_chinese_compound(term);
    case TermKind::number:
      return term.ends_with('3') || term.ends_with('6') ? derive_from_elongation(term) : std::nullopt;
    case TermKind::emoji: return term.starts_with('[') ? derive_from_emoji_code(term) : std::nullopt;
    case TermKind::hashtag: {
      const auto entry = filter_polar_entry(find_entry(term.substr(1, term.size() - 1 - term.ends_with('#'))));
      return entry ? std::optional(LexiconEntry{LexiconRole::fixed, false, entry->value}) : entry;
    }
    default: return {};
  }
}

std::optional<LexiconEntry> WordForms::derive_from_elongation(std::string_view word) const {
  if (word.starts_with("hahah") || word.starts_with("ahah") || word.starts_with("bahah")) return find_entry("haha");
  if (word.starts_with("lolo")) return find_entry("lol");
  bool is_elongated = false;
  for (std::size_t index = 2; index < word.size(); ++index)
    is_elongated |= word[index] == word[index - 1] && word[index] == word[index - 2];
  if (!is_elongated) return {};
  for (const std::size_t collapsed_length : {3, 2, 1})
    if (const auto entry = find_entry(collapse_letter_runs(word, collapsed_length))) return entry;
  return {};
}

std::optional<LexiconEntry> WordForms::derive_from_inflection(std::string_view word) const {
  static constexpr std::pair<std::string_view, std::string_view> suffix_rules[] = {
      {"'s", ""},   {"s", ""},    {"es", ""},    {"ies", "y"}, {"ed", "e"},  {"ed", ""},     {"ied", "y"},
      {"ing", "e"}, {"ing", ""},  {"in", "ing"}, {"ly", ""},   {"ily", "y"}, {"bly", "ble"}, {"ally", ""},
      {"est", ""},  {"est", "e"}, {"iest", "y"}, {"ier", "y"}, {"ness", ""}, {"iness", "y"}};
  for (const auto& [suffix, replacement] : suffix_rules) {
    if (!word.ends_with(suffix) || word.size() + replacement.size() < suffix.size() + min_stem_bytes) continue;
    const std::string stem = std::string(word.substr(0, word.size() - suffix.size())).append(replacement);
    if (const auto entry = find_entry(stem))
      return entry->role <= LexiconRole::intensive ? filter_polar_entry(entry) : std::nullopt;
  }
  return {};
}

/// Xiaohongshu appends `R` to its emoji codes, and Bilibili prefixes them with the name of a sticker set.
std::optional<LexiconEntry> WordForms::derive_from_emoji_code(std::string_view code) const {
  std::string_view name = code.substr(1, code.size() - 2);
  name.remove_prefix(name.rfind('_') + 1);
  if (name.size() > han_bytes && name.ends_with('r') && static_cast<unsigned char>(name[0]) >= 0x80)
    name.remove_suffix(1);
  auto entry = find_entry('[' + std::string(name) + ']');
  if (!entry) entry = filter_polar_entry(find_entry(name));
  return entry ? std::optional(LexiconEntry{LexiconRole::fixed, true, entry->value}) : entry;
}

std::optional<LexiconEntry> WordForms::derive_from_chinese_compound(std::string_view word) const {
  if (word.size() < 2 * han_bytes) return {};
  const auto get_character = [word](std::size_t index) { return word.substr(index * han_bytes, han_bytes); };
  if (word.size() == 4 * han_bytes && get_character(0) == get_character(1) && get_character(2) == get_character(3))
    if (const auto entry = filter_polar_entry(find_entry(word.substr(han_bytes, 2 * han_bytes)))) return entry;

  std::optional<LexiconEntry> partial_match;
  for (std::size_t split_offset = han_bytes; split_offset < word.size(); split_offset += han_bytes) {
    const auto head = find_entry(word.substr(0, split_offset));
    const auto tail = find_entry(word.substr(split_offset));
    const bool is_head_polar = filter_polar_entry(head) && split_offset > han_bytes;
    const bool is_tail_polar = filter_polar_entry(tail) && word.size() - split_offset > han_bytes;
    if (head && head->role == LexiconRole::negator && is_tail_polar)
      return scale_entry(*tail, tail->value > 0 ? -0.8F : -0.3F);
    if (head && head->role == LexiconRole::degree && is_tail_polar) return scale_entry(*tail, head->value);
    if (tail && tail->role == LexiconRole::after && is_head_polar) return scale_entry(*head, tail->value);
    if (is_head_polar && !partial_match) partial_match = scale_entry(*head, compound_weight_factor);
    if (is_tail_polar) partial_match = scale_entry(*tail, compound_weight_factor);
  }
  return partial_match;
}

}  // namespace bellwether
