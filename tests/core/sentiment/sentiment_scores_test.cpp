#include <gmock/gmock.h>

#include "sentiment/word_occurrences.hpp"
#include "text/corpus_fixture.hpp"

namespace bellwether {
namespace {

using TextList = std::vector<std::string>;
using testing::ElementsAre;
using enum Sentiment;

struct ScoringFixture {
  explicit ScoringFixture(const TextList& texts, const std::vector<CustomWord>& custom_words = {})
      : corpus(make_corpus(texts, get_word_texts(custom_words))),
        lexicon(get_language_data(), corpus, custom_words),
        sentiment(score_sentiment(corpus, lexicon).finish()) {}

  static TextList get_word_texts(const std::vector<CustomWord>& custom_words) {
    TextList texts;
    for (const CustomWord& word : custom_words) texts.push_back(word.text);
    return texts;
  }

  Corpus corpus;
  Lexicon lexicon;
  SentimentScores sentiment;
};

void expect_sentiments(const TextList& positives, const TextList& neutrals, const TextList& negatives,
                       const std::vector<CustomWord>& custom_words = {}) {
  TextList texts;
  std::vector<Sentiment> expected;
  for (const auto& [group, label] : {std::pair{positives, positive}, {neutrals, neutral}, {negatives, negative}}) {
    texts.insert(texts.end(), group.begin(), group.end());
    expected.resize(texts.size(), label);
  }
  const ScoringFixture fixture(texts, custom_words);
  for (Index i = 0; i < texts.size(); ++i)
    EXPECT_EQ(fixture.sentiment.labels[i], expected[i]) << texts[i] << " scores " << fixture.sentiment.scores[i];
}

TEST(SentimentScorer, ScoresUnmodifiedWordsAndEmoji) {
  expect_sentiments({"A lovely park.", "这家店很棒", "👍", "ok :)", "[赞]"},
                    {"The bus leaves at nine.", "明天上午开会", "", "..."},
                    {"What an awful queue.", "這個結果令人失望", "😡", "[怒]", "这个design真的terrible"});
}

TEST(SentimentScorer, NegationHasAScope) {
  expect_sentiments({"I didn't go, it was great anyway", "Not bad.", "I can't wait", "我没去，活动很精彩", "不得不佩服",
                     "这个也不错"},
                    {"It is not terrible.", "It is not on Monday.", "他不是老师"},
                    {"I don't think it is good", "It isnt very helpful", "It was never fun or useful", "我不是很满意",
                     "一点都不好玩"});
  expect_sentiments({"没有人不喜欢他", "我不是不喜欢"}, {}, {});
}

TEST(SentimentScorer, ContrastEmphasizesTheFollowingClause) {
  expect_sentiments({"It is ugly but wonderful", "Although it is ugly, it is good", "虽然有点贵，但是很好吃"}, {},
                    {"It is wonderful but ugly and slow", "It looks good. But it is ugly.", "环境不错，但是服务很差"});
}

TEST(SentimentScorer, QuestionsAndIrrealisAttenuateOrInvertPolarity) {
  expect_sentiments(
      {"难道这还不精彩吗"}, {"Is it useful?", "这家店好吃吗？"},
      {"这也叫优秀？", "难道这样很光荣吗", "How is that helpful?", "It was supposed to be fun", "Too sweet to enjoy"});
}

TEST(SentimentScorer, ResolvesContextDependentPolarity) {
  expect_sentiments({"I like it", "That was so kind", "She is so pretty.", "damn good", "and I like the end", "好"},
                    {"It looks like rain", "What kind of bus?", "It is pretty far", "Well, it is Monday", "好像要下雨"},
                    {"I don't like it", "Damn.", "pretty awful", "好难受"});
}

TEST(SentimentScorer, DerivesUnlistedFormsFromListedWords) {
  expect_sentiments({"greaaaat", "hahahahaha", "[赞R]", "漂漂亮亮"}, {"likely", "news"},
                    {"#fail", "it nauseatingly drags"});
}

TEST(SentimentScorer, DegreeAndEmphasisOrderTheScores) {
  for (const TextList& ascending : {TextList{"slightly good", "good", "very good", "extremely good", "extremely GOOD!"},
                                    TextList{"比较满意", "很满意", "极其满意"}})
    EXPECT_TRUE(std::ranges::is_sorted(ScoringFixture(ascending).sentiment.scores, std::less_equal{})) << ascending[0];
}

TEST(SentimentScorer, ScoresForwardedTextOnlyInABareRepost) {
  expect_sentiments({"> awful idea\nI love it", "//@甲:太棒了", "转发微博//@甲:太棒了"},
                    {"明天开会//@甲:太棒了", "回复@快乐:明天", "http://great.org/best @lovely",
                     "He wrote \"this is a great plan\" there"},
                    {"垃圾//@甲:太棒了，非常喜欢"});
}

TEST(SentimentScorer, UsesOnlyEmojiAndCustomWordsWithoutAWordList) {
  expect_sentiments({"Das ist der Plan 😍", "Das ist sehr gut"}, {"Die Sonne war hell und das Bad ist leer"}, {},
                    {{"gut", 2}});
}

TEST(SentimentScorer, CustomWordsAddOverrideAndDisableEntries) {
  const std::vector<CustomWord> custom_words = {{"Sick", 3},      {"great", 0}, {"on brand", -2},
                                                {"遙遙領先", -3}, {"好看", -2}, {"😀", -3}};
  expect_sentiments({"That is sick", "siiiick"}, {"great", "great job"},
                    {"not sick", "So on-brand", "真是遥遥领先啊", "太好看", "😀"}, custom_words);
}

TEST(SentimentScorer, PaperRuleCountsWordsAndInvertsNegatedSentences) {
  const ScoringFixture fixture({"Superb, slow, ugly.", "It is good, I did not go.", "Never not pleasant.",
                                "It is not ugly. Nice.", "Good. Bad."});
  EXPECT_THAT(fixture.sentiment.paper_labels, ElementsAre(negative, negative, positive, positive, neutral));
}

TEST(SentimentScorer, ACueCoversItsModifiers) {
  const ScoringFixture fixture({"The food was not very tasty, but really lovely staff"});
  TextList cues;
  for (const Cue& cue : explain_sentiment(fixture.corpus, fixture.lexicon, 0))
    cues.push_back(join_terms(fixture.corpus, fixture.corpus.tokens[0].subspan(cue.first_token, cue.token_count)) +
                   (cue.value > 0 ? " +" : " -"));
  EXPECT_THAT(cues, ElementsAre("not very tasty -", "really lovely +"));
}

TEST(SentimentScorer, CuesSumToTheScoreIndependentlyOfOtherComments) {
  Random random(4);
  TextList texts;
  for (int i = 0; i < 3000; ++i) texts.push_back(generate_random_text(random, 40));
  const ScoringFixture fixture(texts);
  for (Index i = 0; i < texts.size(); ++i) {
    float sum = 0;
    Index previous_end = 0;
    for (const Cue& cue : explain_sentiment(fixture.corpus, fixture.lexicon, i)) {
      ASSERT_TRUE(cue.token_count > 0 && cue.first_token >= previous_end) << texts[i];
      previous_end = cue.first_token + cue.token_count;
      sum += cue.value;
    }
    ASSERT_LE(previous_end, fixture.corpus.tokens[i].size());
    ASSERT_EQ(sum, fixture.sentiment.scores[i]) << texts[i];
  }
  const ScoringFixture subset(TextList(texts.end() - 20, texts.end()));
  EXPECT_TRUE(std::ranges::equal(subset.sentiment.scores, std::span(fixture.sentiment.scores).last(20)));
}

TEST(SentimentScorer, WordOccurrencesCountEachCommentOnce) {
  const std::vector<CustomWord> custom_words = {{"on brand", -1}, {"absent", 1}};
  const ScoringFixture fixture({"on brand, on brand", "superb and on brand", "> on brand\nsuperb"}, custom_words);
  const auto polar_words = count_lexicon_occurrences(fixture.corpus, fixture.lexicon).finish();
  EXPECT_THAT(polar_words, ElementsAre(testing::FieldsAre(2, 1, 0, 1, 3), testing::FieldsAre(2, 0, 0, 2, -1)));
  const auto occurrences = count_custom_word_occurrences(fixture.corpus, custom_words).finish();
  EXPECT_THAT(occurrences, ElementsAre(testing::Field(&WordOccurrences::comment_count, 2),
                                       testing::Field(&WordOccurrences::comment_count, 0)));
}

}  // namespace
}  // namespace bellwether
