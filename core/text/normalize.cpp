#include "text/normalize.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/ascii.hpp"
#include "support/simd.hpp"
#include "support/utf8.hpp"

namespace bellwether {
namespace {

/// Decodes like `decode_utf8`, but returns a one-byte space for an invalid sequence.
CodePoint decode_utf8_checked(const char* cursor, const char* end) {
  constexpr CodePoint invalid{' ', 1};
  const auto lead = static_cast<unsigned char>(*cursor);
  const auto is_continuation = [cursor](int i) { return (cursor[i] & 0xC0) == 0x80; };
  if (lead < 0x80) return {lead, 1};
  if ((lead & 0xF0) == 0xE0) {
    if (end - cursor < 3 || !is_continuation(1) || !is_continuation(2)) return invalid;
    return decode_utf8(cursor).value >= 0x800 ? decode_utf8(cursor)
                                              : invalid;  // The table turns surrogates into spaces.
  }
  if (lead < 0xE0) return lead >= 0xC2 && end - cursor >= 2 && is_continuation(1) ? decode_utf8(cursor) : invalid;
  if (lead > 0xF4 || end - cursor < 4 || !is_continuation(1) || !is_continuation(2) || !is_continuation(3))
    return invalid;
  return decode_utf8(cursor).value >= 0x10000 && decode_utf8(cursor).value <= 0x10FFFF ? decode_utf8(cursor) : invalid;
}

char* encode_bmp_utf8(char32_t character, char* output) {
  const auto write_byte = [&](char32_t byte) { *output++ = static_cast<char>(byte); };
  if (character >= 0x800) {
    write_byte(0xE0 | character >> 12);
    write_byte(0x80 | (character >> 6 & 0x3F));
    write_byte(0x80 | (character & 0x3F));
  } else if (character >= 0x80) {
    write_byte(0xC0 | character >> 6);
    write_byte(0x80 | (character & 0x3F));
  } else {
    write_byte(character);
  }
  return output;
}

/// Returns whether `cursor` points to a valid three-byte character (as Chinese ones are) that normalization leaves
/// unchanged. Reads four bytes.
bool is_unchanged_three_byte_character(const CharacterInfo* characters, const char* cursor) {
  std::uint32_t bytes;
  std::memcpy(&bytes, cursor, sizeof bytes);
  const std::uint32_t character = (bytes & 0x0F) << 12 | (bytes >> 2 & 0xFC0) | (bytes >> 16 & 0x3F);
  return (bytes & 0xC0C0F0) == 0x8080E0 && character >= 0x800 && characters[character].fold_mask == 0;
}

/// Composes `accent` with the last letter of the output [`begin`, `end`). Returns the new end, or null if the pair has
/// no composition.
char* compose_accent(const LanguageData& language_data, char32_t accent, const char* begin, char* end,
                     std::vector<Index>* source_offsets) {
  if (end == begin) return nullptr;
  char* letter = end - 1;
  while ((*letter & 0xC0) == 0x80) --letter;
  const auto get_sort_key = [](Composition row) { return std::pair<char32_t, char32_t>(row.accent, row.letter); };
  const auto found = std::ranges::equal_range(language_data.compositions(),
                                              std::pair(accent, decode_utf8(letter).value), {}, get_sort_key);
  if (found.empty()) return nullptr;
  char* const composed_end = encode_bmp_utf8(found.front().composed, letter);
  if (source_offsets) source_offsets->resize(composed_end - begin, Index{source_offsets->back()});
  return composed_end;
}

}  // namespace

char* normalize_text(const LanguageData& language_data, std::string_view text, char* output,
                     std::vector<Index>* source_offsets) {
  const CharacterInfo* const characters = language_data.characters();
  const char* const begin = output;
  const char* cursor = text.data();
  const char* const end = cursor + text.size();
  while (cursor < end) {
    if (is_ascii(*cursor) && !source_offsets) {
      for (unsigned printable_count = 16; printable_count == 16 && end - cursor >= 16;
           cursor += printable_count, output += printable_count) {
        const Bytes16 bytes = load_bytes16(cursor);
        std::memcpy(output, &bytes, sizeof bytes);
        printable_count = std::countr_zero(~to_bitmask((bytes >= ' ') & (bytes <= '~')));
      }
      while (cursor < end && *cursor >= ' ' && *cursor <= '~') *output++ = *cursor++;
      if (cursor == end) break;
    }
    if (!source_offsets)
      for (; end - cursor >= 4 && is_unchanged_three_byte_character(characters, cursor); cursor += 3, output += 3)
        std::memcpy(output, cursor, 4);
    const auto [character, size] = decode_utf8_checked(cursor, end);
    const bool is_accent = character >= 0x300 && character < 0x370;
    if (char* const composed_end =
            is_accent ? compose_accent(language_data, character, begin, output, source_offsets) : nullptr) {
      output = composed_end;
      cursor += size;
      continue;
    }
    char* const character_start = output;
    if (character > 0xFFFF) {
      std::memcpy(output, cursor, 4);
      output += 4;
    } else {
      output = encode_bmp_utf8(character ^ characters[character].fold_mask, output);
    }
    if (source_offsets)
      source_offsets->insert(source_offsets->end(), output - character_start, static_cast<Index>(cursor - text.data()));
    cursor += size;
  }
  if (source_offsets) source_offsets->push_back(static_cast<Index>(text.size()));
  return output;
}

}  // namespace bellwether
