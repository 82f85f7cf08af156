#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/string_map.hpp"
#include "text/language_data.hpp"

namespace bellwether {

/// How likely a string is to occur as ordinary language, in ascending order.
enum class WordFrequency : std::uint8_t { unknown, rare, common, function };

/// The values of the lines in words/names/cues.txt and names.txt.
enum class WordRole : std::uint8_t {
  name,        ///< An English word that is also a given name or surname.
  clear_name,  ///< Likewise, but seldom used as a word.
  surname,     ///< A Chinese surname.
  title,       ///< `Dr`, `老师`.
  greeting,    ///< Precedes the name of the addressee: `thanks`.
  object,      ///< Usually takes a person as its object: `agree with`.
  speech,      ///< Usually takes a person as its subject: `said`.
  verb,        ///< May take a person as its subject: `is`.
  pronoun,     ///< Follows the name of the addressee: `you`.
  determiner,  ///< Precedes a common noun.
  month,
  temporal,   ///< Precedes a month.
  phone,      ///< Precedes a phone number.
  street,     ///< Ends a street name.
  domain,     ///< A top-level domain of more than two letters.
  extension,  ///< A two-letter file extension, as opposed to a country's domain.
};

/// The word lists that distinguish names from ordinary words. Lookups ignore ASCII letter case.
class NameLexicon {
 public:
  explicit NameLexicon(LanguageData language_data);

  const LanguageData& language_data() const { return language_data_; }
  bool has_role(std::string_view phrase, WordRole role) const;
  /// Returns whether a phrase with `role` ends just before, or starts just after, `cursor` in a `FoldedText`.
  bool is_preceded_by(const char* cursor, WordRole role) const;
  bool is_followed_by(const char* cursor, WordRole role) const;
  WordFrequency get_english_frequency(std::string_view word) const;
  /// Classifies a string of Han characters by its probability under the segmenter's unigram model.
  WordFrequency get_chinese_frequency(std::string_view characters) const;
  /// Returns how many of `begin` and `end` lie inside a word, in the best segmentation of the surrounding text.
  int count_split_words(const char* begin, const char* end) const;
  std::span<const std::string_view> get_nicknames(std::string_view given_name) const;

 private:
  struct Entry {
    WordFrequency frequency = WordFrequency::unknown;
    std::uint16_t role_mask = 0;
  };
  struct Segmentation {
    unsigned cost;
    std::uint32_t boundary_mask;  ///< Bit i is set if a word ends after i characters.
  };

  Entry find_entry(std::string_view phrase) const;
  Segmentation segment_characters(std::string_view characters) const;

  LanguageData language_data_;
  StringMap<Entry> entries_;
  StringMap<std::vector<std::string_view>> nicknames_;
};

/// The UTF-8 length of a Han character in the Basic Multilingual Plane.
inline constexpr std::size_t han_byte_count = 3;

/// Returns whether `lead_byte` starts a character in U+4000 to U+9FFF.
constexpr bool is_han_lead_byte(char lead_byte) {
  return static_cast<unsigned char>(lead_byte) >= 0xE4 && static_cast<unsigned char>(lead_byte) <= 0xE9;
}
constexpr bool is_uppercase_letter(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lowercase_letter(char c) { return c >= 'a' && c <= 'z'; }

}  // namespace bellwether
