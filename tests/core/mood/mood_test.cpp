#include <gmock/gmock.h>

#include <magic_enum/magic_enum.hpp>
#include <set>

#include "interaction/interaction_fixture.hpp"
#include "mood/emotions.hpp"
#include "mood/forecast.hpp"
#include "packed_words.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(Emotions, HaveThreeHundredDistinctEntriesPerLanguage) {
  for (const std::string language : {"en/", "zh/"}) {
    std::set<std::string> seen;
    for (const std::string_view emotion : std::span(magic_enum::enum_names<Emotion>()).first(6)) {
      const std::size_t previous_size = seen.size();
      for (const WordListLine& line :
           parse_word_list(get_language_data().get_word_list("emotion/" + language + std::string(emotion))))
        for (const std::string_view entry : line.entries)
          EXPECT_TRUE(seen.insert(normalize_term(get_language_data(), entry)).second) << entry;
      EXPECT_GE(seen.size() - previous_size, 300) << language << emotion;
    }
  }
}

TEST(Emotions, CountOnlyUnquotedUnnegatedWords) {
  const std::vector<std::pair<std::string_view, std::string>> cases{
      {"I am so happy", "joy"},
      {"I am not happy", "neutral"},
      {"No, happy!", "joy"},
      {"Happy once, but now sad and lonely", "sadness"},
      {"> I am furious\n\nThe bus leaves at six", "neutral"},
      {"You sold it?!", "surprise"},
      {"That is disgusting", "disgust"},
      {"我真的很害怕", "fear"},
      {"我并不害怕", "neutral"},
      {"太讓人生氣了", "anger"}};
  std::vector<std::string_view> texts;
  for (const auto& test_case : cases) texts.push_back(test_case.first);
  const Corpus corpus = tokenize_texts(get_language_data(), texts).finish();
  const MoodLabels moods = classify_emotions(get_language_data(), corpus).finish();
  for (Index i = 0; i < cases.size(); ++i) EXPECT_EQ(moods.names[moods.by_comment[i]], cases[i].second) << texts[i];
}

TEST(MoodLabels, NormalizeLabelsAndMergeTheRarest) {
  const MoodLabels few_moods = encode_label_moods(std::vector<std::string_view>{"Calm", " SAD", "", "sad "});
  EXPECT_THAT(few_moods.names, ElementsAre("sad", "calm"));
  EXPECT_THAT(few_moods.by_comment, ElementsAre(1, 0, no_index, 0));
  const MoodLabels many_moods =
      encode_label_moods(std::vector<std::string_view>{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k"});
  EXPECT_EQ(many_moods.names.back(), "…");
  EXPECT_THAT(many_moods.by_comment, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9));
}

TEST(MoodLabels, ObserveTheMostFrequentMoodAndBreakTiesByRecency) {
  const InteractionFixture interactions(
      {{no_index, "a", 0}, {no_index, "a", 1}, {no_index, "a", 2}, {no_index, "a", 3}, {no_index, "a", 4}});
  const MoodLabels moods{{"x", "y"}, {1, 1, 0, 1, 0}};
  const MoodObservations observations =
      observe_moods(interactions.graph, moods, group_by(std::vector<Index>{0, 0, 0, 1, 1}, 2));
  ASSERT_EQ(observations.items.size(), 2);
  EXPECT_THAT(observations.items[0], testing::FieldsAre(0, 0, 1, 1));
  EXPECT_THAT(observations.items[1], testing::FieldsAre(0, 1, 0, 4));
}

enum class MoodCause : std::uint8_t { random, own_history, contact };
constexpr Index pair_count = 12, period_count = 25;

/// Authors write in pairs, once per period. With probability 0.75, each copies the previous mood that `cause` selects.
struct MoodFixture {
  MoodFixture(MoodCause cause, std::uint64_t seed) : interactions(make_rows()) {
    Random random(seed);
    for (Index comment = 0; comment < 2 * pair_count * period_count; ++comment) {
      const bool is_copied = cause != MoodCause::random && comment >= 2 * pair_count && random.bernoulli(0.75);
      moods.by_comment.push_back(is_copied
                                     ? moods.by_comment[(comment - 2 * pair_count) ^ (cause == MoodCause::contact)]
                                     : random.uniform_int(3));
    }
  }
  static std::vector<CommentRow> make_rows() {
    std::vector<CommentRow> rows;
    for (Index i = 0; i < 2 * pair_count * period_count; ++i)
      rows.push_back({i % 2 ? i - 1 : no_index, make_author_name(i % (2 * pair_count)), 1.0 * i});
    return rows;
  }
  MoodDataset build_dataset() const {
    const JaggedArray<Index> comments_by_step =
        group_by(moods.by_comment.size(), period_count, [](Index i) { return i / (2 * pair_count); });
    return build_mood_dataset(interactions.graph, moods, observe_moods(interactions.graph, moods, comments_by_step),
                              false, std::array{0U})
        .finish();
  }
  MoodForecast run_forecast() const { return evaluate_moodcast(build_dataset()).finish().value(); }

  InteractionFixture interactions;
  MoodLabels moods{{"x", "y", "z"}};
};

std::vector<bool> get_significant_factors(const MoodForecast& forecast) {
  return {forecast.ablation_gains[0].is_significant(), forecast.ablation_gains[1].is_significant(),
          forecast.ablation_gains[2].is_significant()};
}

TEST(MoodForecast, AttributesTheGainToThePlantedFactor) {
  const MoodForecast contagion = MoodFixture(MoodCause::contact, 1).run_forecast();
  EXPECT_GT(contagion.baseline_gain.value, 0.25);
  EXPECT_THAT(get_significant_factors(contagion), ElementsAre(false, false, true));
  const MoodFixture persistent(MoodCause::own_history, 1);
  const MoodForecast persistence = persistent.run_forecast();
  EXPECT_THAT(get_significant_factors(persistence), ElementsAre(false, true, false));
  EXPECT_THAT(persistence.next_moods, ElementsAre(persistent.moods.by_comment[2 * pair_count * (period_count - 1)]));
}

TEST(MoodForecast, FindsNoGainInPermutedMoods) {
  MoodFixture fixture(MoodCause::contact, 2);
  Random(1).shuffle(fixture.moods.by_comment);
  const MoodForecast forecast = fixture.run_forecast();
  EXPECT_FALSE(forecast.baseline_gain.is_significant());
  EXPECT_THAT(get_significant_factors(forecast), testing::Each(false));
}

TEST(MoodForecast, DoesNotLeakThePredictedPeriodIntoFeatures) {
  MoodFixture fixture(MoodCause::contact, 3);
  const MoodDataset original = fixture.build_dataset();
  for (Index& mood : std::span(fixture.moods.by_comment).last(2 * pair_count)) mood = (mood + 1) % 3;
  const MoodDataset modified = fixture.build_dataset();
  EXPECT_EQ(modified.features.values, original.features.values);
  EXPECT_NE(modified.moods.values, original.moods.values);
}

}  // namespace
}  // namespace bellwether
