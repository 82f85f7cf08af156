// Requests that train sentiment models, select comments to label and suggest lexicon words.
#include <algorithm>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "api/serializers/metrics.hpp"
#include "api/session.hpp"
#include "sentiment/active_learning.hpp"
#include "sentiment/model_file.hpp"
#include "sentiment/word_suggestions.hpp"
#include "support/ascii.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

struct TrainCache {
  std::shared_ptr<const SentimentScores> lexicon_scores;
  std::shared_ptr<const std::vector<WordSuggestion>> word_suggestions;
  Index seed_count = 0;
};

/// A label of either a `comment` of the open discussion or a standalone `text`.
struct SentimentLabelParam {
  std::optional<Index> comment;
  std::optional<std::string> text;
  Sentiment sentiment;
};

struct TrainSentimentModelParams {
  std::vector<SentimentLabelParam> labels;
  std::optional<SentimentMethod> method;
};

struct CompareOrientationMethodsParams {
  std::vector<SentimentLabelParam> labels;
};

struct SelectCommentsToLabelParams {
  std::vector<SentimentLabelParam> labels;
  std::vector<Index> skipped;
  Index count;
};

struct GetCommentCardsParams {
  std::vector<Index> comments;
};

struct FindCommentsByTextParams {
  std::vector<std::string> texts;
};

namespace {

constexpr std::size_t max_context_comment_bytes = 400;

/// Labelled examples, with shared ownership of the corpus that they index.
struct TrainingSet {
  SentimentExamples examples;
  std::shared_ptr<const Corpus> corpus;
  std::shared_ptr<const Lexicon> lexicon;
  std::shared_ptr<const SentimentScores> lexicon_scores;

  ScoredCorpus get_scored_corpus() const { return {*corpus, *lexicon, *lexicon_scores}; }
};

/// Returns the scores that the lexicon gives, even if the analysis uses a model.
Task<std::shared_ptr<const SentimentScores>> get_lexicon_scores(Snapshot& snapshot) {
  const Analysis& analysis = *snapshot.analysis;
  if (!analysis.settings.model || analysis.settings.model->empty()) co_return analysis.sentiment_scores;
  TrainCache& cache = snapshot.train_cache.get();
  if (!cache.lexicon_scores)
    cache.lexicon_scores =
        std::make_shared<SentimentScores>(co_await score_sentiment(*analysis.corpus, *analysis.lexicon));
  co_return cache.lexicon_scores;
}

std::string format_label_path(std::size_t index, std::string_view member) {
  return "labels[" + std::to_string(index) + "]." + std::string(member);
}

/// Builds a training set on the open discussion. Every label must have a `comment`.
Task<TrainingSet> build_comment_training_set(Session& session, std::span<const SentimentLabelParam> labels) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  std::vector<Index> comments;
  std::vector<Sentiment> sentiments;
  for (const SentimentLabelParam& label : labels) {
    const std::string path = format_label_path(comments.size(), "comment");
    if (!label.comment) throw_invalid_param(path, "a comment index", nullptr);
    comments.push_back(check_index(path, *label.comment, analysis.discussion->size()));
    sentiments.push_back(label.sentiment);
  }
  const auto lexicon_scores = co_await get_lexicon_scores(*snapshot);
  co_return TrainingSet{{std::move(comments), sentiments}, analysis.corpus, analysis.lexicon, lexicon_scores};
}

/// Builds a training set on a new corpus. Every label must have a `text`.
Task<TrainingSet> build_text_training_set(const LanguageData& language_data,
                                          std::span<const SentimentLabelParam> labels) {
  std::vector<Index> comments;
  std::vector<Sentiment> sentiments;
  std::vector<std::string_view> texts;
  for (Index index = 0; index < labels.size(); ++index) {
    if (!labels[index].text) throw_invalid_param(format_label_path(index, "text"), "a string", nullptr);
    comments.push_back(index);
    sentiments.push_back(labels[index].sentiment);
    texts.push_back(*labels[index].text);
  }
  TrainingSet training_set{{std::move(comments), sentiments}};
  training_set.examples.require_sufficient();
  training_set.corpus = std::make_shared<Corpus>(co_await tokenize_texts(language_data, texts));
  training_set.lexicon = std::make_shared<Lexicon>(language_data, *training_set.corpus, std::span<const CustomWord>());
  training_set.lexicon_scores =
      std::make_shared<SentimentScores>(co_await score_sentiment(*training_set.corpus, *training_set.lexicon));
  co_return training_set;
}

/// The first of `labels` determines whether they refer to comments or to standalone texts.
Task<TrainingSet> build_training_set(Session& session, std::span<const SentimentLabelParam> labels) {
  return !labels.empty() && labels.front().comment ? build_comment_training_set(session, labels)
                                                   : build_text_training_set(session.language_data, labels);
}

Json serialize_cross_validation(const SentimentExamples& examples, std::span<const CrossValidationResult> results) {
  Json report{{"classes", Json::array()}, {"counts", examples.labels.count_by_class()}};
  for (const Sentiment sentiment : examples.classes) report["classes"].push_back(get_enum_name(sentiment));
  for (const auto& [method, confusion, seconds] : results) {
    report["trials"].push_back({{"method", method},
                                {"accuracy", confusion.accuracy()},
                                {"macroF1", confusion.macro_f1()},
                                {"confusion", serialize_confusion_matrix(confusion)},
                                {"seconds", seconds}});
  }
  return report;
}

Task<Json> handle_train_sentiment_model(Session& session, TrainSentimentModelParams params) {
  const TrainingSet training_set = co_await build_training_set(session, params.labels);
  const TrainingResult training = co_await train_sentiment_model(
      session.language_data, training_set.get_scored_corpus(), training_set.examples, params.method);
  Json result = serialize_cross_validation(training_set.examples, training.results);
  result["kept"] = get_enum_name(training.model.method);
  result["model"] = serialize_sentiment_model(training.model);
  co_return result;
}

Task<Json> handle_compare_orientation_methods(Session& session, CompareOrientationMethodsParams params) {
  const TrainingSet training_set = co_await build_training_set(session, params.labels);
  const std::vector<CrossValidationResult> results =
      co_await compare_orientation_methods(training_set.get_scored_corpus(), training_set.examples);
  co_return serialize_cross_validation(training_set.examples, results);
}

Task<Json> handle_suggest_words(Session& session) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  TrainCache& cache = snapshot->train_cache.get();
  if (!cache.word_suggestions) {
    const SemanticOrientation orientation = co_await compute_semantic_orientation(*analysis.corpus, *analysis.lexicon);
    cache.seed_count = orientation.positive_seed_count + orientation.negative_seed_count;
    cache.word_suggestions = std::make_shared<std::vector<WordSuggestion>>(
        co_await suggest_words(*analysis.corpus, *analysis.lexicon, *analysis.sentiment_scores, orientation));
  }
  Json words = Json::array();
  for (const WordSuggestion& suggestion : *cache.word_suggestions) {
    const std::string text = snapshot->presenter.get_term_text(suggestion.term);
    if (snapshot->presenter.is_term_hidden(suggestion.term) ||
        std::ranges::count(analysis.settings.words, text, &CustomWord::text))
      continue;
    Json& word = words.emplace_back(Json{{"text", text},
                                         {"key", hash_fnv1a(text)},
                                         {"weight", suggestion.weight},
                                         {"commentCount", suggestion.comment_count}});
    for (const OrientationMeasure measure : magic_enum::enum_values<OrientationMeasure>())
      word["zScores"][get_enum_name(measure)] = suggestion.z_scores[std::to_underlying(measure)];
    for (const Index comment : suggestion.example_comments)
      word["examples"].push_back(serialize_comment(*snapshot, comment, max_context_comment_bytes));
  }
  co_return Json{{"seedCount", cache.seed_count}, {"words", words}};
}

Task<Json> handle_select_comments_to_label(Session& session, SelectCommentsToLabelParams params) {
  const TrainingSet training_set = co_await build_comment_training_set(session, params.labels);
  co_return co_await select_comments_to_label(training_set.get_scored_corpus(), training_set.examples, params.skipped,
                                              params.count);
}

Task<Json> get_comment_cards(Session& session, GetCommentCardsParams params) {
  const auto snapshot = session.get_snapshot();
  const Discussion& discussion = *snapshot->analysis->discussion;
  check_indexes("comments", params.comments, discussion.size());
  Json cards = Json::array();
  for (const Index comment : params.comments)
    cards.push_back({{"comment", serialize_comment(*snapshot, comment, std::string::npos)},
                     {"thread", snapshot->presenter.get_thread_key(discussion.thread[comment])},
                     {"parent", serialize_comment(*snapshot, discussion.parent[comment], max_context_comment_bytes)}});
  co_return cards;
}

/// Texts are compared without white space, because spreadsheet programs alter it.
std::string remove_white_space(std::string_view text) {
  std::string stripped(text);
  std::erase_if(stripped, is_space_or_control);
  return stripped;
}

Task<Json> find_comments_by_text(Session& session, FindCommentsByTextParams params) {
  const auto snapshot = session.get_snapshot();
  const Discussion& discussion = *snapshot->analysis->discussion;
  HashMap<std::string, Index> first_comment_by_text;
  for (const std::string& text : params.texts) first_comment_by_text.emplace(remove_white_space(text), no_index);
  for (Index comment = discussion.size(); comment-- > 0;) {
    const auto found = first_comment_by_text.find(remove_white_space(discussion.text[comment]));
    if (found != first_comment_by_text.end()) found->second = comment;
    if (comment % 4096 == 0) co_await Progress{};
  }
  Json comments = Json::array();
  for (const std::string& text : params.texts)
    comments.push_back(serialize_index(first_comment_by_text[remove_white_space(text)]));
  co_return comments;
}

}  // namespace

Routes get_train_routes() {
  return {make_route<handle_train_sentiment_model>("trainSentimentModel"),
          make_route<handle_compare_orientation_methods>("compareOrientationMethods"),
          make_route<handle_suggest_words>("suggestWords"),
          make_route<handle_select_comments_to_label>("selectCommentsToLabel"),
          make_route<get_comment_cards>("getCommentCards"),
          make_route<find_comments_by_text>("findCommentsByText")};
}

}  // namespace bellwether
