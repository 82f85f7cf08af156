#pragma once

#include <string_view>
#include <vector>

#include "support/index.hpp"
#include "text/language_data.hpp"

namespace bellwether {

/// Writes arbitrary bytes to `output` as valid, normalized UTF-8: traditional characters become simplified, full-width
/// and curly punctuation becomes ASCII, non-ASCII letters become lower case, and accents are composed. Whitespace
/// other than line feeds, control characters and invalid bytes become spaces. Writes at most `text.size()` bytes, and
/// returns the end of the output.
///
/// `source_offsets`, if given, must be empty. It receives the offset in `text` of each output byte, and of the end.
char* normalize_text(const LanguageData& language_data, std::string_view text, char* output,
                     std::vector<Index>* source_offsets = nullptr);

inline CharacterInfo::Class get_character_class(const LanguageData& language_data, char32_t character) {
  if (character <= 0xFFFF) {
    const auto code = language_data.characters()[character].code;
    return code < CharacterInfo::han ? static_cast<CharacterInfo::Class>(code) : CharacterInfo::han;
  }
  if (character >= 0x1F3FB && character <= 0x1F3FF) return CharacterInfo::ignored;  // Skin tone modifiers.
  if (character >= 0x1F000 && character < 0x20000) return CharacterInfo::emoji;
  if (character >= 0xE0000) return CharacterInfo::ignored;
  return character >= 0x20000 ? CharacterInfo::han : CharacterInfo::foreign;
}

}  // namespace bellwether
