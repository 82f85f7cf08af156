#include "stance/author_phrases.hpp"

#include <cmath>

#include "interaction/interaction_graph.hpp"
#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr Index min_phrase_author_count = 3;
constexpr Index phrase_rows_per_step = 256;

/// Assigns phrase indexes: a unigram's is its term, and bigrams follow in order of first occurrence.
class PhraseIndexer {
 public:
  explicit PhraseIndexer(Index term_count) : last_row_by_phrase_(term_count, no_index) {
    for (Index term = 0; term < term_count; ++term) phrases.push_back({term, no_index});
  }

  [[gnu::noinline]] void append_row(std::span<const Index> terms, JaggedArray<Index>& rows) {
    const auto add_phrase = [&](Index phrase) {
      if (std::exchange(last_row_by_phrase_[phrase], rows.size()) != rows.size()) rows.items.push_back(phrase);
    };
    for (Index i = 0; i < terms.size(); ++i) {
      add_phrase(terms[i]);
      if (i == 0) continue;
      const auto [entry, is_new] = phrase_by_bigram_.try_emplace(make_pair_key(terms[i - 1], terms[i]), phrases.size());
      if (is_new) phrases.push_back({terms[i - 1], terms[i]}), last_row_by_phrase_.push_back(no_index);
      add_phrase(entry->second);
    }
    rows.end_row();
  }

  std::vector<AuthorPhrases::Phrase> phrases;

 private:
  HashMap<std::uint64_t, Index> phrase_by_bigram_;
  std::vector<Index> last_row_by_phrase_;
};

/// Sets `result.phrases` and `result.phrases_by_comment`. A comment keeps the phrases that are absent from its parent
/// and that at least `min_phrase_author_count` authors used.
void select_shared_phrases(const Discussion& discussion, const JaggedArray<Index>& phrases_by_row,
                           std::span<const Index> row_by_comment, std::span<const AuthorPhrases::Phrase> all_phrases,
                           AuthorPhrases& result) {
  std::vector<Index> last_marked_by(all_phrases.size(), no_index), author_counts(all_phrases.size()),
      selected_index(all_phrases.size(), no_index);
  JaggedArray<Index> novel_phrases;
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    if (const Index parent = discussion.parent[comment]; parent != no_index)
      for (const Index phrase : phrases_by_row[row_by_comment[parent]]) last_marked_by[phrase] = comment;
    for (const Index phrase : phrases_by_row[row_by_comment[comment]])
      if (last_marked_by[phrase] != comment) novel_phrases.items.push_back(phrase);
    novel_phrases.end_row();
  }
  std::ranges::fill(last_marked_by, no_index);
  for (Index author = 0; author < result.comments_by_author.size(); ++author)
    for (const Index comment : result.comments_by_author[author])
      for (const Index phrase : novel_phrases[comment])
        if (std::exchange(last_marked_by[phrase], author) != author &&
            ++author_counts[phrase] == min_phrase_author_count) {
          selected_index[phrase] = static_cast<Index>(result.phrases.size());
          result.phrases.push_back(all_phrases[phrase]);
        }
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    for (const Index phrase : novel_phrases[comment])
      if (selected_index[phrase] != no_index) result.phrases_by_comment.items.push_back(selected_index[phrase]);
    result.phrases_by_comment.end_row();
  }
}

void compute_phrase_features(AuthorPhrases& result) {
  std::vector<Index> comment_counts(result.phrases.size());
  SparseMatrix& matrix = result.author_features;
  matrix.column_count = static_cast<Index>(result.phrases.size());
  for (Index author = 0; author < result.comments_by_author.size(); ++author) {
    for (const Index comment : result.comments_by_author[author])
      for (const Index phrase : result.phrases_by_comment[comment])
        if (comment_counts[phrase]++ == 0) matrix.items.push_back({phrase, 0});
    for (auto& [phrase, value] : std::span(matrix.items).subspan(matrix.offsets.back()))
      value = std::sqrt(static_cast<float>(std::exchange(comment_counts[phrase], 0)));
    matrix.end_row();
  }
}

}  // namespace

Task<AuthorPhrases> extract_author_phrases(const Analysis& analysis, const Quotations& quotations) {
  const Discussion& discussion = *analysis.discussion;
  PhraseIndexer indexer(analysis.corpus->vocabulary.size());
  JaggedArray<Index> phrases_by_row;
  for (Index row = 0; row < quotations.original_terms.size(); ++row) {
    indexer.append_row(quotations.original_terms[row], phrases_by_row);
    if (row % phrase_rows_per_step == 0) co_await Progress{"stance", 0.2 + 0.2 * row / discussion.size()};
  }

  AuthorPhrases result;
  result.comments_by_author = group_comments_by_author(analysis);
  select_shared_phrases(discussion, phrases_by_row, quotations.row_by_comment, indexer.phrases, result);
  co_await Progress{"stance", 0.5};
  compute_phrase_features(result);
  co_return result;
}

}  // namespace bellwether
