#include "sentiment/ngrams.hpp"

#include <cmath>

#include "ml/linear_svm.hpp"
#include "sentiment/post_features.hpp"
#include "support/utf8.hpp"

namespace bellwether {
namespace {

constexpr Index max_ngram_count = 40'000;
constexpr Index min_character_ngram_length = 3, max_character_ngram_length = 5, max_split_word_bytes = 60;
constexpr float forwarded_ngram_value = 0.5;
constexpr Index ngram_comments_per_step = 512;
/// Converts SVM margins to approximately calibrated logits.
constexpr float margin_to_logit_scale = 2.5;
/// The sentinel before a comment's first word and after its last.
constexpr FeatureKey boundary_key = 1;

FeatureKey to_word_key(FeatureKey key) { return key & ~FeatureKey{1}; }
FeatureKey to_character_key(FeatureKey key) { return key | 1; }
FeatureKey combine_keys(FeatureKey first, FeatureKey second) {
  const FeatureKey mixed = (first * 0x9e3779b1 + second) * 0x85ebca6b;
  return mixed ^ (mixed >> 15);
}

/// Returns the reciprocal L2 norms of a comment's scaled word n-grams and of its scaled character n-grams.
std::array<float, 2> compute_inverse_norms(const SentimentModel& model, std::span<const SparseEntry> ngrams) {
  std::array<float, 2> squared_norms{1e-12F, 1e-12F};
  for (const auto [column, value] : ngrams) {
    const float scaled = value * model.key_values[column][0];
    squared_norms[model.keys[column] & 1] += scaled * scaled;
  }
  return {1 / std::sqrt(squared_norms[0]), 1 / std::sqrt(squared_norms[1])};
}

/// Selects the keys of `model` and their scales. Returns each dataset column's index in `model.keys`, or `no_index`.
std::vector<Index> select_ngrams(const NgramDataset& dataset, const Labels& labels, std::span<const Index> rows,
                                 SentimentModel& model) {
  FeatureMatrix counts(dataset.keys.size(), labels.class_count);
  std::vector<double> totals(labels.class_count, 1);
  for (const Index row : rows) {
    for (const SparseEntry entry : dataset.ngrams[row]) ++counts[entry.column][labels.values[row]];
    totals[labels.values[row]] += dataset.ngrams[row].size();
  }
  const double total = std::accumulate(totals.begin(), totals.end(), 0.0);
  struct NgramCandidate {
    Index column;
    float scale, importance;
  };
  std::vector<NgramCandidate> ngrams;
  for (Index column = 0; column < counts.row_count(); ++column) {
    double count = 0, min_rate = HUGE_VAL, max_rate = 0;
    for (Index k = 0; k < labels.class_count; ++k) {
      const double rate = counts[column][k] * total / totals[k] + labels.class_count;
      count += counts[column][k], min_rate = std::min(min_rate, rate), max_rate = std::max(max_rate, rate);
    }
    if (count < 2) continue;
    const double scale = std::log(max_rate / min_rate) + 0.1;
    ngrams.push_back({column, static_cast<float>(scale), static_cast<float>(count * scale * scale)});
  }
  if (ngrams.size() > max_ngram_count) {
    std::ranges::stable_sort(ngrams, std::greater(), &NgramCandidate::importance);
    ngrams.resize(max_ngram_count);
  }
  std::vector<Index> key_index_by_column(counts.row_count(), no_index);
  model.key_values = FeatureMatrix(ngrams.size(), 1 + labels.class_count);
  for (Index key_index = 0; key_index < ngrams.size(); ++key_index) {
    key_index_by_column[ngrams[key_index].column] = key_index;
    model.keys.push_back(dataset.keys[ngrams[key_index].column]);
    model.key_values[key_index][0] = ngrams[key_index].scale;
  }
  return key_index_by_column;
}

/// Appends to `examples` one row: the selected n-grams, the lexicon features, and a constant for the bias.
[[gnu::noinline]] void append_training_row(const NgramDataset& dataset, Index row,
                                           std::span<const Index> key_index_by_column, const SentimentModel& model,
                                           SparseMatrix& examples) {
  for (const auto [column, value] : dataset.ngrams[row])
    if (key_index_by_column[column] != no_index) examples.items.push_back({key_index_by_column[column], value});
  const std::span<SparseEntry> ngrams = std::span(examples.items).subspan(examples.offsets.back());
  const auto inverse_norms = compute_inverse_norms(model, ngrams);
  for (auto& [column, value] : ngrams) value *= model.key_values[column][0] * inverse_norms[model.keys[column] & 1];
  auto column = static_cast<Index>(model.keys.size());
  for (const float value : dataset.lexicon_features[row]) examples.items.push_back({column++, value});
  examples.items.push_back({column, 1});
  examples.end_row();
}

}  // namespace

NgramExtractor::NgramExtractor(const Corpus& corpus) : corpus_(corpus), terms_(corpus.vocabulary.size()) {}

NgramExtractor::NgramExtractor(const Corpus& corpus, std::span<const FeatureKey> known_keys) : NgramExtractor(corpus) {
  column_by_key_.reserve(known_keys.size());
  for (Index key_index = 0; key_index < known_keys.size(); ++key_index)
    column_by_key_.emplace(known_keys[key_index], key_index);
  column_generations_.resize(known_keys.size());
  can_add_columns_ = false;
}

Index NgramExtractor::find_or_add_column(FeatureKey key) {
  if (const auto found = column_by_key_.find(key); found != column_by_key_.end()) return found->second;
  if (!can_add_columns_) return no_index;
  keys_.push_back(key);
  column_generations_.push_back(0);
  return column_by_key_[key] = static_cast<Index>(keys_.size() - 1);
}

void NgramExtractor::split_term(CachedTerm& term, std::string_view text, TermKind kind) {
  const auto cache_ngram = [&](FeatureKey key) {
    if (const Index column = find_or_add_column(key); column != no_index) term_columns_.push_back(column);
  };
  // The target of a mention or URL carries no sentiment, so each kind shares one key.
  term.key = hash_fnv1a(kind == TermKind::mention ? "@" : kind == TermKind::url ? "http" : text);
  cache_ngram(to_word_key(term.key));
  if (kind == TermKind::mention || kind == TermKind::url || text.size() > max_split_word_bytes) return;

  const std::string padded = " " + std::string(text) + " ";
  std::vector<std::size_t> character_offsets;
  for (std::size_t i = 0; i <= padded.size(); ++i)
    if (!is_utf8_continuation(padded[i])) character_offsets.push_back(i);
  const auto hash_characters = [&](std::size_t first, std::size_t length) {
    return hash_fnv1a(std::string_view(padded).substr(character_offsets[first],
                                                      character_offsets[first + length] - character_offsets[first]));
  };
  const std::size_t size = character_offsets.size() - 1;
  if (kind == TermKind::han) {
    for (std::size_t i = 1; i + 1 < size; ++i) {
      const FeatureKey character = hash_characters(i, 1);
      cache_ngram(to_character_key(character));
      if (term.last_character) cache_ngram(to_character_key(combine_keys(term.last_character, character)));
      term.last_character = character;
    }
    term.first_character = hash_characters(1, 1);
  } else if (kind == TermKind::word || kind == TermKind::hashtag) {
    for (std::size_t length = min_character_ngram_length; length <= max_character_ngram_length; ++length)
      for (std::size_t i = 0; i + length <= size; ++i) cache_ngram(to_character_key(hash_characters(i, length)));
  } else {
    cache_ngram(to_character_key(term.key));
  }
}

NgramExtractor::CachedTerm& NgramExtractor::get_cached_term(Index index) {
  CachedTerm& term = terms_[index];
  if (term.begin == no_index) {
    term.begin = static_cast<Index>(term_columns_.size());
    split_term(term, corpus_.vocabulary.text(index), corpus_.vocabulary.kind(index));
    term.end = static_cast<Index>(term_columns_.size());
  }
  return term;
}

void NgramExtractor::append_columns(std::span<const Index> columns, float value) {
  if (row_.size() < row_size_ + columns.size()) row_.resize(2 * (row_size_ + columns.size()));
  // Branchless, because whether an n-gram is new to the comment is unpredictable.
  SparseEntry* next = row_.data() + row_size_;
  const Index generation = generation_;
  for (const Index column : columns) {
    *next = {column, value};
    next += std::exchange(column_generations_[column], generation) != generation;
  }
  row_size_ = next - row_.data();
}

void NgramExtractor::append_key(FeatureKey key, float value) {
  if (const Index column = find_or_add_column(key); column != no_index) append_columns({&column, 1}, value);
}

std::span<const SparseEntry> NgramExtractor::extract_ngrams(Index comment) {
  row_size_ = 0;
  ++generation_;
  for (const TokenSource source : {TokenSource::own, TokenSource::forwarded}) {
    const float value = source == TokenSource::own || corpus_.is_bare_repost[comment] ? 1 : forwarded_ngram_value;
    FeatureKey previous_key = boundary_key, last_character = 0;
    for (const Token token : corpus_.tokens[comment]) {
      if (token.source() != source) continue;
      CachedTerm& term = get_cached_term(token.term);
      if (std::exchange(term.last_generation, generation_) != generation_)
        append_columns(std::span(term_columns_).subspan(term.begin, term.end - term.begin), value);
      append_key(to_word_key(combine_keys(previous_key, term.key)), value);
      if (last_character && term.first_character)
        append_key(to_character_key(combine_keys(last_character, term.first_character)), value);
      previous_key = term.key, last_character = term.last_character;
    }
    if (previous_key != boundary_key) append_key(to_word_key(combine_keys(previous_key, boundary_key)), value);
  }
  return {row_.data(), row_size_};
}

Task<NgramDataset> build_ngram_dataset(ScoredCorpus texts, std::span<const Index> comments) {
  NgramExtractor extractor(texts.corpus);
  NgramDataset dataset{.lexicon_features = FeatureMatrix(comments.size(), lexicon_feature_count)};
  for (Index i = 0; i < comments.size(); ++i) {
    const std::span<const SparseEntry> ngrams = extractor.extract_ngrams(comments[i]);
    dataset.ngrams.items.insert(dataset.ngrams.items.end(), ngrams.begin(), ngrams.end());
    dataset.ngrams.end_row();
    std::ranges::copy(extract_lexicon_features(texts, comments[i]), dataset.lexicon_features[i].begin());
    if (i % ngram_comments_per_step == 0) co_await Progress{};
  }
  dataset.keys = extractor.keys();
  dataset.ngrams.column_count = static_cast<Index>(dataset.keys.size());
  co_return dataset;
}

Task<SentimentModel> fit_ngram_model(const NgramDataset& dataset, const Labels& labels, std::span<const Index> rows) {
  SentimentModel model{.method = SentimentMethod::ngrams};
  const std::vector<Index> key_index_by_column = select_ngrams(dataset, labels, rows, model);
  const auto ngram_count = static_cast<Index>(model.keys.size());
  SparseMatrix examples;
  examples.column_count = ngram_count + lexicon_feature_count + 1;
  for (Index i = 0; i < rows.size(); ++i) {
    append_training_row(dataset, rows[i], key_index_by_column, model, examples);
    if (i % ngram_comments_per_step == 0) co_await Progress{};
  }
  // The loss is a sum over the examples, so the optimal cost decreases as their number grows.
  const double cost = std::min(0.3, 0.12 * std::pow(6000.0 / rows.size(), 0.3));
  const Labels train_labels = select_rows(labels, rows);
  FeatureMatrix weights = co_await fit_linear_svm(examples, train_labels, {.cost = cost});
  for (float& weight : weights.values) weight *= margin_to_logit_scale;

  for (Index key_index = 0; key_index < ngram_count; ++key_index)
    std::ranges::copy(weights[key_index], model.key_values[key_index].begin() + 1);
  DenseLayer layer{FeatureMatrix(lexicon_feature_count, labels.class_count), {}};
  for (Index i = 0; i < lexicon_feature_count; ++i)
    std::ranges::copy(weights[ngram_count + i], layer.weights[i].begin());
  layer.bias.assign(weights.values.end() - labels.class_count, weights.values.end());
  model.network.layers = {std::move(layer)};
  co_return model;
}

void predict_from_ngrams(const SentimentModel& model, std::span<const float> lexicon_features,
                         std::span<const SparseEntry> ngrams, std::span<float> scores) {
  std::vector<double> logits = model.network.compute_logits(lexicon_features);
  // Word and character n-grams are summed in one pass and normalized afterwards. SIMD lane 0 holds the squared norm.
  std::array<ClassVector, 2> sums{};
  const bool has_three_classes = logits.size() == 3;
  for (const auto [column, value] : ngrams) {
    const std::span<const float> row = model.key_values[column];
    const float scaled = value * row[0];
    sums[model.keys[column] & 1] += scaled * ClassVector{scaled, row[1], row[2], has_three_classes ? row[3] : 0};
  }
  for (const ClassVector& sum : sums)
    for (Index k = 0; k < logits.size(); ++k) logits[k] += sum[k + 1] / std::sqrt(sum[0] + 1e-12F);
  apply_softmax(logits);
  std::ranges::copy(logits, scores.begin());
}

}  // namespace bellwether
