#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "text/corpus.hpp"

namespace bellwether {

struct PhraseMatch {
  Index first_token = 0, token_count = 0;
  Index value = no_index;

  explicit operator bool() const { return token_count > 0; }
};

/// Matches words and phrases against the tokens of one corpus, which must outlive the matcher.
///
/// Entries are tokenized like the texts, so letter case, traditional characters and hyphens are ignored, and a Chinese
/// entry matches wherever both of its ends fall on word boundaries. `don't` also matches `dont`. A match never crosses
/// a sentence boundary or a change of `TokenSource`. All sources are matched: test `Token::is_own` to filter.
class PhraseMatcher {
 public:
  explicit PhraseMatcher(const Corpus& corpus);
  PhraseMatcher(PhraseMatcher&&) noexcept;
  PhraseMatcher& operator=(PhraseMatcher&&) noexcept;
  ~PhraseMatcher();

  /// Associates `entry` with a caller-defined `value`, replacing any earlier value.
  void add_entry(std::string_view entry, Index value);
  /// Associates every entry of `word_list` with `value`.
  void add_word_list(std::string_view word_list, Index value);
  void add_term(Index term, Index value) { term_values_[term] = value; }

  /// Returns whether some entry matches all or part of `phrase`, if the corpus can contain that phrase.
  bool has_match_within(std::string_view phrase);
  /// Returns the value of the single-token entry `term`, or `no_index`.
  Index get_term_value(Index term) const { return term_values_[term]; }
  /// Returns the longest entry that starts at `tokens[start]`, or an empty match.
  PhraseMatch find_longest_match(std::span<const Token> tokens, Index start) const {
    const Index value = term_values_[tokens[start].term];
    const PhraseMatch term_match{start, value != no_index, value};
    const bool may_extend = start + 1 < tokens.size() && may_start_phrase(tokens[start], tokens[start + 1]);
    return may_extend ? find_longest_phrase(tokens, term_match) : term_match;
  }

  /// Calls `visit(PhraseMatch)` for the leftmost-longest, non-overlapping matches in `tokens`, in order.
  template <class Visit>
  void for_each_match(std::span<const Token> tokens, Visit visit) const {
    const auto size = static_cast<Index>(tokens.size());
    // Few tokens start a match, and unpredictably, so each block of 64 is first filtered without branches.
    for (Index block = 0, match_end = 0; block < size; block += 64) {
      std::uint64_t candidates = 0;
      for (Index i = std::min(block + 64, size), next = std::min(i, size - 1); i-- > block; next = i) {
        const unsigned is_entry = term_values_[tokens[i].term] != no_index;
        candidates = candidates << 1 | is_entry | may_start_phrase(tokens[i], tokens[next]);
      }
      for (; candidates; candidates &= candidates - 1) {
        const Index start = block + __builtin_ctzll(candidates);
        if (start < match_end) continue;
        if (const PhraseMatch match = find_longest_match(tokens, start)) {
          match_end = start + match.token_count;
          visit(match);
        }
      }
    }
  }

 private:
  struct Trie;
  static constexpr unsigned filter_bits = 18;

  static std::uint32_t hash_bigram(Index first, Index second) {
    return (first * 0x9E3779B1U + second * 0x85EBCA6BU) >> (32 - filter_bits);
  }
  unsigned may_start_phrase(Token first, Token second) const {
    const std::uint32_t hash = hash_bigram(first.term, second.term);
    return bigram_filter_[hash / 32] >> hash % 32 & 1;
  }
  PhraseMatch find_longest_phrase(std::span<const Token> tokens, PhraseMatch term_match) const;
  void add_spelling(std::string_view entry, Index value);

  std::vector<Index> term_values_;
  std::vector<std::uint32_t> bigram_filter_;  ///< A Bloom filter of the first two terms of each phrase.
  std::unique_ptr<Trie> trie_;
};

}  // namespace bellwether
