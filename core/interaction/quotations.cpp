#include "interaction/quotations.hpp"

#include <algorithm>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr Index shingle_length = 5, min_quoted_shingle_count = 3;
constexpr int min_original_word_count = 3;
constexpr Index comments_per_step = 256;

/// Scans one thread's comments in time order, and finds the shingles that another author wrote first.
class CopyDetector {
 public:
  explicit CopyDetector(const Analysis& analysis) : analysis_(analysis) {}

  void start_thread() { first_author_by_shingle_ = {}; }

  /// Appends a row for `comment` to `original_terms` and to `quoted_authors`.
  [[gnu::noinline]] void scan_comment(Index comment, JaggedArray<Index>& original_terms,
                                      JaggedArray<Index>& quoted_authors) {
    words_.clear();
    for (const Token token : analysis_.corpus->tokens[comment]) {
      const TermKind kind = analysis_.corpus->vocabulary.kind(token.term);
      if (kind != TermKind::punctuation && kind != TermKind::mention &&
          (token.is_own() || token.source() == TokenSource::quoted))
        words_.push_back(token);
    }
    mark_copied_words(analysis_.discussion->author[comment]);
    // A comment that only repeats a slogan endorses it, so its words count as original.
    const bool is_quoting = std::ranges::count(is_copied_, false) >= min_original_word_count;
    for (Index i = 0; i < words_.size(); ++i)
      if (words_[i].is_own() && !(is_quoting && is_copied_[i])) original_terms.items.push_back(words_[i].term);
    for (const auto& [author, shingle_count] : shingle_count_by_source_)
      if (is_quoting && shingle_count >= min_quoted_shingle_count && author != no_index)
        quoted_authors.items.push_back(author);
    original_terms.end_row(), quoted_authors.end_row();
  }

 private:
  void mark_copied_words(Index author) {
    is_copied_.clear();
    for (const Token word : words_) is_copied_.push_back(!word.is_own());
    shingle_count_by_source_.clear();
    for (Index start = 0; start + shingle_length <= words_.size(); ++start) {
      // A shingle that crosses the boundary of a quotation would mark the adjacent own words as copied.
      if (words_[start].is_own() != words_[start + shingle_length - 1].is_own()) continue;
      std::uint64_t hash = 0;
      for (Index i = start; i < start + shingle_length; ++i) hash = (hash + words_[i].term + 1) * 0x9e3779b97f4a7c15;
      const Index first_author =
          first_author_by_shingle_.try_emplace(hash, words_[start].is_own() ? author : no_index).first->second;
      if (first_author == author) continue;
      std::fill_n(is_copied_.begin() + start, shingle_length, true);
      ++shingle_count_by_source_[first_author];
    }
  }

  const Analysis& analysis_;
  HashMap<std::uint64_t, Index> first_author_by_shingle_;
  HashMap<Index, Index> shingle_count_by_source_;
  std::vector<Token> words_;
  std::vector<bool> is_copied_;
};

}  // namespace

Task<Quotations> find_quotations(const Analysis& analysis) {
  const Discussion& discussion = *analysis.discussion;
  const JaggedArray<Index> comments_by_thread = group_by(discussion.thread, discussion.thread_count());
  CopyDetector detector(analysis);
  Quotations quotations{.row_by_comment = std::vector<Index>(discussion.size())};
  for (Index thread = 0; thread < comments_by_thread.size(); ++thread) {
    detector.start_thread();
    for (const Index comment : comments_by_thread[thread]) {
      const Index row = quotations.row_by_comment[comment] = quotations.original_terms.size();
      detector.scan_comment(comment, quotations.original_terms, quotations.quoted_authors);
      if (row % comments_per_step == 0) co_await Progress{"stance", 0.2 * row / discussion.size()};
    }
  }
  co_return quotations;
}

}  // namespace bellwether
