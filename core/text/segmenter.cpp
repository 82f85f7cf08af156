#include "text/segmenter.hpp"

#include <algorithm>

#include "support/utf8.hpp"
#include "text/normalize.hpp"

namespace bellwether {

Segmenter::Segmenter(LanguageData language_data, std::span<const std::string> custom_words)
    : language_data_(std::move(language_data)) {
  for (const std::string& word : custom_words) {
    std::string normalized(word.size(), ' ');
    normalized.resize(normalize_text(language_data_, word, normalized.data()) - normalized.data());
    for (const char* cursor = normalized.c_str(); *cursor;) {
      unsigned length = 0;
      while (get_label(cursor + length * bytes_per_character)) ++length;
      // A one-character custom word would split every word that contains it.
      if (length > 1 && length <= length_mask) add_custom_word(cursor, length);
      cursor += length ? length * bytes_per_character : decode_utf8(cursor).size;
    }
  }
}

inline std::uint16_t Segmenter::get_label(const char* text) const {
  if ((*text & 0xF0) != 0xE0) return 0;
  const std::uint16_t code = language_data_.characters()[decode_utf8(text).value].code;
  return code >= CharacterInfo::han ? code : 0;
}

void Segmenter::add_custom_word(const char* text, unsigned length) {
  Index node = 0;
  for (unsigned i = 0; i < length; ++i) {
    const auto key = make_pair_key(node, decode_utf8(text + i * bytes_per_character).value);
    const auto [child, inserted] = custom_children_.try_emplace(key, static_cast<Index>(is_custom_word_end_.size()));
    if (inserted) is_custom_word_end_.push_back(false);
    node = child->second;
  }
  is_custom_word_end_[node] = true;
}

std::uint32_t Segmenter::find_best_custom_word(const char* text, const Run& run, unsigned index) const {
  std::uint32_t best = no_index;
  Index node = 0;
  for (unsigned end = index + 1; end <= run.size_; ++end) {
    const auto child =
        custom_children_.find(make_pair_key(node, decode_utf8(text + (end - 1) * bytes_per_character).value));
    if (child == custom_children_.end()) break;
    node = child->second;
    if (is_custom_word_end_[node]) best = std::min(best, (run.best_paths_[end] | length_mask) - (end - index));
  }
  return best;
}

void Segmenter::segment(const char* text, Run& run) const {
  std::uint16_t* const labels = run.labels_.data();
  std::uint32_t* const best = run.best_paths_.data();
  unsigned size = 0;
  while (size < max_run_length && (labels[size] = get_label(text + size * bytes_per_character))) ++size;
  run.size_ = size;
  labels[size] = CharacterInfo::han;  // Sentinel: no word contains this label, so it ends every trie traversal.
  best[size] = 0;

  const DictionaryNode* const nodes = language_data_.dictionary();
  const bool has_custom_words = !custom_children_.empty();
  for (unsigned index = size; index-- > 0;) {
    const auto get_path_cost = [&](std::uint32_t cost, unsigned end) {
      return (best[end] | length_mask) + (cost << length_bits) - (end - index);
    };
    // The root has a child for every label.
    const DictionaryNode* node = nodes + DictionaryNode::root_base + labels[index];
    std::uint32_t min_cost = get_path_cost(node->cost, index + 1);
    for (unsigned next = index + 1; (node = nodes + node->base + labels[next])->label == labels[next];)
      min_cost = std::min(min_cost, get_path_cost(node->cost, ++next));
    if (has_custom_words) min_cost = std::min(min_cost, find_best_custom_word(text, run, index));
    best[index] = min_cost;
  }
}

}  // namespace bellwether
