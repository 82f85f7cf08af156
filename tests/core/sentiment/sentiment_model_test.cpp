#include <gmock/gmock.h>

#include <magic_enum/magic_enum.hpp>
#include <map>

#include "packed_words.hpp"
#include "sentiment/active_learning.hpp"
#include "sentiment/model_file.hpp"
#include "sentiment/model_inference.hpp"
#include "sentiment/post_features.hpp"
#include "sentiment/word_suggestions.hpp"
#include "support/error.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

using enum Sentiment;

struct ScoredTexts {
  Corpus corpus;
  Lexicon lexicon;
  SentimentScores lexicon_scores;

  explicit ScoredTexts(const std::vector<std::string>& texts, const std::vector<CustomWord>& custom_words = {})
      : corpus(tokenize_texts(get_language_data(), std::vector<std::string_view>(texts.begin(), texts.end())).finish()),
        lexicon(get_language_data(), corpus, custom_words),
        lexicon_scores(score_sentiment(corpus, lexicon).finish()) {}

  operator ScoredCorpus() const { return {corpus, lexicon, lexicon_scores}; }
  std::vector<Sentiment> predict_labels(std::string_view contents) const {
    return apply_sentiment_model(contents, corpus, lexicon, lexicon_scores).finish().labels;
  }
};

/// Generates texts with a cue that determines the sentiment, followed by three random filler words.
struct SyntheticDataset {
  std::vector<std::string> texts;
  std::vector<Sentiment> sentiments;

  SyntheticDataset(Index count, const std::vector<std::pair<std::string, Sentiment>>& cues) {
    Random random(7);
    for (Index i = 0; i < count; ++i) {
      auto [text, sentiment] = cues[i % cues.size()];
      for (int word = 0; word < 3; ++word) text += " item" + std::string(2, char('a' + random.uniform_int(26)));
      texts.push_back(text), sentiments.push_back(sentiment);
    }
  }

  SentimentExamples make_examples() const {
    std::vector<Index> all(texts.size());
    std::iota(all.begin(), all.end(), 0);
    return {all, sentiments};
  }
  TrainingResult train_model(std::optional<SentimentMethod> method = {}) const {
    return train_sentiment_model(get_language_data(), ScoredTexts(texts), make_examples(), method).finish();
  }
};

template <class Call>
std::string get_error_code(Call call) try {
  call();
  return "";
} catch (const InputError& error) {
  return std::string(magic_enum::enum_name(error.code));
}

const SyntheticDataset separable_dataset(90, {{"wonderful", positive}, {"timetable", neutral}, {"horrible", negative}});

TEST(SentimentTraining, LearnsALanguageWithoutAWordList) {
  const TrainingResult training =
      SyntheticDataset(60, {{"отлично", positive}, {"расписание", neutral}, {"ужасно", negative}}).train_model();
  EXPECT_EQ(training.model.method, SentimentMethod::ngrams);
  EXPECT_NEAR(training.results.front().confusion.accuracy(), 1.0 / 3, 1e-9);
  EXPECT_GT(training.results.back().confusion.accuracy(), 0.95);
  // Unseen inflections share character n-grams with the training words.
  EXPECT_EQ(
      ScoredTexts({"ужасный фильм", "отличная идея", ""}).predict_labels(serialize_sentiment_model(training.model)),
      (std::vector{negative, positive, neutral}));
}

TEST(SentimentTraining, SelectsTheLexiconUnlessAnotherMethodScoresHigher) {
  const TrainingResult training = separable_dataset.train_model();
  EXPECT_EQ(training.results.size(), 4U);
  EXPECT_EQ(training.model.method, SentimentMethod::lexicon);
}

TEST(SentimentTraining, EveryMethodRoundTripsThroughAModelFile) {
  for (const SentimentMethod method :
       {SentimentMethod::lexicon, SentimentMethod::orientation, SentimentMethod::features, SentimentMethod::ngrams}) {
    const std::string contents = serialize_sentiment_model(separable_dataset.train_model(method).model);
    EXPECT_EQ(parse_sentiment_model(contents).method, method);
    EXPECT_EQ(serialize_sentiment_model(parse_sentiment_model(contents)), contents);
    EXPECT_EQ(ScoredTexts({"horrible itemaa itembb itemcc", "wonderful itemaa itembb itemcc"}).predict_labels(contents),
              (std::vector{negative, positive}));
  }
}

TEST(SentimentTraining, DuplicateTextsDoNotLeakAcrossFolds) {
  SyntheticDataset noise(200, {{"thing", positive}, {"thing", negative}});
  for (Index copy = 0; copy < 400; ++copy)
    noise.texts.push_back(noise.texts[copy]), noise.sentiments.push_back(noise.sentiments[copy]);
  EXPECT_LT(noise.train_model().results.back().confusion.accuracy(), 0.65);
}

TEST(SentimentTraining, RejectsInsufficientLabels) {
  EXPECT_EQ(get_error_code([] { SyntheticDataset(9, {{"a", positive}, {"b", negative}}).train_model(); }),
            "too_few_labels");
  EXPECT_EQ(get_error_code([] { SyntheticDataset(20, {{"a", positive}}).train_model(); }), "one_class");
  SyntheticDataset unlisted_dataset(20, {{"zorp", positive}, {"blick", negative}});
  EXPECT_EQ(get_error_code([&] { unlisted_dataset.train_model(SentimentMethod::orientation); }), "no_seeds");
  unlisted_dataset.sentiments[0] = neutral;
  EXPECT_EQ(get_error_code([&] { unlisted_dataset.train_model(); }), "rare_class");
}

TEST(ModelFile, RejectsTruncationAndCorruption) {
  const std::string contents =
      serialize_sentiment_model(separable_dataset.train_model(SentimentMethod::orientation).model);
  for (std::size_t offset = 24; offset + 1 < contents.size(); offset += 3) {
    std::string corrupted = contents;
    corrupted[offset] = corrupted[offset] == '7' ? '8' : '7';
    EXPECT_EQ(get_error_code([&] { parse_sentiment_model(corrupted); }), "bad_model") << offset;
    EXPECT_EQ(get_error_code([&] { parse_sentiment_model(contents.substr(0, offset)); }), "bad_model") << offset;
  }
  EXPECT_EQ(get_error_code([] { parse_sentiment_model("bellwether-tone-model 2"); }), "newer_model");
  EXPECT_EQ(get_error_code([] { parse_sentiment_model("text,label"); }), "bad_model");
}

TEST(PostFeatures, MatchAWorkedExample) {
  const ScoredTexts texts({"Zorp cats, @kim! Blick or zorp? lol"}, {{"zorp", 2}, {"blick", -3}, {"lol", 0}});
  const auto features =
      extract_post_features(texts, 0, map_terms_to_keys(texts.corpus.vocabulary, std::vector{hash_fnv1a("lol")}));
  const auto log = [](float value) { return std::log(value); };
  EXPECT_THAT(std::span(features).first(10),
              testing::Pointwise(testing::FloatNear(1e-5), {log(8), 23 / 7.0F, log(4), log(2), log(2), 2 / 7.0F,
                                                            1 / 7.0F, log(1.5), 1 / 7.0F, 1 / 7.0F}));
  EXPECT_GE(features[10], 2);
  EXPECT_GT(features[11], 0);
  EXPECT_NEAR(features[12], log((1 + features[10]) / (1 + features[11])), 1e-5);
}

TEST(SemanticOrientation, MatchesAWorkedExample) {
  const ScoredTexts texts(
      {"zorp mango aa", "zorp mango bb", "zorp mango cc", "zorp dd", "blick ee", "blick ff", "blick mango", "gg"},
      {{"zorp", 3}, {"blick", -3}});
  const SemanticOrientation orientation = compute_semantic_orientation(texts.corpus, texts.lexicon).finish();
  const auto mango = orientation.scores[orientation.row_by_term[texts.corpus.vocabulary.find("mango")]];
  EXPECT_NEAR(mango[0], 3 / std::sqrt(4 * 4) - 1 / std::sqrt(4 * 3), 1e-6);
  EXPECT_NEAR(mango[1], std::log2(3.5 / (4 * 4 / 8.0 + 0.5)) - std::log2(1.5 / (4 * 3 / 8.0 + 0.5)), 1e-6);
  // 18 tokens, and 3 · 9 + 4 · 4 + 1 pairs within a window.
  const double independence_factor = 44.0 / (18 * 18);
  EXPECT_NEAR(mango[2],
              std::log2(3.5 / (16 * independence_factor + 0.5)) - std::log2(1.5 / (12 * independence_factor + 0.5)),
              1e-6);
  EXPECT_GT(mango[3], 0);
}

TEST(WordSuggestions, AreUnlistedWordsThatCooccurWithPolarWords) {
  const ScoredTexts texts(
      SyntheticDataset(300, {{"wonderful zorp", positive}, {"timetable", neutral}, {"horrible blick", negative}})
          .texts);
  const SemanticOrientation orientation = compute_semantic_orientation(texts.corpus, texts.lexicon).finish();
  const auto words = suggest_words(texts.corpus, texts.lexicon, texts.lexicon_scores, orientation).finish();
  ASSERT_GE(words.size(), 2U);
  std::map<std::string_view, float> top_weights;
  for (const WordSuggestion& word : std::span(words).first(2))
    top_weights[texts.corpus.vocabulary.text(word.term)] = word.weight;
  EXPECT_EQ(top_weights, (std::map<std::string_view, float>{{"zorp", 2}, {"blick", -2}}));
}

TEST(ActiveLearning, SamplesEachSentimentAndThenUncertainComments) {
  SyntheticDataset dataset = separable_dataset;
  dataset.texts.push_back("quux frobnicates");
  const ScoredTexts texts(dataset.texts);
  const std::vector<Index> initial_batch = select_comments_to_label(texts, {{}, {}}, {}, 3).finish();
  EXPECT_EQ(select_rows(texts.lexicon_scores.labels, initial_batch), (std::vector{negative, neutral, positive}));

  const SentimentExamples examples =
      SyntheticDataset(30, {{"", positive}, {"", neutral}, {"", negative}}).make_examples();
  const std::vector<Index> next_batch = select_comments_to_label(texts, examples, std::vector<Index>{40}, 100).finish();
  EXPECT_EQ(next_batch.front(), 90U);
  EXPECT_EQ(next_batch.size(), 60U);
  EXPECT_THAT(next_batch, testing::Each(testing::AllOf(testing::Ge(30U), testing::Ne(40U))));
}

}  // namespace
}  // namespace bellwether
