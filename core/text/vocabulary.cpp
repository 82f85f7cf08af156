#include "text/vocabulary.hpp"

#include <functional>

#include "support/error.hpp"

namespace bellwether {
namespace {

/// The `Key::tail` of a long term, whose `head` is a hash. These bytes are not valid UTF-8.
constexpr std::uint32_t hashed_key_tail = 0xFFFFFFFF;
constexpr Index max_term_count = 1 << 24;

}  // namespace

Vocabulary::Key Vocabulary::make_key(std::string_view text) {
  if (text.size() > Key::capacity) return {std::hash<std::string_view>{}(text), hashed_key_tail};
  Key key{};
  // In WebAssembly, this loop is faster than a variable-length `memcpy`.
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const auto byte = static_cast<unsigned char>(text[offset]);
    if (offset < sizeof key.head)
      key.head |= std::uint64_t{byte} << 8 * offset;
    else
      key.tail |= std::uint32_t{byte} << 8 * (offset - sizeof key.head);
  }
  return key;
}

std::size_t Vocabulary::find_slot(std::string_view normalized) const {
  const Key key = make_key(normalized);
  for (std::size_t index = get_home_slot(key);; index = (index + 1) & mask_) {
    const Slot& slot = slots_[index];
    if (slot.term == no_index) return index;
    if (slot.head == key.head && slot.tail == key.tail &&
        (key.tail != hashed_key_tail || text(slot.term) == normalized))
      return index;
  }
}

Index Vocabulary::intern(std::string_view normalized, TermKind kind) {
  const std::size_t slot_index = find_slot(normalized);
  return slots_[slot_index].term == no_index ? add_term(slot_index, normalized, kind) : slots_[slot_index].term;
}

Index Vocabulary::add_short_term(std::size_t slot_index, Key key, TermKind kind) {
  const std::string_view padded(reinterpret_cast<const char*>(&key), Key::capacity);
  return add_term(slot_index, padded.substr(0, padded.find('\0')), kind);
}

Index Vocabulary::add_term(std::size_t slot_index, std::string_view text, TermKind kind) {
  const Index term = size();
  if (term == max_term_count)
    throw InputError(ErrorCode::too_many_words,
                     "The texts exceed the limit of " + std::to_string(max_term_count) + " distinct terms.");
  const Key key = make_key(text);
  slots_[slot_index] = {key.head, key.tail, term};
  texts_ += text;
  offsets_.push_back(static_cast<Index>(texts_.size()));
  kinds_.push_back(kind);
  is_content_.push_back(kind == TermKind::han || kind == TermKind::hashtag ||
                        (kind == TermKind::word && text.size() > 1));
  if (size() > slots_.size() / 2) grow_table();
  return term;
}

void Vocabulary::grow_table() {
  slots_.assign(slots_.size() * 2, {});
  mask_ = slots_.size() - 1;
  --shift_;
  // Reinsert in order of first appearance, so that the most frequent terms keep their home slots.
  for (Index term = 0; term < size(); ++term) {
    const Key key = make_key(text(term));
    std::size_t index = get_home_slot(key);
    while (slots_[index].term != no_index) index = (index + 1) & mask_;
    slots_[index] = {key.head, key.tail, term};
  }
}

}  // namespace bellwether
