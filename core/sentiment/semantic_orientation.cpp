#include "sentiment/semantic_orientation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ml/truncated_svd.hpp"
#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr Index max_orientation_comment_count = 40'000, max_orientation_term_count = 12'000, min_document_frequency = 3;
constexpr Index max_seeds_per_polarity = 150;
constexpr float min_seed_weight = 1.5;
constexpr Index window_radius = 10;
constexpr Index lsa_rank = 48;
constexpr Index orientation_comments_per_step = 1024, orientation_terms_per_step = 512;

struct SeedWord {
  Index row;
  float coefficient;  ///< ±1 divided by the number of seeds of the same polarity.
};

/// The occurrence counts of each term, and of each pair of a term and a seed.
struct CooccurrenceCounts {
  std::vector<float> term_counts;
  FeatureMatrix joint_counts;
  double independence_factor = 0;  ///< The expected joint count of independent terms over their counts' product.

  CooccurrenceCounts(Index term_count, Index seed_count)
      : term_counts(term_count), joint_counts(term_count, seed_count) {}

  float compute_pmi(Index row, std::span<const SeedWord> seeds) const {
    float sum = 0;
    for (Index seed = 0; seed < seeds.size(); ++seed) {
      const auto expected = static_cast<float>(independence_factor * term_counts[row] * term_counts[seeds[seed].row]);
      sum += seeds[seed].coefficient * std::log2((joint_counts[row][seed] + 0.5F) / (expected + 0.5F));
    }
    return sum;
  }

  float compute_association(Index row, std::span<const SeedWord> seeds) const {
    float sum = 0;
    for (Index seed = 0; seed < seeds.size(); ++seed)
      sum += seeds[seed].coefficient * joint_counts[row][seed] /
             std::sqrt(term_counts[row] * term_counts[seeds[seed].row]);
    return sum;
  }
};

/// Sets `orientation.terms` and `orientation.row_by_term`, and returns each selected term's document frequency.
std::vector<Index> select_frequent_terms(const Corpus& corpus, const Lexicon& lexicon, std::span<const Index> comments,
                                         SemanticOrientation& orientation) {
  const Vocabulary& vocabulary = corpus.vocabulary;
  std::vector<Index> document_frequency(vocabulary.size()), last_comment(vocabulary.size(), no_index);
  for (const Index comment : comments)
    for (const Token token : corpus.tokens[comment])
      if (token.is_own() && std::exchange(last_comment[token.term], comment) != comment)
        ++document_frequency[token.term];
  for (Index term = 0; term < vocabulary.size(); ++term)
    if (document_frequency[term] >= min_document_frequency &&
        (vocabulary.is_content(term) || vocabulary.kind(term) == TermKind::emoji || lexicon.get_weight(term) != 0))
      orientation.terms.push_back(term);
  std::ranges::stable_sort(orientation.terms, std::greater(), [&](Index term) { return document_frequency[term]; });
  if (orientation.terms.size() > max_orientation_term_count) orientation.terms.resize(max_orientation_term_count);
  orientation.row_by_term.assign(vocabulary.size(), no_index);
  for (Index row = 0; row < orientation.terms.size(); ++row) orientation.row_by_term[orientation.terms[row]] = row;
  return select_rows(document_frequency, orientation.terms);
}

std::vector<SeedWord> select_seed_words(const Lexicon& lexicon, SemanticOrientation& orientation) {
  std::vector<SeedWord> seeds;
  for (Index row = 0; row < orientation.terms.size(); ++row) {
    const float weight = lexicon.get_weight(orientation.terms[row]);
    Index& count = weight > 0 ? orientation.positive_seed_count : orientation.negative_seed_count;
    if (std::abs(weight) >= min_seed_weight && count < max_seeds_per_polarity) seeds.push_back({row, weight}), ++count;
  }
  for (SeedWord& seed : seeds)
    seed.coefficient =
        seed.coefficient > 0 ? 1.0F / orientation.positive_seed_count : -1.0F / orientation.negative_seed_count;
  return seeds;
}

/// Accumulates the co-occurrence counts and the TF-IDF matrix, one comment at a time.
class CooccurrenceCounter {
 public:
  CooccurrenceCounter(const SemanticOrientation& orientation, std::span<const Index> document_frequency,
                      std::span<const SeedWord> seeds, Index comment_count)
      : comment_counts(document_frequency.size(), seeds.size()),
        window_counts(document_frequency.size(), seeds.size()),
        row_by_term_(orientation.row_by_term),
        seed_by_row_(document_frequency.size(), no_index) {
    for (Index seed = 0; seed < seeds.size(); ++seed) seed_by_row_[seeds[seed].row] = seed;
    for (const Index count : document_frequency)
      idf_.push_back(std::log(1 + static_cast<float>(comment_count) / count));
    comment_counts.independence_factor = 1.0 / comment_count;
    tf_idf.column_count = document_frequency.size();
  }

  [[gnu::noinline]] void add_comment(std::span<const Token> tokens) {
    rows_.clear();
    for (const Token token : tokens)
      if (token.is_own()) rows_.push_back(row_by_term_[token.term]);
    count_windows();
    std::erase(rows_, no_index);
    std::ranges::sort(rows_);
    rows_.erase(std::ranges::unique(rows_).begin(), rows_.end());
    float squared_norm = 0;
    for (const Index row : rows_) {
      ++comment_counts.term_counts[row];
      squared_norm += idf_[row] * idf_[row];
      if (seed_by_row_[row] != no_index)
        for (const Index other : rows_) ++comment_counts.joint_counts[other][seed_by_row_[row]];
    }
    for (const Index row : rows_) tf_idf.items.push_back({row, idf_[row] / std::sqrt(squared_norm)});
    tf_idf.end_row();
  }

  CooccurrenceCounts comment_counts, window_counts;
  SparseMatrix tf_idf;  ///< Rows are L2-normalized.

 private:
  void count_windows() {
    const auto size = static_cast<Index>(rows_.size());
    for (Index i = 0; i < size; ++i) {
      const Index first = i - std::min(i, window_radius), last = std::min(size, i + window_radius + 1);
      ++token_count_, pair_count_ += last - first;
      if (rows_[i] == no_index) continue;
      ++window_counts.term_counts[rows_[i]];
      if (seed_by_row_[rows_[i]] == no_index) continue;
      for (Index j = first; j < last; ++j)
        if (rows_[j] != no_index) ++window_counts.joint_counts[rows_[j]][seed_by_row_[rows_[i]]];
    }
    if (token_count_ > 0) window_counts.independence_factor = pair_count_ / (token_count_ * token_count_);
  }

  const std::vector<Index>& row_by_term_;
  std::vector<Index> seed_by_row_, rows_;
  std::vector<float> idf_;
  double token_count_ = 0, pair_count_ = 0;
};

/// Writes the `lsa` column of `scores`. For unit vectors, the mean cosine similarity to the seeds is one dot product.
void write_lsa_scores(FeatureMatrix vectors, std::span<const SeedWord> seeds, FeatureMatrix& scores) {
  for (Index row = 0; row < vectors.row_count(); ++row) {
    const std::span<float> vector = vectors[row];
    const float norm = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 1e-20F));
    for (float& value : vector) value /= norm;
  }
  std::vector<float> polarity_axis(vectors.column_count);
  for (const auto [row, coefficient] : seeds)
    for (Index k = 0; k < polarity_axis.size(); ++k) polarity_axis[k] += coefficient * vectors[row][k];
  for (Index row = 0; row < vectors.row_count(); ++row)
    scores[row][std::to_underlying(OrientationMeasure::lsa)] =
        std::inner_product(polarity_axis.begin(), polarity_axis.end(), vectors[row].begin(), 0.0F);
}

}  // namespace

std::vector<Index> sample_distinct_comments(const Corpus& corpus, Index max_count) {
  const Index stride = std::max<Index>(1, (corpus.tokens.size() + max_count - 1) / max_count);
  HashSet<std::uint64_t> seen;
  std::vector<Index> comments;
  for (Index comment = 0; comment < corpus.tokens.size(); comment += stride) {
    std::uint64_t hash = 0;
    for (const Token token : corpus.tokens[comment])
      if (token.is_own()) hash = (hash + token.term + 1) * 0x9e3779b97f4a7c15;
    if (hash != 0 && seen.insert(hash).second) comments.push_back(comment);
  }
  return comments;
}

Task<SemanticOrientation> compute_semantic_orientation(const Corpus& corpus, const Lexicon& lexicon) {
  const std::vector<Index> comments = sample_distinct_comments(corpus, max_orientation_comment_count);
  SemanticOrientation orientation;
  const std::vector<Index> document_frequency = select_frequent_terms(corpus, lexicon, comments, orientation);
  const std::vector<SeedWord> seeds = select_seed_words(lexicon, orientation);
  if (orientation.positive_seed_count == 0 || orientation.negative_seed_count == 0) co_return SemanticOrientation{};

  CooccurrenceCounter counter(orientation, document_frequency, seeds, comments.size());
  for (Index i = 0; i < comments.size(); ++i) {
    counter.add_comment(corpus.tokens[comments[i]]);
    if (i % orientation_comments_per_step == 0) co_await Progress{"orientation", 0.2 * i / comments.size()};
  }
  orientation.scores = FeatureMatrix(orientation.terms.size(), orientation_measure_count);
  for (Index row = 0; row < orientation.terms.size(); ++row) {
    using enum OrientationMeasure;
    const std::span<float> scores = orientation.scores[row];
    scores[std::to_underlying(association)] = counter.comment_counts.compute_association(row, seeds);
    scores[std::to_underlying(pmiAnd)] = counter.comment_counts.compute_pmi(row, seeds);
    scores[std::to_underlying(pmiNear)] = counter.window_counts.compute_pmi(row, seeds);
    if (row % orientation_terms_per_step == 0)
      co_await Progress{"orientation", 0.2 + 0.3 * row / orientation.terms.size()};
  }
  write_lsa_scores(co_await compute_truncated_svd(counter.tf_idf, lsa_rank, 3), seeds, orientation.scores);
  co_return orientation;
}

}  // namespace bellwether
