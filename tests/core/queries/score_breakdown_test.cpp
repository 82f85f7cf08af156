#include "queries/score_breakdown.hpp"

#include <gmock/gmock.h>

#include "discussion_fixture.hpp"
#include "packed_words.hpp"
#include "pipeline/pipeline.hpp"

namespace bellwether {
namespace {

void expect_sums(const ScoreBreakdown& breakdown, double score) {
  double contribution_total = 0, origin_total = 0, comment_score_total = 0;
  for (const ScoreContribution& contribution : breakdown.contributions) contribution_total += contribution.points;
  for (const ScoreBreakdown::Subtotal& subtotal : breakdown.by_origin) origin_total += subtotal.points;
  for (const auto& [comment, points] : breakdown.by_comment) comment_score_total += points;
  EXPECT_THAT((std::array{contribution_total, origin_total, comment_score_total}),
              testing::Each(testing::DoubleNear(score, 1e-4)));
}

TEST(ScoreBreakdown, EveryDecompositionSumsToTheScore) {
  Random random(5);
  const auto discussion = make_discussion(generate_random_rows(random, 120, 15));
  for (Index comment = 0; comment < discussion->size(); ++comment)
    discussion->likes.push_back(static_cast<float>(random.uniform_int(9)));
  for (const Preset preset : {Preset::reach, Preset::paper}) {
    const Settings settings{.preset = preset, .cut = PeriodMethod::counts, .periods = 3};
    const Analysis analysis = run_pipeline(get_language_data(), discussion, settings).finish();
    for (const Index period : {Index{0}, Index{2}, no_index}) {
      const std::vector<ScoreContribution> contributions = *analysis.get_contributions(period);
      const auto ranking = analysis.get_ranking(period);
      ASSERT_GT(ranking->authors.size(), 5);
      for (const ScoreEntry& entry : ranking->authors)
        expect_sums(compute_score_breakdown(analysis, period, contributions, {.author = entry.subject}), entry.score);
      for (const ScoreEntry& entry : ranking->comments)
        expect_sums(compute_score_breakdown(analysis, period, contributions, {.comment = entry.subject}), entry.score);
    }
  }
}

TEST(ScoreBreakdown, GroupsByOriginAndListsZeroScoreComments) {
  const auto discussion =
      make_discussion({{no_index, "ann", 0}, {0, "bob", 1}, {1, "cy", 2}, {no_index, "ann", 3}, {0, "dee", 4}});
  const Analysis analysis = run_pipeline(get_language_data(), discussion, {}).finish();
  const std::vector<ScoreContribution> contributions{
      {0, 2, 0.5, 0.25, ScoreContribution::Kind::reply, 2, Agreement::neutral},
      {1, 2, 1, 1, ScoreContribution::Kind::reply, 1, Agreement::agree},
      {0, 1, 1, 1, ScoreContribution::Kind::reply, 1, Agreement::disagree},
      {0, 4, 1, 0, ScoreContribution::Kind::mention, 1, Agreement::agree}};
  const ScoreBreakdown breakdown = compute_score_breakdown(analysis, no_index, contributions, {.author = 0});
  using testing::ElementsAre, testing::Field, testing::FieldsAre, testing::Pair;
  EXPECT_THAT(breakdown.contributions,
              ElementsAre(Field(&ScoreContribution::source, 1), Field(&ScoreContribution::source, 2),
                          Field(&ScoreContribution::source, 4)));
  EXPECT_THAT(breakdown.by_origin[std::to_underlying(ScoreOrigin::disagree)], FieldsAre(1, 1));
  EXPECT_THAT(breakdown.by_origin[std::to_underlying(ScoreOrigin::further)], FieldsAre(0.25, 1));
  EXPECT_THAT(breakdown.by_origin[std::to_underlying(ScoreOrigin::agree)], FieldsAre(0, 1));
  EXPECT_THAT(breakdown.by_comment, ElementsAre(Pair(0, 1.25), Pair(3, 0)));
}

}  // namespace
}  // namespace bellwether
