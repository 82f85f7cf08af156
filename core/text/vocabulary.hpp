#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/index.hpp"

namespace bellwether {

enum class TermKind : std::uint8_t { word, han, number, emoji, url, mention, hashtag, punctuation };

/// Interns terms in an open-addressing hash table. Terms are normalized: lower case, simplified characters, ASCII
/// punctuation. The text of a mention is `@name`.
class Vocabulary {
 public:
  /// A term of up to 12 bytes, zero-padded. Nearly all terms fit, so a lookup reads one slot and no string.
  struct Key {
    static constexpr unsigned capacity = 12;
    std::uint64_t head;
    std::uint32_t tail;
  };

  Index size() const { return static_cast<Index>(kinds_.size()); }
  std::string_view text(Index term) const {
    return {texts_.data() + offsets_[term], offsets_[term + 1] - offsets_[term]};
  }
  TermKind kind(Index term) const { return kinds_[term]; }
  /// Returns whether `term` is a content word: not a function word, number, URL, mention, emoji or punctuation.
  bool is_content(Index term) const { return is_content_[term]; }
  /// Returns the id of the term `normalized`, or `no_index` if no text contains it.
  Index find(std::string_view normalized) const { return slots_[find_slot(normalized)].term; }

  /// Returns the id of the term, adding it if it is new. Throws `too_many_words` above 2^24 terms.
  Index intern(std::string_view normalized, TermKind kind);
  Index intern(Key key, TermKind kind) {
    for (std::size_t index = get_home_slot(key);; index = (index + 1) & mask_) {
      const Slot& slot = slots_[index];
      if (slot.head == key.head && slot.tail == key.tail) [[likely]]
        return slot.term;
      if (slot.term == no_index) return add_short_term(index, key, kind);
    }
  }
  void mark_function_word(Index term) { is_content_[term] = false; }

 private:
  struct Slot {
    std::uint64_t head = 0;
    std::uint32_t tail = 0;
    Index term = no_index;
  };

  static Key make_key(std::string_view text);
  std::size_t get_home_slot(Key key) const {
    const std::uint64_t mixed = (key.head ^ key.head >> 29) + key.tail * 0xC2B2AE3D27D4EB4FULL;
    return (mixed * 0x9E3779B97F4A7C15ULL) >> shift_;
  }
  std::size_t find_slot(std::string_view text) const;
  Index add_short_term(std::size_t slot_index, Key key, TermKind kind);
  Index add_term(std::size_t slot_index, std::string_view text, TermKind kind);
  void grow_table();

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t mask_ = 63;
  unsigned shift_ = 58;
  std::string texts_;
  std::vector<Index> offsets_{0};
  std::vector<TermKind> kinds_;
  std::vector<std::uint8_t> is_content_;
};

}  // namespace bellwether
