#include "privacy/folded_text.hpp"

#include <algorithm>
#include <charconv>

#include "support/ascii.hpp"
#include "support/utf8.hpp"
#include "text/normalize.hpp"

namespace bellwether {
namespace {

/// Returns the byte that `%XX` encodes at `offset`, or -1. A lone non-ASCII byte, as in `100%ab`, is no escape.
int parse_percent_escape(std::string_view text, std::size_t offset) {
  if (text[offset] != '%' || offset + 3 > text.size()) return -1;
  unsigned byte = 0;
  const char* const end = text.data() + offset + 3;
  if (std::from_chars(end - 2, end, byte, 16).ptr != end || byte < ' ') return -1;
  const bool is_in_sequence = (offset + 3 < text.size() && *end == '%') || (offset >= 3 && text[offset - 3] == '%');
  return byte < 0x80 || is_in_sequence ? static_cast<int>(byte) : -1;
}

/// Decodes the escapes of `text`. `source_offsets` receives the offset of each decoded byte, and of the end.
std::string decode_percent_escapes(std::string_view text, std::vector<Index>& source_offsets) {
  std::string decoded;
  for (Index offset = 0; offset < text.size();) {
    const int byte = parse_percent_escape(text, offset);
    decoded += byte < 0 ? text[offset] : static_cast<char>(byte);
    source_offsets.push_back(offset);
    offset += byte < 0 ? 1 : 3;
  }
  source_offsets.push_back(static_cast<Index>(text.size()));
  return decoded;
}

}  // namespace

TextFolder::TextFolder(LanguageData language_data)
    : language_data_(std::move(language_data)),
      ascii_by_letter_{{U'ø', "o"}, {U'ł', "l"},  {U'đ', "d"},  {U'ı', "i"},
                       {U'İ', "I"}, {U'ß', "ss"}, {U'æ', "ae"}, {U'œ', "oe"}} {
  // The second pass resolves letters with two accents, as in Vietnamese.
  for (int pass = 0; pass < 2; ++pass)
    for (const Composition& composition : language_data_.compositions()) {
      if (composition.letter >= 'a' && composition.letter <= 'z')
        ascii_by_letter_.try_emplace(composition.composed, 1, static_cast<char>(composition.letter));
      else if (const auto base = ascii_by_letter_.find(composition.letter); base != ascii_by_letter_.end())
        ascii_by_letter_.try_emplace(composition.composed, std::string(base->second));
    }
}

FoldedText TextFolder::fold_text(std::string_view text) const {
  FoldedText folded{std::string(text.size() + 2 * FoldedText::padding, '\0'), {}};
  char* const output = folded.buffer.data() + FoldedText::padding;
  const bool has_percent_sign = text.contains('%');
  if (!has_percent_sign && std::ranges::all_of(text, is_ascii)) {
    std::fill(normalize_text(language_data_, text, output), output + text.size() + FoldedText::padding, '\0');
    return folded;
  }

  std::vector<Index> escape_offsets;
  const std::string decoded = has_percent_sign ? decode_percent_escapes(text, escape_offsets) : std::string(text);
  std::vector<Index>& offsets = folded.source_offsets;
  offsets.reserve(decoded.size() + 1);
  const auto normalized_size = static_cast<Index>(normalize_text(language_data_, decoded, output, &offsets) - output);
  // Compacts `output` and `offsets` in place: no replacement is longer than its character.
  Index size = 0;
  for (Index offset = 0; offset < normalized_size;) {
    const auto [character, byte_count] = decode_utf8(output + offset);
    const Index source_offset = offsets[offset];
    std::string_view replacement(output + offset, byte_count);
    bool is_uppercase = false;
    offset += byte_count;
    if (character >= 0x80) {
      const CharacterInfo::Class character_class = get_character_class(language_data_, character);
      if (character_class == CharacterInfo::ignored || (character >= 0x300 && character < 0x370)) continue;
      if (const auto letter =
              character_class == CharacterInfo::latin ? ascii_by_letter_.find(character) : ascii_by_letter_.end();
          letter != ascii_by_letter_.end()) {
        const char first = decoded[source_offset];
        is_uppercase =
            is_ascii(first) ? first != to_lower(first) : decoded.compare(source_offset, byte_count, replacement) != 0;
        replacement = letter->second;
      }
    }
    for (const char byte : replacement) {
      output[size] = is_uppercase ? static_cast<char>(byte & ~0x20) : byte;
      offsets[size++] = source_offset;
    }
  }
  offsets.resize(size);
  offsets.push_back(static_cast<Index>(decoded.size()));
  if (has_percent_sign)
    for (Index& offset : offsets) offset = escape_offsets[offset];
  folded.buffer.resize(FoldedText::padding + size);
  folded.buffer.append(FoldedText::padding, '\0');
  return folded;
}

}  // namespace bellwether
