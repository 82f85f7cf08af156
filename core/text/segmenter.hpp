#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "support/hash_map.hpp"
#include "text/language_data.hpp"

namespace bellwether {

/// Segments Chinese text into the most probable sequence of dictionary words (Viterbi over a unigram model, like jieba
/// without its HMM). Ties prefer the longer first word, and a character in no word becomes its own token. Cost: linear
/// in the text length.
class Segmenter {
 public:
  /// Longer runs of Han characters are segmented in chunks of this many characters.
  static constexpr unsigned max_run_length = 2048;
  /// The UTF-8 length of every Han character in the Basic Multilingual Plane.
  static constexpr unsigned bytes_per_character = 3;

  /// The result and working memory of `segment`.
  class Run {
   public:
    unsigned size() const { return size_; }
    /// Returns the length in characters of the word that starts at character `index`.
    unsigned get_word_length(unsigned index) const { return ~best_paths_[index] & length_mask; }

   private:
    friend Segmenter;
    unsigned size_;
    std::array<std::uint16_t, max_run_length + 1> labels_;
    std::array<std::uint32_t, max_run_length + 1>
        best_paths_;  ///< Suffix cost << `length_bits` | inverted word length.
  };

  /// Each run of Han characters in `custom_words` becomes a word with priority over the dictionary.
  explicit Segmenter(LanguageData language_data, std::span<const std::string> custom_words = {});

  const LanguageData& language_data() const { return language_data_; }
  /// Segments the Han characters at the start of normalized `text`, which must end with a non-Han character.
  void segment(const char* text, Run& run) const;

 private:
  static constexpr unsigned length_bits = 5;
  static constexpr unsigned length_mask = (1 << length_bits) - 1;

  std::uint16_t get_label(const char* text) const;
  void add_custom_word(const char* text, unsigned length);
  std::uint32_t find_best_custom_word(const char* text, const Run& run, unsigned index) const;

  LanguageData language_data_;
  HashMap<std::uint64_t, Index> custom_children_;  ///< Trie edges, keyed by node and character.
  std::vector<bool> is_custom_word_end_{false};
};

}  // namespace bellwether
