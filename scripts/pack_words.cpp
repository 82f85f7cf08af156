// Builds dist/words.bin, whose tables the engine uses in place without parsing. scripts/words.mjs runs it:
//   pack_words GENERATED_DIRECTORY WORDS_DIRECTORY MODELS_DIRECTORY OUTPUT
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "support/hash_map.hpp"
#include "support/utf8.hpp"
#include "text/language_data.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

namespace fs = std::filesystem;
using WordCosts = HashMap<std::u16string, int>;

/// The word lists whose Chinese entries are added to the dictionary. Entries above `max_listed_word_length` are matched
/// as phrases instead.
constexpr std::string_view dictionary_list_prefixes[] = {"tone/", "rules/", "dictionary"};
constexpr std::size_t max_listed_word_length = 4;
constexpr int listed_word_cost = 13 * DictionaryNode::cost_per_nat;
constexpr std::size_t max_word_length = 16;

std::string read_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

template <class Row>
std::vector<Row> read_table(const fs::path& path) {
  const std::string bytes = read_file(path);
  std::vector<Row> rows(bytes.size() / sizeof(Row));
  bytes.copy(reinterpret_cast<char*>(rows.data()), rows.size() * sizeof(Row));
  return rows;
}

/// Reads every .txt file under `directory` into `lists`, keyed by relative path, without comment lines.
void read_word_lists(const fs::path& directory, std::map<std::string, std::string>& lists) {
  for (const auto& file : fs::recursive_directory_iterator(directory)) {
    if (file.path().extension() != ".txt") continue;
    std::string& list = lists[file.path().lexically_relative(directory).generic_string()];
    std::istringstream lines(read_file(file.path()));
    for (std::string line; std::getline(lines, line);)
      if (!line.empty() && !line.starts_with('#')) list += line + '\n';
  }
}

/// Returns `word` normalized, or an empty string unless it consists only of Han characters.
std::u16string normalize_han_word(std::span<const CharacterInfo> characters, std::string_view word) {
  std::u16string normalized;
  for (std::size_t offset = 0; offset < word.size(); offset += decode_utf8(&word[offset]).size) {
    const char32_t character = decode_utf8(&word[offset]).value;
    if (character >= characters.size() || characters[character].code != CharacterInfo::han) return {};
    normalized += static_cast<char16_t>(character ^ characters[character].fold_mask);
  }
  return normalized;
}

WordCosts compute_dictionary_costs(std::span<const CharacterInfo> characters, std::string_view dictionary) {
  HashMap<std::u16string, double> counts;
  double total = 0;
  for (const WordListLine& line : parse_word_list(dictionary)) {
    const std::u16string word = normalize_han_word(characters, line.entries[0]);
    if (word.empty() || word.size() > max_word_length) continue;
    counts[word] += line.get_number();
    total += line.get_number();
  }
  WordCosts costs;
  for (const auto& [word, count] : counts)
    costs[word] = static_cast<int>(std::lround(DictionaryNode::cost_per_nat * std::log(total / count)));
  return costs;
}

int compute_min_segmentation_cost(const WordCosts& costs, const std::u16string& text) {
  int best = text.empty() ? 0 : DictionaryNode::unknown_cost + compute_min_segmentation_cost(costs, text.substr(1));
  for (std::size_t length = 1; length <= text.size(); ++length)
    if (const auto word = costs.find(text.substr(0, length)); word != costs.end())
      best = std::min(best, word->second + compute_min_segmentation_cost(costs, text.substr(length)));
  return best;
}

/// Adds the entries of `list` to `costs`, each with at most `listed_word_cost` and at most the cost of its best
/// segmentation.
void add_listed_words(std::span<const CharacterInfo> characters, std::string_view list, WordCosts& costs) {
  for (const WordListLine& line : parse_word_list(list))
    for (const std::string_view entry : line.entries)
      if (const auto word = normalize_han_word(characters, entry);
          word.size() > 1 && word.size() <= max_listed_word_length)
        costs[word] = std::min(listed_word_cost, compute_min_segmentation_cost(costs, word));
}

/// Assigns trie labels in descending order of character frequency, which keeps sibling nodes close together. Returns
/// one past the last label.
std::uint16_t assign_character_labels(const WordCosts& costs, std::span<CharacterInfo> characters) {
  std::map<char16_t, int> frequencies;
  for (const auto& [word, cost] : costs)
    for (const char16_t character : word) ++frequencies[character];
  std::vector<std::pair<char16_t, int>> ranked(frequencies.begin(), frequencies.end());
  std::ranges::stable_sort(ranked, std::greater{}, &std::pair<char16_t, int>::second);
  std::uint16_t label = CharacterInfo::han + 1;
  for (const auto& [character, count] : ranked) characters[character].code = label++;
  return label;
}

struct TrieNode {
  std::map<std::uint16_t, Index> children;
  std::uint16_t cost = DictionaryNode::not_a_word;
  Index base = 0;
};

/// Builds the trie of the words in `costs`. Node 0 is the root, which has a child for every label.
std::vector<TrieNode> build_trie(const WordCosts& costs, std::span<const CharacterInfo> characters,
                                 std::uint16_t label_end) {
  std::vector<TrieNode> trie(1);
  const auto child = [&](Index parent, std::uint16_t label) {
    const Index node = trie[parent].children.try_emplace(label, trie.size()).first->second;
    if (node == trie.size()) trie.emplace_back();
    return node;
  };
  for (std::uint16_t label = CharacterInfo::han; label < label_end; ++label) {
    const Index node = child(0, label);
    trie[node].cost = DictionaryNode::unknown_cost;
  }
  for (const auto& [word, cost] : costs) {
    Index node = 0;
    for (const char16_t character : word) node = child(node, characters[character].code);
    trie[node].cost = static_cast<std::uint16_t>(cost);
  }
  return trie;
}

/// Packs `trie` into a double array: assigns each parent, in descending order of child count, a unique base at which
/// its children's slots are free.
std::vector<DictionaryNode> build_double_array(std::vector<TrieNode> trie, std::uint16_t label_end) {
  std::vector<TrieNode*> parents;
  for (TrieNode& node : trie)
    if (!node.children.empty()) parents.push_back(&node);
  std::ranges::stable_sort(parents, std::greater{}, [](const TrieNode* node) { return node->children.size(); });

  std::vector<std::uint8_t> is_slot_used, is_base_used;
  std::size_t child_count = 0;
  Index base = 0;
  for (TrieNode* parent : parents) {
    // Resuming from the base of the previous parent with the same child count wastes a few slots but is much faster.
    if (std::exchange(child_count, parent->children.size()) != child_count) base = DictionaryNode::root_base;
    const auto has_collision = [&](const auto& child) { return is_slot_used[base + child.first] != 0; };
    for (;; ++base) {
      if (is_slot_used.size() < base + label_end) {
        is_slot_used.resize(base + label_end);
        is_base_used.resize(base + label_end);
      }
      if (!is_base_used[base] && std::ranges::none_of(parent->children, has_collision)) break;
    }
    parent->base = base;
    is_base_used[base] = true;
    for (const auto& [label, child] : parent->children) is_slot_used[base + label] = true;
  }

  std::vector<DictionaryNode> slots(is_slot_used.size());
  for (const TrieNode* parent : parents)
    for (const auto& [label, child] : parent->children)
      slots[parent->base + label] = {trie[child].base, label, trie[child].cost};
  return slots;
}

std::string pack_language_data(const fs::path& generated_directory, const fs::path& words_directory,
                               const fs::path& models_directory) {
  std::vector<CharacterInfo> characters = read_table<CharacterInfo>(generated_directory / "characters.bin");
  std::map<std::string, std::string> lists;
  read_word_lists(generated_directory / "lists", lists);
  read_word_lists(words_directory, lists);
  for (const auto& file : fs::directory_iterator(models_directory))
    if (file.path().extension() == ".bin") lists["models/" + file.path().filename().string()] = read_file(file.path());

  WordCosts costs = compute_dictionary_costs(characters, read_file(generated_directory / "dictionary.txt"));
  std::vector<LanguageData::Section> sections;
  for (const auto& [name, list] : lists) {
    sections.push_back({name, list});
    for (const std::string_view prefix : dictionary_list_prefixes)
      if (name.starts_with(prefix)) add_listed_words(characters, list, costs);
  }
  const std::uint16_t label_end = assign_character_labels(costs, characters);
  return LanguageData::pack(characters, build_double_array(build_trie(costs, characters, label_end), label_end),
                            read_table<Composition>(generated_directory / "compositions.bin"), sections);
}

}  // namespace
}  // namespace bellwether

int main(int argument_count, char** arguments) {
  if (argument_count != 5) {
    std::fputs("Usage: pack_words GENERATED_DIRECTORY WORDS_DIRECTORY MODELS_DIRECTORY OUTPUT\n", stderr);
    return 2;
  }
  std::ofstream output(arguments[4], std::ios::binary);
  output << bellwether::pack_language_data(arguments[1], arguments[2], arguments[3]) << std::flush;
  return output ? 0 : 1;
}
