// Packed format: one `name size` line per section, an empty line, padding to 8 bytes, then the sections. The first
// three are the characters, the dictionary and the compositions, which are used in place.
#include "text/language_data.hpp"

#include <algorithm>
#include <charconv>

#include "support/error.hpp"

namespace bellwether {
namespace {

constexpr std::size_t align_to_8(std::size_t size) { return (size + 7) / 8 * 8; }

template <class T>
std::string_view view_bytes(std::span<const T> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

std::vector<LanguageData::Section> parse_sections(std::string_view packed) {
  const auto make_error = [] {
    return InputError(ErrorCode::bad_words, "The language data (words.bin) is missing or corrupt; rebuild it.");
  };
  const std::size_t header_end = packed.find("\n\n");
  if (!packed.starts_with("characters ") || header_end == packed.npos) throw make_error();
  std::vector<LanguageData::Section> sections;
  std::size_t offset = align_to_8(header_end + 2);
  for (std::string_view header = packed.substr(0, header_end + 1); !header.empty();) {
    const std::string_view line = header.substr(0, header.find('\n'));
    const std::size_t separator = line.rfind(' ');
    std::size_t size = 0;
    std::from_chars(line.data() + (separator + 1), line.data() + line.size(), size);
    if (offset > packed.size() || size > packed.size() - offset) throw make_error();
    sections.push_back({line.substr(0, separator), packed.substr(offset, size)});
    offset += size;
    header.remove_prefix(line.size() + 1);
  }
  if (sections.size() < 3) throw make_error();
  return sections;
}

}  // namespace

LanguageData::LanguageData(std::string packed) {
  const auto storage = std::make_shared<Storage>(std::move(packed));
  const std::vector<Section> sections = parse_sections(storage->packed);
  characters_ = reinterpret_cast<const CharacterInfo*>(sections[0].bytes.data());
  dictionary_ = reinterpret_cast<const DictionaryNode*>(sections[1].bytes.data());
  compositions_ = {reinterpret_cast<const Composition*>(sections[2].bytes.data()),
                   sections[2].bytes.size() / sizeof(Composition)};
  storage->word_lists.assign(sections.begin() + 3, sections.end());
  storage_ = storage;
}

std::string LanguageData::pack(std::span<const CharacterInfo> characters, std::span<const DictionaryNode> dictionary,
                               std::span<const Composition> compositions, std::vector<Section> word_lists) {
  std::ranges::sort(word_lists, {}, &Section::name);
  word_lists.insert(word_lists.begin(), {{"characters", view_bytes(characters)},
                                         {"dictionary", view_bytes(dictionary)},
                                         {"compositions", view_bytes(compositions)}});
  std::string packed;
  for (const auto& [name, bytes] : word_lists) packed += std::string(name) + ' ' + std::to_string(bytes.size()) + '\n';
  packed.resize(align_to_8(packed.size() + 1), '\n');
  for (const Section& section : word_lists) packed += section.bytes;
  return packed;
}

std::string_view LanguageData::get_word_list(std::string_view prefix) const {
  std::string_view joined;
  for (const auto& [name, bytes] : storage_->word_lists)
    if (name.starts_with(prefix))
      joined = {joined.empty() ? bytes.data() : joined.data(), joined.size() + bytes.size()};
  return joined;
}

}  // namespace bellwether
