#include "influence/influence.hpp"

#include <gmock/gmock.h>

#include "interaction/interaction_fixture.hpp"

namespace bellwether {
namespace {

using enum Sentiment;

Influence measure_fixture(const InteractionFixture& fixture, const std::vector<Sentiment>& sentiments,
                          Index bereavement_comment = no_index) {
  return measure_influence(fixture.graph, sentiments, [&](Index comment) { return comment == bereavement_comment; })
      .finish();
}

TEST(Influence, CountsAnAuthorOnceAndOnlyBeforeTheFollowUp) {
  const InteractionFixture fixture({{no_index, "asker", 0},
                                    {0, "asker", 1},
                                    {0, "kind", 2},
                                    {0, "kind", 3},
                                    {0, "harsh", 4},
                                    {2, "asker", 5},
                                    {0, "late", 6}});
  const Influence influence =
      measure_fixture(fixture, {negative, negative, positive, positive, negative, neutral, positive});
  ASSERT_EQ(influence.follow_ups.size(), 1);
  EXPECT_EQ(influence.follow_ups[0].follow_up_comment, 5);
  ASSERT_EQ(influence.authors.size(), 2);
  EXPECT_EQ(fixture.get_author_name(influence.authors[0].author), "kind");
  EXPECT_EQ(influence.authors[0].positive.influential_count, 1);
  EXPECT_EQ(influence.authors[0].expected_count(), 1);  // The only originator with a negative initial comment improved.
  EXPECT_EQ(influence.authors[1].influential_count(), 0);
}

TEST(Influence, RequiresASentimentChangeAndIgnoresNegativeRepliesAfterADeath) {
  const InteractionFixture fixture({{no_index, "asker", 0}, {0, "other", 1}, {1, "asker", 2}});
  EXPECT_EQ(measure_fixture(fixture, {positive, positive, positive}).test.observed, 0);
  EXPECT_EQ(measure_fixture(fixture, {neutral, negative, negative}).authors[0].negative.influential_count, 1);
  const Influence bereavement = measure_fixture(fixture, {neutral, negative, negative}, 0);
  EXPECT_TRUE(bereavement.follow_ups[0].mentions_death);
  EXPECT_EQ(bereavement.authors[0].negative.influential_count, 0);
}

/// Originators start negative, and 25% improve regardless of the reply. With `has_effect`, 90% improve after a reply by
/// p0.
std::pair<std::vector<CommentRow>, std::vector<Sentiment>> generate_support_group(std::uint64_t seed, bool has_effect,
                                                                                  Index thread_count = 900) {
  Random random(seed);
  std::vector<CommentRow> rows;
  std::vector<Sentiment> sentiments;
  for (Index thread = 0; thread < thread_count; ++thread) {
    const Index root = rows.size(), helper = random.uniform_int(6);
    const bool is_positive = helper == 0 || random.bernoulli(0.5);
    const bool recovers = random.bernoulli(has_effect && helper == 0 ? 0.9 : 0.25);
    rows.insert(rows.end(), {{no_index, make_author_name(100 + thread), 1.0 * root, "", thread},
                             {root, make_author_name(helper), root + 1.0, "", thread},
                             {root + 1, make_author_name(100 + thread), root + 2.0, "", thread}});
    sentiments.insert(sentiments.end(), {negative, is_positive ? positive : neutral, recovers ? positive : negative});
  }
  return {rows, sentiments};
}

TEST(Influence, DetectsAPlantedEffectButNotRegressionToTheMean) {
  for (const std::uint64_t seed : {1, 2, 3})
    for (const bool has_effect : {true, false}) {
      const auto [rows, sentiments] = generate_support_group(seed, has_effect);
      const InteractionFixture fixture(rows);
      const Influence influence = measure_fixture(fixture, sentiments);
      EXPECT_EQ(influence.test.is_significant(), has_effect);
      double expected_count = 0;
      for (const AuthorInfluence& entry : influence.authors) {
        EXPECT_EQ(entry.is_significant(), has_effect && fixture.get_author_name(entry.author) == "p0");
        expected_count += entry.expected_count();
      }
      EXPECT_NEAR(expected_count, influence.test.permuted_mean(), 1);
    }
}

TEST(Influence, HasFewFalsePositivesAndDetectsBothDirections) {
  std::array<int, 2> detection_counts{};
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    for (const bool has_effect : {false, true}) {
      auto [rows, sentiments] = generate_support_group(seed, has_effect, 180);
      const bool is_negative = seed % 2;
      if (is_negative)
        for (Sentiment& sentiment : sentiments) sentiment = static_cast<Sentiment>(-static_cast<int>(sentiment));
      const InteractionFixture fixture(rows);
      const Influence influence = measure_fixture(fixture, sentiments);
      const auto [positive_authors, negative_authors] = get_influence_finding(influence);
      const std::vector<AuthorInfluence>& authors = is_negative ? negative_authors : positive_authors;
      EXPECT_TRUE((is_negative ? positive_authors : negative_authors).empty());
      detection_counts[has_effect] += has_effect
                                          ? !authors.empty() && fixture.get_author_name(authors[0].author) == "p0"
                                          : !authors.empty() || influence.effect.is_substantial();
    }
  EXPECT_LE(detection_counts[false], 1);
  EXPECT_GE(detection_counts[true], 18);
}

}  // namespace
}  // namespace bellwether
