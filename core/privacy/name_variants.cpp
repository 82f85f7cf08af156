#include "privacy/name_variants.hpp"

#include <algorithm>
#include <ranges>

#include "support/ascii.hpp"
#include "support/utf8.hpp"
#include "text/normalize.hpp"

namespace bellwether {
namespace {

using NameWords = std::vector<std::string_view>;

/// Splits `name` into runs of Han characters and runs of other letters, also at the capitals of `camelCase` if asked.
NameWords split_name(const LanguageData& language_data, std::string_view name, bool splits_camel_case) {
  NameWords words;
  bool is_in_word = false, was_han = false;
  for (std::size_t offset = 0; offset < name.size();) {
    const char* const cursor = name.data() + offset;
    const auto [character, size] = decode_utf8(cursor);
    const CharacterInfo::Class character_class = get_character_class(language_data, character);
    const bool is_han = character_class == CharacterInfo::han;
    const bool is_word_character =
        (character_class >= CharacterInfo::latin && !is_digit(*cursor)) || (character == '\'' && is_in_word);
    const bool is_camel_boundary =
        splits_camel_case && is_in_word && is_uppercase_letter(*cursor) && is_lowercase_letter(cursor[-1]);
    if (is_word_character && is_in_word && is_han == was_han && !is_camel_boundary)
      words.back() = {words.back().data(), words.back().size() + size};
    else if (is_word_character)
      words.emplace_back(cursor, size);
    is_in_word = is_word_character, was_han = is_han;
    offset += size;
  }
  return words;
}

std::string join_words(const NameWords& words) {
  std::string joined;
  for (const std::string_view word : words) (joined += joined.empty() ? "" : " ") += word;
  return joined;
}

/// Returns whether `name` is a generated identifier such as `u3fa85b2c`, whose letters are no words.
bool is_opaque_identifier(std::string_view name) {
  int digit_run_count = 0;
  for (std::size_t offset = 1; offset < name.size(); ++offset)
    digit_run_count += is_letter(name[offset]) && is_digit(name[offset - 1]);
  return digit_run_count >= 2 || (digit_run_count == 1 && is_digit(name.back()));
}

/// Appends the parts of a run of Han characters. Returns whether it is a surname followed by a given name or title.
bool append_chinese_variants(const NameLexicon& lexicon, std::string_view run, std::vector<NameVariant>& variants) {
  const std::size_t length = run.size() / han_byte_count;
  for (const std::size_t surname_length : {2U, 1U}) {
    if (length <= surname_length || length > surname_length + 2) continue;
    const std::string surname(run.substr(0, surname_length * han_byte_count)), rest(run.substr(surname.size()));
    if (!lexicon.has_role(surname, WordRole::surname)) continue;
    variants.push_back({surname, surname_length == 1 ? VariantKind::surname : VariantKind::personal_part, true});
    if (rest.size() > han_byte_count && !lexicon.has_role(rest, WordRole::title))
      variants.push_back({rest, VariantKind::personal_part, true});
    return true;
  }
  constexpr std::string_view particle = "的";
  if (const std::size_t offset = run.rfind(particle);
      offset != std::string_view::npos && run.size() - offset > 2 * han_byte_count)
    variants.push_back({std::string(run.substr(offset + particle.size())), VariantKind::handle_part, false});
  return false;
}

}  // namespace

std::vector<NameVariant> derive_name_variants(const NameLexicon& lexicon, std::string_view folded_name) {
  constexpr std::size_t max_word_count = 8, max_personal_word_count = 5, min_stem_bytes = 4;
  std::vector<NameVariant> variants{{std::string(folded_name), VariantKind::full, false}};
  const bool has_spaces = folded_name.contains(' ');
  if (!has_spaces && is_opaque_identifier(folded_name)) return variants;
  NameWords words = split_name(lexicon.language_data(), folded_name, !has_spaces);
  if (words.empty() || words.size() > max_word_count) return variants;
  const auto is_title = [&](std::string_view word) { return lexicon.has_role(word, WordRole::title); };
  const bool has_title = !std::ranges::all_of(words, is_title) && std::erase_if(words, is_title) > 0;

  const auto is_name_word = [&](std::string_view word) {
    const WordFrequency max_frequency =
        has_spaces && is_uppercase_letter(word[0]) ? WordFrequency::rare : WordFrequency::unknown;
    return !is_han_lead_byte(word[0]) && word.size() > 1 &&
           (lexicon.has_role(word, WordRole::name) || lexicon.get_english_frequency(word) <= max_frequency);
  };
  bool is_personal = words.size() <= max_personal_word_count && (words.size() > 1 || has_title) &&
                     (is_name_word(words.front()) || (has_spaces && is_name_word(words.back())));
  const auto add_part = [&](std::string_view word, bool is_personal_part) {
    variants.push_back({std::string(word), is_personal_part ? VariantKind::personal_part : VariantKind::handle_part,
                        is_personal_part});
  };
  const bool has_personal_words = is_personal;
  for (const std::string_view word : words) {
    if (is_han_lead_byte(word[0])) {
      const bool is_chinese_name = append_chinese_variants(lexicon, word, variants);
      is_personal |= is_chinese_name;
      if (words.size() > 1 && word.size() > han_byte_count) add_part(word, is_chinese_name);
      continue;
    }
    // A lowercase two-letter word is a particle such as `de`; a capitalized one such as `Li` is a name.
    const bool is_long_enough =
        word.size() > 2 || (word.size() == 2 && has_personal_words && is_uppercase_letter(word[0]));
    const bool is_function_word =
        lexicon.get_english_frequency(word) == WordFrequency::function && !lexicon.has_role(word, WordRole::name);
    if (is_long_enough && !is_function_word) add_part(word, has_personal_words);
  }

  std::string given_name(words.front());
  std::ranges::transform(given_name, given_name.begin(), to_lower);
  for (const std::string_view nickname : lexicon.get_nicknames(given_name))
    variants.push_back({std::string(nickname), VariantKind::nickname, false});

  if (const std::string stem = join_words(words); stem.size() >= min_stem_bytes)
    variants.push_back(
        {stem, words.size() > 1 || is_personal ? VariantKind::full : VariantKind::handle_part, is_personal});
  if (has_personal_words && words.size() > 1) {
    variants.push_back({join_words({words.back(), words.front()}), VariantKind::full, true});
    if (words.size() > 2) {
      variants.push_back({join_words({words.front(), words.back()}), VariantKind::full, true});
      variants.push_back({join_words({words[0], words[1]}), VariantKind::personal_part, true});
    }
  }
  variants.front().is_personal = is_personal;
  return variants;
}

}  // namespace bellwether
