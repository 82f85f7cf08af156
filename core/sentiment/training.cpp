#include "sentiment/training.hpp"

#include <chrono>
#include <magic_enum/magic_enum.hpp>

#include "ml/cross_validation.hpp"
#include "ml/logistic_regression.hpp"
#include "sentiment/ngrams.hpp"
#include "sentiment/post_features.hpp"
#include "support/error.hpp"
#include "support/random.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

constexpr Index cross_validation_fold_count = 5;
/// A model with about a dozen inputs does not improve with more training rows.
constexpr std::size_t max_small_model_row_count = 6000;
constexpr Index bag_of_words_size = 2000;

using RowIndices = std::span<const Index>;

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// A method to cross-validate, with the features of the examples already extracted.
struct CandidateMethod {
  std::string_view name;
  std::function<Task<SentimentModel>(RowIndices)> fit;
  double feature_seconds = 0;
  FoldScorer scorer;  ///< Used instead of `fit` for a method that is only evaluated.
};

/// Builds stratified folds in which duplicate texts share a fold, so that no text leaks from training into testing.
std::vector<Fold> make_grouped_folds(const Corpus& corpus, const SentimentExamples& examples) {
  HashMap<std::uint64_t, Index> group_index_by_hash;
  std::vector<Index> row_groups;
  Labels groups{{}, examples.labels.class_count};
  for (Index row = 0; row < examples.comments.size(); ++row) {
    std::uint64_t hash = 0;
    for (const Token token : corpus.tokens[examples.comments[row]]) hash = (hash + token.term + 1) * 0x9e3779b97f4a7c15;
    const auto [found, is_new] = group_index_by_hash.emplace(hash, groups.size());
    if (is_new) groups.values.push_back(examples.labels.values[row]);
    row_groups.push_back(found->second);
  }
  if (groups.size() < cross_validation_fold_count)
    throw InputError(ErrorCode::too_few_texts,
                     "Training needs at least " + std::to_string(cross_validation_fold_count) +
                         " distinct labelled texts; received " + std::to_string(groups.size()) + ".");
  const JaggedArray<Index> members = group_by(row_groups, groups.size());
  std::vector<Fold> folds = make_stratified_folds(groups, cross_validation_fold_count);
  for (Fold& fold : folds)
    for (std::vector<Index>* const split : {&fold.train_rows, &fold.test_rows})
      for (const Index group : std::exchange(*split, {}))
        split->insert(split->end(), members[group].begin(), members[group].end());
  return folds;
}

/// Fits `model.network` on low-dimensional `inputs`: an MLP if `has_hidden_layer`, else a logistic regression.
Task<SentimentModel> fit_small_model(SentimentModel model, const FeatureMatrix& inputs, const Labels& labels,
                                     RowIndices rows, bool has_hidden_layer) {
  std::vector<Index> sample(rows.begin(), rows.end());
  Random(1).shuffle(sample);
  sample.resize(std::min(sample.size(), max_small_model_row_count));
  const FeatureMatrix train_features = select_rows(inputs, sample);
  const Standardizer standardizer = fit_standardizer(train_features);
  const SparseMatrix sparse_features = to_sparse(standardizer.transform_matrix(train_features));
  const Labels train_labels = select_rows(labels, sample);
  if (has_hidden_layer) {
    model.network = co_await fit_mlp(sparse_features, train_labels);
  } else {
    const LogisticModel logistic = co_await fit_logistic_regression(sparse_features, train_labels);
    model.network.layers = {{logistic.weights, logistic.bias}};
  }
  model.network.layers.front().fold_standardizer(standardizer);
  co_return model;
}

Task<SentimentModel> fit_lexicon_method(const SentimentExamples& examples, RowIndices rows) {
  SentimentModel model{.classes = examples.classes};
  const std::vector<Index> counts = select_rows(examples.labels, rows).count_by_class();
  std::swap(model.classes.front(), model.classes[std::ranges::max_element(counts) - counts.begin()]);
  co_return model;
}

Task<SentimentModel> fit_ngram_method(const NgramDataset& dataset, const SentimentExamples& examples, RowIndices rows) {
  SentimentModel model = co_await fit_ngram_model(dataset, examples.labels, rows);
  model.classes = examples.classes;
  co_return model;
}

CandidateMethod make_small_model_candidate(std::string_view name, SentimentModel model, FeatureMatrix inputs,
                                           const SentimentExamples& examples, double feature_seconds) {
  model.classes = examples.classes;
  return {name,
          [model = std::move(model), inputs = std::move(inputs), &examples](RowIndices rows) {
            return fit_small_model(model, inputs, examples.labels, rows, model.method == SentimentMethod::orientation);
          },
          feature_seconds};
}

CandidateMethod make_orientation_candidate(const Corpus& corpus, const SemanticOrientation& orientation,
                                           const SentimentExamples& examples, double feature_seconds) {
  SentimentModel model{.method = SentimentMethod::orientation, .key_values = orientation.scores};
  for (const Index term : orientation.terms) model.keys.push_back(hash_fnv1a(corpus.vocabulary.text(term)));
  return make_small_model_candidate(
      "orientation", std::move(model),
      average_term_vectors(corpus, examples.comments, orientation.row_by_term, orientation.scores), examples,
      feature_seconds);
}

Task<CandidateMethod> make_post_features_candidate(const LanguageData& language_data, ScoredCorpus texts,
                                                   const SentimentExamples& examples) {
  const Stopwatch feature_timer;
  SentimentModel model{.method = SentimentMethod::features};
  for (const WordListLine& line : parse_word_list(language_data.get_word_list("slang")))
    for (const std::string_view word : line.entries) model.keys.push_back(hash_fnv1a(word));
  const std::vector<Index> slang_index_by_term = map_terms_to_keys(texts.corpus.vocabulary, model.keys);
  FeatureMatrix inputs(examples.comments.size(), post_feature_count);
  for (Index row = 0; row < inputs.row_count(); ++row) {
    std::ranges::copy(extract_post_features(texts, examples.comments[row], slang_index_by_term), inputs[row].begin());
    if (row % 1024 == 0) co_await Progress{};
  }
  co_return make_small_model_candidate("features", std::move(model), std::move(inputs), examples,
                                       feature_timer.seconds());
}

/// Scores `fold` through the inference path of a saved model, with columns reordered to match `examples.classes`.
Task<FeatureMatrix> score_candidate_fold(const CandidateMethod& candidate, ScoredCorpus texts,
                                         const SentimentExamples& examples, const Fold& fold) {
  const SentimentModel model = co_await candidate.fit(fold.train_rows);
  const std::vector<Index> test_comments = select_rows(examples.comments, fold.test_rows);
  const FeatureMatrix predictions = co_await predict_sentiment(model, texts, test_comments);
  FeatureMatrix scores(predictions.row_count(), predictions.column_count);
  for (Index k = 0; k < model.classes.size(); ++k) {
    const auto class_index = std::ranges::find(examples.classes, model.classes[k]) - examples.classes.begin();
    for (Index row = 0; row < predictions.row_count(); ++row) scores[row][class_index] = predictions[row][k];
  }
  co_return scores;
}

Task<std::vector<CrossValidationResult>> cross_validate_candidates(std::span<const CandidateMethod> candidates,
                                                                   ScoredCorpus texts,
                                                                   const SentimentExamples& examples) {
  const std::vector<Fold> folds = make_grouped_folds(texts.corpus, examples);
  std::vector<CrossValidationResult> results;
  for (const CandidateMethod& candidate : candidates) {
    co_await Progress{"training", static_cast<double>(results.size()) / (candidates.size() + 1)};
    const Stopwatch training_timer;
    const FoldScorer model_scorer = [&](const Fold& fold) {
      return score_candidate_fold(candidate, texts, examples, fold);
    };
    const FeatureMatrix scores =
        co_await cross_validate(candidate.fit ? model_scorer : candidate.scorer, examples.labels, folds);
    results.push_back({candidate.name,
                       ConfusionMatrix(examples.labels.class_count, examples.labels.values, argmax_rows(scores)),
                       candidate.feature_seconds + training_timer.seconds() / folds.size()});
  }
  co_return results;
}

Task<FeatureMatrix> score_single_measure(FeatureMatrix measure_scores, const Labels& labels, const Fold& fold) {
  const SentimentModel model = co_await fit_small_model({}, measure_scores, labels, fold.train_rows, false);
  const FeatureMatrix test_features = select_rows(measure_scores, fold.test_rows);
  co_return co_await predict_rows(model.network, test_features, labels.class_count);
}

/// Returns a binary row per example that marks which of the most frequent terms it contains.
SparseMatrix build_bags_of_words(const Corpus& corpus, const SemanticOrientation& orientation,
                                 const SentimentExamples& examples) {
  SparseMatrix bags;
  bags.column_count = std::min<Index>(bag_of_words_size, orientation.terms.size());
  std::vector<Index> last_comment(bags.column_count, no_index);
  for (const Index comment : examples.comments) {
    for (const Token token : corpus.tokens[comment])
      if (const Index column = orientation.row_by_term[token.term];
          column < bags.column_count && token.is_own() && std::exchange(last_comment[column], comment) != comment)
        bags.items.push_back({column, 1});
    bags.end_row();
  }
  return bags;
}

Task<FeatureMatrix> score_bag_of_words_mlp(const SparseMatrix& bags, const Labels& labels, const Fold& fold) {
  const SparseMatrix train_features = select_rows(bags, fold.train_rows);
  const Labels train_labels = select_rows(labels, fold.train_rows);
  const Mlp network = co_await fit_mlp(train_features, train_labels, {.l2_penalty = 10});
  FeatureMatrix scores(fold.test_rows.size(), labels.class_count);
  for (Index i = 0; i < fold.test_rows.size(); ++i) {
    std::vector<float> row(bags.column_count);
    for (const auto [column, value] : bags[fold.test_rows[i]]) row[column] = value;
    network.predict(row, scores[i]);
  }
  co_return scores;
}

/// Returns the result with the highest macro-F1. A tie goes to the lexicon, and otherwise to the later method, which
/// uses more features.
std::vector<CrossValidationResult>::iterator find_best_result(std::vector<CrossValidationResult>& results) {
  const auto get_macro_f1 = [](const CrossValidationResult& result) { return result.confusion.macro_f1(); };
  const auto best = std::ranges::max_element(results.rbegin(), results.rend(), {}, get_macro_f1);
  return get_macro_f1(*best) > get_macro_f1(results.front()) ? std::prev(best.base()) : results.begin();
}

InputError make_no_seeds_error() {
  return {ErrorCode::no_seeds,
          "Method \"orientation\" needs both positive and negative words of the word lists to occur in the texts."};
}

}  // namespace

SentimentExamples::SentimentExamples(std::vector<Index> labelled_comments, std::span<const Sentiment> sentiments)
    : comments(std::move(labelled_comments)) {
  for (const Sentiment sentiment : {Sentiment::positive, Sentiment::neutral, Sentiment::negative})
    if (std::ranges::find(sentiments, sentiment) != sentiments.end()) classes.push_back(sentiment);
  labels.class_count = static_cast<Index>(classes.size());
  for (const Sentiment sentiment : sentiments)
    labels.values.push_back(static_cast<Index>(std::ranges::find(classes, sentiment) - classes.begin()));
}

bool SentimentExamples::is_sufficient() const {
  return comments.size() >= min_sentiment_label_count && classes.size() > 1 &&
         std::ranges::min(labels.count_by_class()) >= min_labels_per_sentiment;
}

void SentimentExamples::require_sufficient() const {
  if (is_sufficient()) return;
  const std::string count = std::to_string(comments.size()), min_count = std::to_string(min_sentiment_label_count);
  if (comments.size() < min_sentiment_label_count)
    throw InputError(ErrorCode::too_few_labels,
                     "Training needs at least " + min_count + " labelled texts; received " + count + ".",
                     {{"count", count}, {"least", min_count}});
  if (classes.size() == 1)
    throw InputError(ErrorCode::one_class, "Training needs two or three sentiment classes; every label is \"" +
                                               std::string(magic_enum::enum_name(classes.front())) + "\".");
  const std::string min_class_size = std::to_string(min_labels_per_sentiment);
  throw InputError(ErrorCode::rare_class,
                   "Training needs at least " + min_class_size +
                       " texts of each sentiment class that is used; the smallest class has " +
                       std::to_string(std::ranges::min(labels.count_by_class())) + ".",
                   {{"least", min_class_size}});
}

Task<TrainingResult> train_sentiment_model(const LanguageData& language_data, ScoredCorpus texts,
                                           const SentimentExamples& examples,
                                           std::optional<SentimentMethod> requested_method) {
  examples.require_sufficient();
  std::vector<CandidateMethod> candidates{
      {"lexicon", [&](RowIndices rows) { return fit_lexicon_method(examples, rows); }}};
  const Stopwatch orientation_timer;
  const SemanticOrientation orientation = co_await compute_semantic_orientation(texts.corpus, texts.lexicon);
  if (!orientation.terms.empty())
    candidates.push_back(make_orientation_candidate(texts.corpus, orientation, examples, orientation_timer.seconds()));
  else if (requested_method == SentimentMethod::orientation)
    throw make_no_seeds_error();
  candidates.push_back(co_await make_post_features_candidate(language_data, texts, examples));
  const Stopwatch feature_timer;
  const NgramDataset dataset = co_await build_ngram_dataset(texts, examples.comments);
  candidates.push_back(
      {"ngrams", [&](RowIndices rows) { return fit_ngram_method(dataset, examples, rows); }, feature_timer.seconds()});

  TrainingResult training{co_await cross_validate_candidates(candidates, texts, examples)};
  const auto selected = requested_method ? std::ranges::find(training.results, magic_enum::enum_name(*requested_method),
                                                             &CrossValidationResult::method)
                                         : find_best_result(training.results);
  std::vector<Index> all_rows(examples.comments.size());
  std::iota(all_rows.begin(), all_rows.end(), 0);
  co_await Progress{"training", 0.9};
  training.model = co_await candidates[selected - training.results.begin()].fit(all_rows);
  co_return training;
}

Task<std::vector<CrossValidationResult>> compare_orientation_methods(ScoredCorpus texts,
                                                                     const SentimentExamples& examples) {
  examples.require_sufficient();
  const Stopwatch orientation_timer;
  const SemanticOrientation orientation = co_await compute_semantic_orientation(texts.corpus, texts.lexicon);
  if (orientation.terms.empty()) throw make_no_seeds_error();
  const double seconds = orientation_timer.seconds();
  const FeatureMatrix means =
      average_term_vectors(texts.corpus, examples.comments, orientation.row_by_term, orientation.scores);
  std::vector<CandidateMethod> candidates;
  for (Index k = 0; k < orientation_measure_count; ++k) {
    FeatureMatrix measure_scores(means.row_count(), 1);
    for (Index row = 0; row < means.row_count(); ++row) measure_scores[row][0] = means[row][k];
    candidates.push_back({magic_enum::enum_name(static_cast<OrientationMeasure>(k)),
                          {},
                          seconds,
                          [measure_scores, &examples](const Fold& fold) {
                            return score_single_measure(measure_scores, examples.labels, fold);
                          }});
  }
  candidates.push_back(make_orientation_candidate(texts.corpus, orientation, examples, seconds));
  const SparseMatrix bags = build_bags_of_words(texts.corpus, orientation, examples);
  candidates.push_back(
      {"words", {}, 0, [&](const Fold& fold) { return score_bag_of_words_mlp(bags, examples.labels, fold); }});
  co_return co_await cross_validate_candidates(candidates, texts, examples);
}

}  // namespace bellwether
