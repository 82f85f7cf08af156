#include "privacy/name_lexicon.hpp"

#include <algorithm>
#include <array>
#include <magic_enum/magic_enum.hpp>
#include <utility>

#include "support/ascii.hpp"
#include "support/index.hpp"
#include "support/utf8.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_phrase_bytes = 24, max_segmented_length = 16;
constexpr int max_cue_unit_count = 3;

constexpr std::uint16_t get_role_bit(WordRole role) {
  return static_cast<std::uint16_t>(1U << std::to_underlying(role));
}

bool is_cue_letter(char c) { return is_letter(c) || c == '\''; }

}  // namespace

NameLexicon::NameLexicon(LanguageData language_data) : language_data_(std::move(language_data)) {
  for (const char* const path : {"english/", "function/en"})
    for (const WordListLine& line : parse_word_list(language_data_.get_word_list(path)))
      for (const std::string_view word : line.entries)
        entries_[word].frequency = magic_enum::enum_cast<WordFrequency>(line.value).value_or(WordFrequency::function);
  for (const char* const path : {"names/cues", "names/names"})
    for (const WordListLine& line : parse_word_list(language_data_.get_word_list(path)))
      for (const std::string_view entry : line.entries) {
        if (const auto role = magic_enum::enum_cast<WordRole>(line.value))
          entries_[entry].role_mask |= get_role_bit(*role);
        else
          for (std::size_t offset = 0; offset < entry.size(); offset += han_byte_count)
            entries_[entry.substr(offset, han_byte_count)].role_mask |= get_role_bit(WordRole::surname);
      }
  for (auto& [word, entry] : entries_)
    if (entry.role_mask & get_role_bit(WordRole::clear_name))
      entry = {std::min(entry.frequency, WordFrequency::rare),
               static_cast<std::uint16_t>(entry.role_mask | get_role_bit(WordRole::name))};
  for (const WordListLine& line : parse_word_list(language_data_.get_word_list("names/nicknames")))
    nicknames_[line.value] = line.entries;
}

NameLexicon::Entry NameLexicon::find_entry(std::string_view phrase) const {
  if (phrase.empty() || phrase.size() > max_phrase_bytes) return {};
  std::array<char, max_phrase_bytes + 8> lowercase{};
  std::ranges::transform(phrase, lowercase.begin(), to_lower);
  const auto entry = entries_.find(std::string_view(lowercase.data(), phrase.size()));
  return entry == entries_.end() ? Entry{} : entry->second;
}

bool NameLexicon::has_role(std::string_view phrase, WordRole role) const {
  return (find_entry(phrase).role_mask & get_role_bit(role)) != 0;
}

bool NameLexicon::is_preceded_by(const char* cursor, WordRole role) const {
  const char* const end = cursor - (cursor[-1] == ' ');
  const char* begin = end;
  for (int unit_count = 0; unit_count < max_cue_unit_count; ++unit_count) {
    if (is_han_lead_byte(*(begin - han_byte_count))) {
      begin -= han_byte_count;
    } else {
      begin -= begin != end && begin[-1] == ' ';
      if (!is_letter(begin[-1])) return false;
      while (is_cue_letter(begin[-1]) && std::cmp_less_equal(end - begin, max_phrase_bytes)) --begin;
    }
    if (has_role({begin, end}, role)) return true;
  }
  return false;
}

bool NameLexicon::is_followed_by(const char* cursor, WordRole role) const {
  const char* const begin = cursor + (*cursor == ' ');
  const char* end = begin;
  for (int unit_count = 0; unit_count < max_cue_unit_count; ++unit_count) {
    if (is_han_lead_byte(*end)) {
      end += han_byte_count;
    } else {
      end += end != begin && *end == ' ';
      if (!is_letter(*end)) return false;
      while (is_cue_letter(*end) && std::cmp_less_equal(end - begin, max_phrase_bytes)) ++end;
    }
    if (has_role({begin, end}, role)) return true;
  }
  return false;
}

WordFrequency NameLexicon::get_english_frequency(std::string_view word) const {
  const WordFrequency frequency = find_entry(word).frequency;
  if (frequency != WordFrequency::unknown || word.size() < 4 || to_lower(word.back()) != 's') return frequency;
  // The list omits regular plurals.
  return std::min(find_entry(word.substr(0, word.size() - 1)).frequency, WordFrequency::common);
}

NameLexicon::Segmentation NameLexicon::segment_characters(std::string_view characters) const {
  const std::size_t length = characters.size() / han_byte_count;
  const auto get_label = [&](std::size_t index) {
    const char32_t character = decode_utf8(characters.data() + index * han_byte_count).value;
    return std::max<std::uint16_t>(language_data_.characters()[character].code, CharacterInfo::han);
  };
  std::array<Segmentation, max_segmented_length + 1> best;
  best.fill({no_index, 0});
  best[0] = {0, 1};
  const DictionaryNode* const nodes = language_data_.dictionary();
  for (std::size_t begin = 0; begin < length; ++begin) {
    const DictionaryNode* node = nodes + DictionaryNode::root_base + get_label(begin);
    for (std::size_t end = begin + 1;; ++end) {
      if (const unsigned cost = best[begin].cost + node->cost; cost < best[end].cost)
        best[end] = {cost, best[begin].boundary_mask | 1U << end};
      if (end == length || (node = nodes + node->base + get_label(end))->label != get_label(end)) break;
    }
  }
  return best[length];
}

WordFrequency NameLexicon::get_chinese_frequency(std::string_view characters) const {
  // Negative log probabilities, in nats. 12 is about 6 occurrences per million words.
  constexpr unsigned max_common_word_cost = 12, max_common_phrase_cost = 14, max_rare_cost = 19;
  const std::size_t length = characters.size() / han_byte_count;
  if (length > max_segmented_length) return WordFrequency::unknown;
  const auto [cost, boundary_mask] = segment_characters(characters);
  const bool is_short_word = length <= 2 && boundary_mask == (1U | 1U << length);
  if (cost <= (is_short_word ? max_common_word_cost : max_common_phrase_cost) * DictionaryNode::cost_per_nat)
    return WordFrequency::common;
  return cost <= max_rare_cost * DictionaryNode::cost_per_nat ? WordFrequency::rare : WordFrequency::unknown;
}

int NameLexicon::count_split_words(const char* begin, const char* end) const {
  constexpr std::size_t context_bytes = 3 * han_byte_count;
  if (std::cmp_greater(end - begin, max_segmented_length * han_byte_count - 2 * context_bytes)) return 0;
  const char *first = begin, *last = end;
  while (std::cmp_less(begin - first, context_bytes) && is_han_lead_byte(*(first - han_byte_count)))
    first -= han_byte_count;
  while (std::cmp_less(last - end, context_bytes) && is_han_lead_byte(*last)) last += han_byte_count;
  const std::uint32_t boundary_mask = segment_characters({first, last}).boundary_mask;
  const auto is_boundary = [&](const char* cursor) {
    return (boundary_mask >> static_cast<std::size_t>(cursor - first) / han_byte_count & 1U) != 0;
  };
  return int{!is_boundary(begin)} + int{!is_boundary(end)};
}

std::span<const std::string_view> NameLexicon::get_nicknames(std::string_view given_name) const {
  const auto nicknames = nicknames_.find(given_name);
  return nicknames == nicknames_.end() ? std::span<const std::string_view>() : nicknames->second;
}

}  // namespace bellwether
