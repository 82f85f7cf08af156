#include "pipeline/pipeline.hpp"

#include <gmock/gmock.h>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

std::string_view get_top_author_name(const Analysis& analysis) {
  return analysis.discussion->authors.name[analysis.get_ranking(no_index)->authors[0].subject];
}

std::vector<std::pair<Index, double>> to_score_pairs(const std::vector<ScoreEntry>& entries) {
  std::vector<std::pair<Index, double>> pairs;
  for (const ScoreEntry& entry : entries) pairs.emplace_back(entry.subject, entry.score);
  return pairs;
}

TEST(Pipeline, DuplicateRepliesDoNotProduceALeader) {
  const std::vector<std::string> chain_game(20, "接好运");
  std::vector<std::string> requests;
  for (int i = 0; i < 16; ++i)
    requests.push_back(std::vector{"DM please", "dm me", "Can you DM me too", "pls DM"}[i % 4]);
  for (const auto& replies : {chain_game, requests}) {
    std::vector<CommentRow> rows;
    add_comment_with_replies(rows, "ann", "Libraries should open later.", neutral_replies);
    add_comment_with_replies(rows, "host", "Reply to join in.", replies, 1);
    EXPECT_EQ(get_top_author_name(*analyze_discussion(make_discussion(rows))), "ann") << replies[0];
  }
}

TEST(Pipeline, QuestionScoresAtMostHalfAsMuchAsAStatement) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "asker", "Should libraries open later?", neutral_replies);
  add_comment_with_replies(rows, "ann", "Libraries should open later.", neutral_replies, 1);
  const auto analysis = analyze_discussion(make_discussion(rows));
  const auto authors = analysis->get_ranking(no_index)->authors;
  EXPECT_NEAR(authors[0].score / analysis->get_opinion_weight(7),
              2 * authors[1].score / analysis->get_opinion_weight(0), 1e-3);
  EXPECT_GT(authors[0].score, 2 * authors[1].score);
}

TEST(Pipeline, OpinionOutranksAMoreAnsweredNonOpinionUnlessCorrected) {
  for (const std::string text : {"Thanks everyone, have a nice weekend!", "😂😂😂", "前排"}) {
    std::vector<CommentRow> rows;
    add_comment_with_replies(rows, "bo", text, neutral_replies);
    add_comment_with_replies(rows, "ann", "Libraries should open later, because shift workers cannot come earlier.",
                             {neutral_replies.begin(), neutral_replies.begin() + 4}, 1);
    const auto discussion = make_discussion(rows);
    EXPECT_EQ(get_top_author_name(*analyze_discussion(discussion)), "ann") << text;
    EXPECT_EQ(
        get_top_author_name(*analyze_discussion(discussion, {.corrections = {{.comment = 0, .is_opinion = true}}})),
        "bo")
        << text;
  }
}

TEST(Pipeline, UnknownLanguageHasFullOpinionWeight) {
  const auto analysis =
      analyze_discussion(make_discussion({{no_index, "a", 0, "Библиотека должна работать допоздна."}}));
  EXPECT_EQ(analysis->get_opinion_weight(0), 1);
}

TEST(Pipeline, SpamReplyGivesNoPoints) {
  const auto discussion =
      make_discussion({{no_index, "ann", 0, "Libraries should open later."}, {0, "sam", 1, "Buy cheap watches."}});
  const auto get_score = [&](const Correction& correction) {
    return analyze_discussion(discussion, {.corrections = {correction}})->get_ranking(no_index)->author_score_total;
  };
  EXPECT_GT(get_score({.comment = 1, .not_opinion = true}), 0);
  EXPECT_EQ(get_score({.comment = 1, .is_spam = true}), 0);
}

TEST(Pipeline, CorrectionAppliesToItsOwnLink) {
  const auto discussion = make_discussion({{no_index, "alice", 0, "The library should stay open."},
                                           {no_index, "bob", 1, "Late hours cost too much."},
                                           {0, "carol", 2, "I agree, and @bob sure"}});
  const auto get_labels = [&](const Correction& correction) {
    return *analyze_discussion(discussion, {.corrections = {correction}})->agreement;
  };
  using enum Agreement;
  EXPECT_THAT(get_labels({.comment = 2, .links = {{1, disagree}}}), ElementsAre(agree, disagree));
  EXPECT_THAT(get_labels({.comment = 2, .agreement = disagree}), ElementsAre(disagree, agree));
  EXPECT_THAT(get_labels({.comment = 2, .agreement = disagree, .links = {{0, neutral}}}), ElementsAre(neutral, agree));
}

TEST(Pipeline, CorrectionWithoutATargetSkipsABareName) {
  const auto analysis =
      analyze_discussion(make_discussion({{no_index, "Finch42", 0, "Taxis are cheaper."},
                                          {no_index, "bo", 1, "library heating budget doubled winter"},
                                          {no_index, "cy", 2, "Finch42, library heating budget worries council"}}),
                         {.corrections = {{.comment = 2, .agreement = Agreement::repost}}});
  EXPECT_THAT(*analysis->agreement, ElementsAre(testing::Ne(Agreement::repost), Agreement::repost));
}

TEST(Pipeline, ConcessionIsCountedAndCanBeCorrected) {
  const auto discussion = make_discussion({{no_index, "ann", 0, "Libraries should open later."},
                                           {0, "bo", 1, "You changed my mind."},
                                           {0, "cy", 2, "Heating doubled over the winter."}});
  const auto count_persuaded = [&](const Settings& settings) {
    return analyze_discussion(discussion, settings)->get_ranking(no_index)->authors[0].persuaded_count;
  };
  EXPECT_EQ(count_persuaded({}), 1U);
  EXPECT_EQ(count_persuaded({.preset = Preset::paper}), 0U);
  EXPECT_EQ(count_persuaded({.corrections = {{.comment = 1, .links = {{.target = 0, .concedes = false}}}}}), 0U);
  EXPECT_EQ(count_persuaded({.corrections = {{.comment = 1, .links = {{0, Agreement::disagree}}}}}), 0U);
  EXPECT_EQ(count_persuaded({.corrections = {{.comment = 2, .links = {{.target = 0, .concedes = true}}}}}), 2U);
}

TEST(Pipeline, OnlyTheDefaultPresetSeparatesUnmarkedQuotations) {
  const std::string passage = "The night bus is a terrible, awful waste of public money.";
  const auto discussion =
      make_discussion({{no_index, "a", 0, passage}, {no_index, "b", 1, passage + "\nIt runs at ten."}});
  const auto reach = analyze_discussion(discussion),
             paper = analyze_discussion(discussion, {.preset = Preset::paper}, reach);
  EXPECT_EQ((*reach->sentiment)[1], Sentiment::neutral);
  EXPECT_EQ((*reach->links)[1][0].kind, LinkKind::quotation);
  EXPECT_EQ((*paper->sentiment)[1], Sentiment::negative);
  EXPECT_EQ((*paper->links)[1][0].kind, LinkKind::similar);
}

TEST(Pipeline, SelfDuplicateReceivesNoPoints) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "sam", "Visit my shop for cheap leather watches", {});
  add_comment_with_replies(rows, "sam", "Visit my shop for cheap leather watches!", neutral_replies);
  add_comment_with_replies(rows, "ann", "Libraries should open later.", {neutral_replies[0] + " Sadly."});
  const auto scores = to_score_pairs(analyze_discussion(make_discussion(rows))->get_ranking(no_index)->comments);
  EXPECT_THAT(scores, testing::Contains(testing::Pair(1U, 0.0)));
  EXPECT_THAT(scores, testing::Contains(testing::Pair(8U, testing::Gt(0.0))));
}

TEST(Pipeline, BareRepostInheritsTheForwardedSentiment) {
  const auto discussion =
      make_discussion({{no_index, "a", 0, "太糟糕了"}, {0, "b", 1, "转发微博"}, {0, "c", 2, "//@d:太棒了"}});
  EXPECT_THAT(*analyze_discussion(discussion)->sentiment,
              ElementsAre(Sentiment::negative, Sentiment::negative, Sentiment::positive));
}

TEST(Pipeline, ExclusionsAndCorrectionsChangeTheRank) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "ann", "Libraries should open later.", neutral_replies);
  add_comment_with_replies(rows, "bo", "Museums should be free.", {"Tickets pay for the roof."}, 1);
  const auto discussion = make_discussion(rows);
  EXPECT_EQ(get_top_author_name(*analyze_discussion(discussion, {.excluded = {0}})), "bo");
  EXPECT_EQ(
      get_top_author_name(*analyze_discussion(discussion, {.corrections = {{.comment = 0, .not_opinion = true}}})),
      "bo");
  const auto corrected = analyze_discussion(discussion, {.corrections = {{1, Sentiment::positive, Agreement::repost}}});
  EXPECT_EQ((*corrected->sentiment)[1], Sentiment::positive);
  EXPECT_EQ(corrected->get_ranking(no_index)->authors[0].responder_counts[3], 1U);
}

TEST(Pipeline, RerunEqualsAFreshRunAndReusesUnchangedStages) {
  Random random(2);
  const auto discussion = make_discussion(generate_random_rows(random, 200, 25, 2));
  auto previous = analyze_discussion(discussion);
  for (int round = 0; round < 25; ++round) {
    Settings settings{.preset = random.bernoulli(0.5) ? Preset::paper : Preset::reach,
                      .cut = PeriodMethod::counts,
                      .periods = 1 + random.uniform_int(2)};
    if (random.bernoulli(0.3)) settings.half_life_hours = 2;
    if (random.bernoulli(0.3)) settings.excluded = {random.uniform_int(5)};
    if (random.bernoulli(0.3)) settings.words = {{"topica", random.bernoulli(0.5) ? 3.0F : -3.0F}};
    if (random.bernoulli(0.3)) settings.corrections = {{random.uniform_int(200), Sentiment::negative}};
    const auto rerun = analyze_discussion(discussion, settings, previous),
               fresh = analyze_discussion(discussion, settings);
    EXPECT_EQ(*rerun->agreement, *fresh->agreement);
    EXPECT_EQ(to_score_pairs(rerun->get_ranking(0)->authors), to_score_pairs(fresh->get_ranking(0)->authors));
    EXPECT_EQ(rerun->links == previous->links,
              settings.words.size() == previous->settings.words.size() && settings.preset == previous->settings.preset);
    previous = rerun;
  }
}

TEST(Pipeline, NoPeriodUsesALaterComment) {
  Random random(4);
  std::vector<CommentRow> rows = generate_random_rows(random, 150, 20, 2);
  for (const Preset preset : {Preset::reach, Preset::paper}) {
    const Settings settings{.preset = preset,
                            .cut = PeriodMethod::custom,
                            .boundaries = {{static_cast<Time>(rows[90].minutes) * ms_per_minute}},
                            .half_life_hours = 24};
    const auto expected = to_score_pairs(analyze_discussion(make_discussion(rows), settings)->get_ranking(0)->authors);
    std::vector<CommentRow> changed = rows;
    for (Index later = 100; later < rows.size(); ++later) changed[later].parent = no_index;
    EXPECT_EQ(to_score_pairs(analyze_discussion(make_discussion(changed), settings)->get_ranking(0)->authors),
              expected);
  }
}

TEST(Pipeline, ScoreIsTheSumOfItsContributions) {
  Random random(6);
  const auto discussion = make_discussion(generate_random_rows(random, 300, 30, 3));
  for (const Preset preset : {Preset::reach, Preset::paper}) {
    const auto analysis = analyze_discussion(discussion, {.preset = preset, .cut = PeriodMethod::counts, .periods = 3});
    for (const Index period : {0U, 2U, no_index}) {
      std::map<Index, double> comments, authors;
      for (const ScoreContribution& contribution : *analysis->get_contributions(period)) {
        comments[contribution.comment] += contribution.points;
        authors[discussion->author[contribution.comment]] += contribution.author_points;
      }
      for (const ScoreEntry& entry : analysis->get_ranking(period)->comments)
        EXPECT_NEAR(entry.score, comments[entry.subject], 1e-4);
      for (const ScoreEntry& entry : analysis->get_ranking(period)->authors)
        EXPECT_NEAR(entry.score, authors[entry.subject], 1e-4);
    }
  }
}

}  // namespace
}  // namespace bellwether
