#include "links/unmarked_quotations.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr Index shingle_length = 5;
constexpr Index min_passage_word_count = 8, min_passage_content_word_count = 3;
constexpr Index max_compared_source_count = 8;
constexpr Index min_slogan_source_count = 3;

/// One step of a gear hash. Five shifts exceed 64 bits, so the result depends only on the last `shingle_length` terms.
std::uint64_t roll_shingle_hash(std::uint64_t hash, Token token) {
  return (hash << 13) + (token.term + std::uint64_t{1}) * 0x9e3779b97f4a7c15;
}

/// Returns whether `a` and `b`, of `shingle_length` tokens or more, end alike, as two copies of a template do.
bool have_equal_endings(std::span<const Token> a, std::span<const Token> b) {
  return std::ranges::equal(a.last(shingle_length), b.last(shingle_length),
                            [](Token x, Token y) { return x.term == y.term; });
}

/// Processes one thread at a time. A probe is the shingle at the first word of a sentence; the index holds only the
/// shingles that equal some probe of the thread.
class QuotationMarker {
 public:
  QuotationMarker(const Discussion& discussion, Corpus& corpus) : discussion_(discussion), corpus_(corpus) {}

  [[gnu::noinline]] void begin_thread(std::span<const Index> comments) {
    probes_ = {};
    for (const Index comment : comments) add_probes(comment);
    // With 64 bits per probe, under 2% of other shingles pass the filter.
    filter_.assign(std::bit_ceil(probes_.items.size() + 1), 0);
    for (const Probe& probe : probes_.items) filter_[get_filter_word(probe.hash)] |= get_filter_bit(probe.hash);
    last_occurrences_ = {};
    last_occurrences_.reserve(probes_.items.size());
    occurrences_.clear();
  }

  /// `row` is the position of `comment` in the thread. Rows must be passed in ascending order.
  [[gnu::noinline]] void process_comment(Index comment, Index row, std::vector<Link>& links) {
    passages_.clear();
    for (const Probe& probe : probes_[row])
      if (passages_.empty() || probe.position >= passages_.back().end)
        if (const Passage passage = find_passage(comment, probe, &probe == probes_[row].data()); passage.end > 0)
          passages_.push_back(passage);
    if (!passages_.empty()) mark_passages(comment, links);
    index_shingles(comment);
  }

 private:
  struct Probe {
    std::uint64_t hash;
    Index position;
  };
  struct Occurrence {
    Index comment, position;
    Index previous;  ///< The preceding occurrence of the same shingle, or `no_index`.
  };
  struct Passage {
    Index begin = 0, end = 0, source = no_index;
  };

  std::size_t get_filter_word(std::uint64_t hash) const { return (hash >> 32) & (filter_.size() - 1); }
  static std::uint64_t get_filter_bit(std::uint64_t hash) { return std::uint64_t{1} << (hash >> 58); }
  bool is_word(Token token) const { return corpus_.vocabulary.kind(token.term) <= TermKind::number; }
  bool is_punctuation(Token token) const { return corpus_.vocabulary.kind(token.term) == TermKind::punctuation; }

  void add_probes(Index comment) {
    const std::span<const Token> tokens = corpus_.tokens[comment];
    for (Index position = 0; position + shingle_length <= tokens.size(); ++position) {
      if (!tokens[position].starts_sentence) continue;
      while (position + shingle_length < tokens.size() && is_punctuation(tokens[position])) ++position;
      if (tokens[position].source() > TokenSource::quoted) continue;
      std::uint64_t hash = 0;
      for (const Token token : tokens.subspan(position, shingle_length)) hash = roll_shingle_hash(hash, token);
      probes_.items.push_back({hash, position});
    }
    probes_.end_row();
  }

  void index_shingles(Index comment) {
    const std::span<const Token> tokens = corpus_.tokens[comment];
    std::uint64_t hash = 0;
    for (Index end = 1; end <= tokens.size(); ++end) {
      hash = roll_shingle_hash(hash, tokens[end - 1]);
      if (!(filter_[get_filter_word(hash)] & get_filter_bit(hash))) [[likely]]
        continue;
      if (end < shingle_length || !tokens[end - shingle_length].is_own()) continue;
      Index& last = last_occurrences_.try_emplace(hash, no_index).first->second;
      if (last != no_index && occurrences_[last].comment == comment) continue;
      const auto index = static_cast<Index>(occurrences_.size());
      occurrences_.push_back({comment, end - shingle_length, std::exchange(last, index)});
    }
  }

  /// Returns the end of the whole sentences from `tokens[begin]` that equal the start of `source`, or `begin`.
  Index find_copy_end(std::span<const Token> tokens, Index begin, std::span<const Token> source) const {
    Index end = begin;
    while (end < tokens.size() && end - begin < source.size() && tokens[end].term == source[end - begin].term &&
           tokens[end].source() == tokens[begin].source())
      ++end;
    // If the export removed line breaks, only the end of the source delimits the passage.
    const bool is_source_exhausted = end - begin == source.size();
    const auto is_boundary = [&](Index index) { return index == tokens.size() || tokens[index].starts_sentence; };
    while (!is_boundary(end) && is_punctuation(tokens[end])) ++end;
    if (!is_source_exhausted)
      while (end > begin && !is_boundary(end)) --end;
    return end;
  }

  /// Returns the longest passage at `probe`, or an empty one. Ties prefer the parent, then the earliest source.
  Passage find_passage(Index comment, const Probe& probe, bool is_opening) const {
    const auto entry = last_occurrences_.find(probe.hash);
    if (entry == last_occurrences_.end()) return {};
    const std::span<const Token> tokens = corpus_.tokens[comment];
    const Index parent = discussion_.parent[comment], author = discussion_.author[comment];
    Passage best{probe.position, probe.position + shingle_length};
    Index source_count = 0, index = entry->second;
    for (Index i = 0; i < max_compared_source_count && index != no_index; ++i, index = occurrences_[index].previous) {
      const Occurrence& source = occurrences_[index];
      const Index end = find_copy_end(tokens, probe.position, corpus_.tokens[source.comment].subspan(source.position));
      if (end < best.end) continue;
      source_count = end == best.end ? source_count + 1 : 1;
      if (source_count == 1 || best.source != parent) best = {probe.position, end, source.comment};
    }
    if (source_count == 0 || (author != no_index && author == discussion_.author[best.source])) return {};
    if (best.source == parent && is_opening) return best;
    if (have_equal_endings(tokens, corpus_.tokens[best.source])) return {};
    const auto copied = tokens.subspan(best.begin, best.end - best.begin);
    const auto count_tokens = [&](auto predicate) {
      return static_cast<Index>(std::ranges::count_if(copied, predicate));
    };
    const bool is_long = count_tokens([&](Token token) { return is_word(token); }) >= min_passage_word_count &&
                         count_tokens([&](Token token) { return corpus_.vocabulary.is_content(token.term); }) >=
                             min_passage_content_word_count;
    return is_long && (best.source == parent || source_count < min_slogan_source_count) ? best : Passage{};
  }

  /// Returns whether an own word follows the first passage outside the others. A signature or a footer has none.
  bool has_answer(std::span<const Token> tokens) const {
    for (std::size_t i = 0; i < passages_.size(); ++i) {
      const std::size_t gap_end = i + 1 < passages_.size() ? passages_[i + 1].begin : tokens.size();
      if (std::ranges::any_of(tokens.first(gap_end).subspan(passages_[i].end),
                              [&](Token token) { return token.is_own() && is_word(token); }))
        return true;
    }
    return false;
  }

  void mark_passages(Index comment, std::vector<Link>& links) {
    const auto tokens =
        std::span(corpus_.tokens.items).subspan(corpus_.tokens.offsets[comment], corpus_.tokens[comment].size());
    if (!has_answer(tokens)) return;
    for (auto [begin, end, source] : passages_) {
      while (!tokens[begin].starts_sentence) --begin;
      for (Token& token : tokens.subspan(begin, end - begin))
        token.source_bits = static_cast<unsigned>(TokenSource::quoted);
      if (end < tokens.size()) tokens[end].starts_sentence = true;
      if (source != discussion_.parent[comment]) links.push_back({comment, source, 1, LinkKind::quotation, true});
    }
  }

  const Discussion& discussion_;
  Corpus& corpus_;
  JaggedArray<Probe> probes_;  ///< By position in the thread.
  std::vector<std::uint64_t> filter_;
  HashMap<std::uint64_t, Index> last_occurrences_;
  std::vector<Occurrence> occurrences_;
  std::vector<Passage> passages_;
};

}  // namespace

Task<std::vector<Link>> mark_unmarked_quotations(const Discussion& discussion, Corpus& corpus) {
  const JaggedArray<Index> threads = group_by(discussion.thread, discussion.thread_count());
  QuotationMarker marker(discussion, corpus);
  std::vector<Link> links;
  Index processed_count = 0;
  for (Index thread = 0; thread < threads.size(); ++thread) {
    if (threads[thread].size() < 2) continue;
    marker.begin_thread(threads[thread]);
    for (Index row = 0; row < threads[thread].size(); ++row) {
      marker.process_comment(threads[thread][row], row, links);
      if (++processed_count % 8192 == 0) co_await Progress{"tokens", 1};
    }
  }
  co_return links;
}

}  // namespace bellwether
