#include "text/phrase_matcher.hpp"

#include "support/hash_map.hpp"
#include "text/tokenizer.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

/// Longer entries are ignored, which keeps matching linear in the text length.
constexpr std::size_t max_entry_token_count = 64;

/// Removes the apostrophes that writers often omit, unless that would produce another word, as in `we'll`.
std::string remove_apostrophes(std::string_view entry) {
  std::string result;
  for (std::size_t offset = 0; offset < entry.size(); ++offset) {
    const std::string_view rest = entry.substr(offset);
    const bool is_optional = rest.starts_with("'t") || rest.starts_with("'s") || rest.starts_with("'m") ||
                             rest.starts_with("'ve") || (rest.starts_with("'re") && !result.ends_with("we"));
    if (!is_optional) result += entry[offset];
  }
  return result;
}

/// Tests for the lead bytes of U+5000 to U+9FFF, a range that contains only Han characters.
bool starts_with_han(std::string_view entry) { return entry >= "\xE5" && entry < "\xEA"; }

}  // namespace

/// A trie of the multi-token entries. The node id of a first term is its term id; deeper nodes follow the vocabulary.
struct PhraseMatcher::Trie {
  struct Node {
    Index id;
    Index value = no_index;
    bool has_children = false;
  };

  explicit Trie(const Corpus& corpus) : vocabulary(corpus.vocabulary), segmenter(corpus.segmenter) {
    for (Index term = 0; term < vocabulary.size() && !has_han; ++term) has_han = vocabulary.kind(term) == TermKind::han;
  }

  /// Returns the tokens of `entry` with the corpus's term ids, valid until the next call. The result is empty if the
  /// corpus lacks one of the terms.
  std::span<const Token> tokenize_entry(std::string_view entry) {
    tokens.clear();
    for (Token token : tokenizer.tokenize(entry)) {
      const Index term = vocabulary.find(entry_terms.text(token.term));
      if (term == no_index || tokens.size() == max_entry_token_count) return {};
      token.term = term;
      tokens.push_back(token);
    }
    return tokens;
  }

  const Vocabulary& vocabulary;
  bool has_han = false;
  std::vector<Token> tokens;
  HashMap<std::uint64_t, Node> children;
  std::shared_ptr<const Segmenter> segmenter;
  Vocabulary entry_terms;
  Tokenizer tokenizer{*segmenter, entry_terms};
};

PhraseMatcher::PhraseMatcher(const Corpus& corpus)
    : term_values_(corpus.vocabulary.size(), no_index),
      bigram_filter_((1 << filter_bits) / 32),
      trie_(std::make_unique<Trie>(corpus)) {}
PhraseMatcher::PhraseMatcher(PhraseMatcher&&) noexcept = default;
PhraseMatcher& PhraseMatcher::operator=(PhraseMatcher&&) noexcept = default;
PhraseMatcher::~PhraseMatcher() = default;

void PhraseMatcher::add_entry(std::string_view entry, Index value) {
  add_spelling(entry, value);
  if (entry.contains('\'')) add_spelling(remove_apostrophes(entry), value);
}

void PhraseMatcher::add_word_list(std::string_view word_list, Index value) {
  for (const WordListLine& line : parse_word_list(word_list))
    for (const std::string_view entry : line.entries) add_entry(entry, value);
}

void PhraseMatcher::add_spelling(std::string_view entry, Index value) {
  const Vocabulary& vocabulary = trie_->vocabulary;
  if (const Index term = vocabulary.find(entry); term != no_index) return add_term(term, value);
  // Most entries do not occur in the corpus, and these checks reject most of them without tokenizing.
  const std::string_view first_word = entry.substr(0, entry.find(' '));
  const bool is_lower_case_ascii = std::ranges::all_of(first_word, [](char c) { return c >= 'a' && c <= 'z'; });
  if (is_lower_case_ascii && !first_word.empty() && vocabulary.find(first_word) == no_index) return;
  if (!trie_->has_han && starts_with_han(entry)) return;

  const std::span<const Token> tokens = trie_->tokenize_entry(entry);
  if (tokens.empty()) return;
  if (tokens.size() == 1) return add_term(tokens[0].term, value);

  const std::uint32_t hash = hash_bigram(tokens[0].term, tokens[1].term);
  bigram_filter_[hash / 32] |= 1U << hash % 32;
  Index parent = tokens[0].term;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const Trie::Node new_node{vocabulary.size() + static_cast<Index>(trie_->children.size())};
    Trie::Node& node = trie_->children.try_emplace(make_pair_key(parent, tokens[i].term), new_node).first->second;
    if (i + 1 == tokens.size())
      node.value = value;
    else
      node.has_children = true;
    parent = node.id;
  }
}

bool PhraseMatcher::has_match_within(std::string_view phrase) {
  bool found = false;
  for_each_match(trie_->tokenize_entry(phrase), [&](PhraseMatch) { found = true; });
  return found;
}

PhraseMatch PhraseMatcher::find_longest_phrase(std::span<const Token> tokens, PhraseMatch term_match) const {
  PhraseMatch best = term_match;
  const Token first = tokens[term_match.first_token];
  Index parent = first.term;
  for (Index index = term_match.first_token + 1; index < tokens.size(); ++index) {
    if (tokens[index].starts_sentence || tokens[index].source() != first.source()) break;
    const auto child = trie_->children.find(make_pair_key(parent, tokens[index].term));
    if (child == trie_->children.end()) break;
    const Trie::Node& node = child->second;
    if (node.value != no_index) best = {term_match.first_token, index + 1 - term_match.first_token, node.value};
    if (!node.has_children) break;
    parent = node.id;
  }
  return best;
}

}  // namespace bellwether
