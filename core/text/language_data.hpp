#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bellwether {

/// The tokenizer's properties for one character of the Basic Multilingual Plane.
struct CharacterInfo {
  enum Class : std::uint16_t { space, ignored, symbol, emoji, digit, latin, foreign, han };

  std::uint16_t fold_mask;  ///< XOR with the code point gives the normalized one. Mostly 0, which compresses well.
  std::uint16_t code;       ///< A `Class` or, from `han` upwards, the character's label in the dictionary trie.
};

/// A canonical composition of a normalized letter and a combining accent.
struct Composition {
  char16_t accent, letter, composed;
};

/// A node of the dictionary's double-array trie. Its child for a label is node `base + label`, if that has the label.
struct DictionaryNode {
  static constexpr std::uint16_t not_a_word = 0xFFFF;
  static constexpr std::uint32_t root_base = 1;
  static constexpr int cost_per_nat = 8;
  static constexpr std::uint16_t unknown_cost = 18 * cost_per_nat;

  std::uint32_t base = 0;
  std::uint16_t label = 0;
  std::uint16_t cost = not_a_word;  ///< The word's negative log probability, times `cost_per_nat`.
};

/// The contents of dist/words.bin: the character table, the segmentation dictionary and every list under words/.
/// Copies share one buffer.
class LanguageData {
 public:
  struct Section {
    std::string_view name, bytes;
  };

  /// Throws `bad_words` if `packed` is malformed.
  explicit LanguageData(std::string packed);
  /// Serializes the constructor's input. Each of `word_lists` is named by its path under words/.
  static std::string pack(std::span<const CharacterInfo> characters, std::span<const DictionaryNode> dictionary,
                          std::span<const Composition> compositions, std::vector<Section> word_lists);

  /// Returns the lists whose path under words/ starts with `prefix` (such as `agreement/en`), joined in path order.
  std::string_view get_word_list(std::string_view prefix) const;
  /// Indexed by code point, up to U+FFFF.
  const CharacterInfo* characters() const { return characters_; }
  const DictionaryNode* dictionary() const { return dictionary_; }
  /// Sorted by accent, then letter.
  std::span<const Composition> compositions() const { return compositions_; }

 private:
  struct Storage {
    std::string packed;
    std::vector<Section> word_lists;
  };

  std::shared_ptr<const Storage> storage_;
  const CharacterInfo* characters_;
  const DictionaryNode* dictionary_;
  std::span<const Composition> compositions_;
};

}  // namespace bellwether
