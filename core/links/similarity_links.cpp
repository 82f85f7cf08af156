#include "links/similarity_links.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "support/simd.hpp"

namespace bellwether {
namespace {

constexpr Index min_shared_term_count = 3;
constexpr float duplicate_similarity = 0.9F;
constexpr float near_duplicate_similarity = 0.6F;
constexpr Index block_size = 32;

/// An incremental inverted index over one thread at a time. A `row` is a comment's position in the thread.
class InvertedIndex {
 public:
  InvertedIndex(const Discussion& discussion, const ContentTerms& content_terms, const SimilarityOptions& options)
      : discussion_(discussion),
        content_terms_(content_terms),
        options_(options),
        cosines_(options.window_size + block_size),
        candidates_(cosines_.size()) {
    const double comment_count = discussion.size();
    const double max_frequency =
        std::max<double>(options.max_document_fraction * comment_count, options.min_frequency_cutoff);
    terms_.reserve(content_terms.document_frequency.size());
    for (const Index frequency : content_terms.document_frequency)
      terms_.push_back(
          {frequency > max_frequency ? 0 : static_cast<float>(1 + std::log((1 + comment_count) / (1 + frequency)))});
    for (Index count = 1; count < tf_weights_.size(); ++count)
      tf_weights_[count] = static_cast<float>(1 + std::log(count));
  }

  /// Resets the index and allocates a contiguous posting list for each term in `thread_comments`.
  [[gnu::noinline]] void begin_thread(std::span<const Index> thread_comments) {
    thread_comments_ = thread_comments;
    for (const Index term : active_terms()) terms_[term].postings_end = 0;
    active_term_count_ = 0;
    for (const Index comment : thread_comments) count_terms(comment);
    Index total = 0;
    for (const Index term : active_terms()) total += 1 + std::exchange(terms_[term].postings_end, total + 1);
    if (postings_.size() < total) postings_.resize(total);
    for (const Index term : active_terms()) postings_[terms_[term].postings_end - 1].row = no_index;
  }

  /// Appends the similarity links of `row` to `output` and indexes the row. Rows must be passed in ascending order.
  [[gnu::noinline]] void link_row(Index row, std::span<const Link> explicit_links, std::vector<Link>& output) {
    const Index comment = thread_comments_[row];
    const Index first_row = row - std::min(row, options_.window_size);
    accumulate_cosines(row, first_row);
    matches_.clear();
    Index near_duplicate_count = 0;
    for (const auto [window_offset, sum] : std::span(candidates_).first(candidate_count_)) {
      const Index other = thread_comments_[first_row + window_offset];
      const float cosine = std::min(sum, 1.0F);
      near_duplicate_count += cosine >= near_duplicate_similarity;
      if (std::ranges::find(explicit_links, other, &Link::to) == explicit_links.end())
        matches_.push_back({comment, other, cosine, LinkKind::similar, false});
    }
    const auto top_end = matches_.begin() + std::min<std::ptrdiff_t>(options_.max_link_count, std::ssize(matches_));
    std::partial_sort(matches_.begin(), top_end, matches_.end(), [](const Link& a, const Link& b) {
      return a.similarity != b.similarity ? a.similarity > b.similarity : a.to < b.to;
    });
    for (Link& match : std::span(matches_.begin(), top_end)) {
      match.is_response = near_duplicate_count < 2 && is_implicit_response(match, row);
      output.push_back(match);
    }
  }

 private:
  struct PostingList {
    float idf;
    Index postings_end = 0;  ///< One past the term's last entry in `postings_`.
  };
  struct QueryTerm {
    Index term;
    float weight;
  };
  struct Posting {
    Index row;
    float weight;
  };

  [[gnu::noinline]] void count_terms(Index comment) {
    const auto term_counts = content_terms_.terms[comment];
    if (active_terms_.size() <= active_term_count_ + term_counts.size())
      active_terms_.resize(2 * (active_term_count_ + term_counts.size()) + 1);
    PostingList* const terms = terms_.data();
    Index* next_active = active_terms_.data() + active_term_count_;
    for (const auto [term, count] : term_counts) {
      *next_active = term;
      next_active += terms[term].postings_end++ == 0;
    }
    active_term_count_ = static_cast<Index>(next_active - active_terms_.data());
  }

  std::span<const Index> active_terms() const { return {active_terms_.data(), active_term_count_}; }

  void accumulate_cosines(Index row, Index first_row) {
    const auto term_counts = content_terms_.terms[thread_comments_[row]];
    if (query_.size() <= term_counts.size()) query_.resize(term_counts.size() + 1);
    PostingList* const terms = terms_.data();
    Posting* const postings = postings_.data();
    QueryTerm* const query = query_.data();
    Index query_size = 0;
    float squared_norm = 0;
    for (const auto [term, count] : term_counts) {
      const float weight = tf_weights_[count] * terms[term].idf;
      squared_norm += weight * weight;
      query[query_size] = {term, weight};
      query_size += weight > 0;
    }
    candidate_count_ = 0;
    if (squared_norm == 0) return;

    const float scale = 1 / std::sqrt(squared_norm);
    float* const cosines = cosines_.data();
    for (const auto [term, raw_weight] : std::span(query, query_size)) {
      PostingList& posting_list = terms[term];
      const float weight = raw_weight * scale;
      // A sentinel with row `no_index` precedes each list and fails the window test, which ends the loop.
      for (const Posting* posting = postings + posting_list.postings_end - 1;
           posting->row - first_row < row - first_row; --posting)
        cosines[posting->row - first_row] += weight * posting->weight;
      postings[posting_list.postings_end++] = {row, weight};
    }
    collect_candidates(row - first_row);
  }

  /// Copies the cosines that reach `min_similarity` to `candidates_` and zeroes the first `size` cosines.
  void collect_candidates(Index size) {
    using FloatVector = float __attribute__((vector_size(16), aligned(4)));
    using MaskVector = int __attribute__((vector_size(16)));
    const float threshold = options_.min_similarity;
    for (Index block = 0; block < size; block += block_size) {
      float* const cosines = cosines_.data() + block;
      auto* const vectors = reinterpret_cast<FloatVector*>(cosines);
      MaskVector above_threshold{};
      for (Index i = 0; i < block_size / 4; ++i) above_threshold |= vectors[i] >= threshold;
      if (to_bitmask(__builtin_bit_cast(Bytes16, above_threshold))) [[unlikely]] {
        for (Index i = 0; i < block_size; ++i) {
          candidates_[candidate_count_] = {block + i, cosines[i]};
          candidate_count_ += cosines[i] >= threshold;
        }
      }
      for (Index i = 0; i < block_size / 4; ++i) vectors[i] = FloatVector{};
    }
  }

  bool is_implicit_response(const Link& link, Index row) const {
    const Index author = discussion_.author[link.from];
    if (link.similarity >= duplicate_similarity || (author != no_index && author == discussion_.author[link.to]))
      return false;
    Index shared_count = 0;
    for (const auto [term, count] : content_terms_.terms[link.to]) {
      if (postings_[terms_[term].postings_end - 1].row == row && ++shared_count == min_shared_term_count) return true;
    }
    return false;
  }

  const Discussion& discussion_;
  const ContentTerms& content_terms_;
  const SimilarityOptions& options_;
  std::array<float, 256> tf_weights_{};
  std::span<const Index> thread_comments_;
  std::vector<PostingList> terms_;
  std::vector<Index> active_terms_;
  std::vector<QueryTerm> query_;
  std::vector<Posting> postings_;
  std::vector<float> cosines_;  ///< By offset in the window; all 0 between rows.
  std::vector<Posting> candidates_;
  Index active_term_count_ = 0, candidate_count_ = 0;
  std::vector<Link> matches_;
};

Links merge_links(const Links& explicit_links, const std::vector<Link>& similarity_links) {
  const JaggedArray<Index> similar_by_comment =
      group_by(similarity_links.size(), explicit_links.size(), [&](Index i) { return similarity_links[i].from; });
  Links links;
  links.items.reserve(explicit_links.items.size() + similarity_links.size());
  for (Index comment = 0; comment < explicit_links.size(); ++comment) {
    for (const Link& link : explicit_links[comment]) links.items.push_back(link);
    for (const Index link : similar_by_comment[comment]) links.items.push_back(similarity_links[link]);
    links.end_row();
  }
  return links;
}

}  // namespace

Task<Links> add_similarity_links(const Links& explicit_links, const Discussion& discussion,
                                 const ContentTerms& content_terms, SimilarityOptions options) {
  const JaggedArray<Index> threads = group_by(discussion.thread, discussion.thread_count());
  InvertedIndex index(discussion, content_terms, options);
  std::vector<Link> similarity_links;
  Index processed_count = 0;
  for (Index thread = 0; thread < threads.size(); ++thread) {
    const std::span<const Index> thread_comments = threads[thread];
    index.begin_thread(thread_comments);
    for (Index row = 0; row < thread_comments.size(); ++row) {
      index.link_row(row, explicit_links[thread_comments[row]], similarity_links);
      if (++processed_count % 512 == 0) co_await Progress{"links", 0.25 + 0.75 * processed_count / discussion.size()};
    }
  }
  co_return merge_links(explicit_links, similarity_links);
}

}  // namespace bellwether
