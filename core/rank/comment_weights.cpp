#include "rank/comment_weights.hpp"

#include <algorithm>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr std::size_t full_weight_term_count = 3;
constexpr std::size_t max_short_term_count = 3;
constexpr float near_duplicate_min_similarity = 0.7F;

class DuplicateCounter {
 public:
  static constexpr Index self_duplicate = no_index;

  DuplicateCounter(const Discussion& discussion, const ContentTerms& content_terms, const Links& links)
      : discussion_(discussion), content_terms_(content_terms), links_(links), duplicate_counts_(discussion.size()) {
    texts_.reserve(discussion.size());
  }

  /// Returns the number of earlier duplicates of `comment`, or `self_duplicate` if its author already wrote the same
  /// text. Comments must be passed in ascending order.
  [[gnu::noinline]] Index count_earlier_duplicates(Index comment) {
    const Index parent = discussion_.parent[comment], author = discussion_.author[comment];
    const auto terms = content_terms_.terms[comment];
    const bool is_short = terms.size() <= max_short_term_count;
    const std::uint64_t text_key =
        content_terms_.fingerprint[comment] + make_pair_key(discussion_.thread[comment], is_short ? parent : no_index);
    TextRecord& record = texts_.try_emplace(text_key, TextRecord{author}).first->second;
    if (record.count > 0 && author != no_index &&
        (author == record.first_author || !text_author_pairs_.insert(text_key + author).second))
      return self_duplicate;

    Index duplicate_count = record.count++;
    if (parent != no_index && content_terms_.fingerprint[parent] == content_terms_.fingerprint[comment])
      duplicate_count = std::max(duplicate_count, duplicate_counts_[parent] + 1);
    if (!is_short) {
      const auto is_near_duplicate = [](const Link& link) {
        return !link.is_explicit() && link.similarity >= near_duplicate_min_similarity;
      };
      duplicate_count =
          std::max(duplicate_count, static_cast<Index>(std::ranges::count_if(links_[comment], is_near_duplicate)));
    } else if (parent != no_index && !terms.empty()) {
      Index overlap_count = 0;
      for (const auto [term, count] : terms) overlap_count += sibling_term_counts_[make_pair_key(parent, term)]++;
      duplicate_count = std::max(duplicate_count, overlap_count / static_cast<Index>(terms.size()));
    }
    return duplicate_counts_[comment] = duplicate_count;
  }

 private:
  struct TextRecord {
    Index first_author;
    Index count = 0;
  };

  const Discussion& discussion_;
  const ContentTerms& content_terms_;
  const Links& links_;
  std::vector<Index> duplicate_counts_;
  HashMap<std::uint64_t, TextRecord> texts_;
  HashSet<std::uint64_t> text_author_pairs_;
  HashMap<std::uint64_t, Index> sibling_term_counts_;
};

/// Returns the fraction of the author's own `tokens` that are in interrogative sentences.
[[gnu::noinline]] float compute_question_fraction(std::span<const Token> tokens, const ContentTerms& content_terms) {
  Index own_token_count = 0, question_token_count = 0, pending_token_count = 0;
  bool is_question = false;
  for (const Token token : tokens) {
    if (token.starts_sentence) pending_token_count = 0, is_question = false;
    if (!token.is_own()) continue;
    ++own_token_count, ++pending_token_count;
    is_question = is_question || content_terms.is_question_marker(token.term);
    if (is_question) question_token_count += std::exchange(pending_token_count, 0);
  }
  return static_cast<float>(question_token_count) / static_cast<float>(own_token_count);
}

struct ReplyCounts {
  float total = 0, duplicates = 0;
};

[[gnu::noinline]] CommentWeights compute_weights(Index comment, const Corpus& corpus, const ContentTerms& content_terms,
                                                 DuplicateCounter& duplicate_counter, ReplyCounts* siblings) {
  if (content_terms.fingerprint[comment] == 0 || corpus.is_bare_repost[comment]) return {repost_source_weight, 1};
  const Index duplicate_count = duplicate_counter.count_earlier_duplicates(comment);
  if (duplicate_count == DuplicateCounter::self_duplicate) return {0, 0};
  const auto term_count = static_cast<float>(std::min(content_terms.terms[comment].size(), full_weight_term_count));
  const float question_fraction =
      content_terms.has_question[comment] ? compute_question_fraction(corpus.tokens[comment], content_terms) : 0;
  CommentWeights weights{(0.7F + 0.3F * term_count / full_weight_term_count) / static_cast<float>(1 + duplicate_count),
                         (duplicate_count > 0 ? 0.5F : 1) * (1 - question_fraction / 2)};
  if (!siblings) return weights;
  weights.source_weight *= 1 - siblings->duplicates / (siblings->total + 3);
  *siblings = {siblings->total + 1, siblings->duplicates + static_cast<float>(duplicate_count > 0)};
  return weights;
}

}  // namespace

Task<std::vector<CommentWeights>> compute_comment_weights(const Discussion& discussion, const Corpus& corpus,
                                                          const ContentTerms& content_terms, const Links& links) {
  std::vector<CommentWeights> weights(discussion.size());
  DuplicateCounter duplicate_counter(discussion, content_terms, links);
  std::vector<ReplyCounts> reply_counts(discussion.size());
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    const Index parent = discussion.parent[comment];
    weights[comment] = compute_weights(comment, corpus, content_terms, duplicate_counter,
                                       parent == no_index ? nullptr : &reply_counts[parent]);
    if (comment % 16384 == 0) co_await Progress{"links", 1};
  }
  co_return weights;
}

}  // namespace bellwether
