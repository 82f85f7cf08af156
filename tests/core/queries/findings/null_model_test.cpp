#include "queries/findings/null_model.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <memory>
#include <numeric>

#include "links/explicit_links.hpp"
#include "pipeline/ranking_cache.hpp"
#include "queries/findings/findings_fixture.hpp"
#include "queries/findings/leader_findings.hpp"
#include "rank/comment_weights.hpp"

namespace bellwether {
namespace {

/// A way to generate discussions in which no author is favored.
struct NullProcess {
  const char* name;
  Index author_count, window_size;
  bool has_skewed_activity = false, has_two_levels = false;
  Index thread_count = 1;
};

constexpr std::array null_processes{NullProcess{"recent", 150, 60},
                                    NullProcess{"any_age", 150, 1000},
                                    NullProcess{"chat", 20, 4},
                                    NullProcess{"one_off_authors", 100'000, 60},
                                    NullProcess{"skewed_activity", 150, 60, true},
                                    NullProcess{"two_levels", 150, 30, false, true},
                                    NullProcess{"threads", 150, 60, false, false, 5}};

/// Generates 400 comments. If `planted_share` is positive, "ann" writes every 50th and draws that share of the replies.
std::vector<CommentRow> generate_null_rows(const NullProcess& process, Random& random, double planted_share) {
  std::vector<CommentRow> rows;
  std::vector<Index> targets;
  for (Index index = 0; index < 400; ++index) {
    const bool is_planted = planted_share > 0 && index % 50 == 0;
    Index parent = no_index;
    if (!is_planted && index > 0 && random.bernoulli(0.7))
      parent = random.bernoulli(planted_share)
                   ? index - index % 50
                   : targets[targets.size() - 1 -
                             random.uniform_int(std::min<std::size_t>(targets.size(), process.window_size))];
    const Index bound = process.has_skewed_activity
                            ? 1 + random.uniform_int(1 + random.uniform_int(process.author_count))
                            : process.author_count;
    const Index thread = parent == no_index ? random.uniform_int(process.thread_count) : rows[parent].thread;
    append_comment(rows, parent, is_planted ? "ann" : "user" + std::to_string(random.uniform_int(bound)), thread);
    if (parent == no_index || !process.has_two_levels) targets.push_back(index);
  }
  return rows;
}

/// Returns a two-period analysis of rows from `generate_null_rows`, with every reply neutral. Their texts depend only
/// on the row index, so the expensive text stages run once for all calls.
Analysis analyze_null_rows(const std::vector<CommentRow>& rows) {
  static const auto text_analysis =
      analyze_discussion(make_discussion(rows), {.cut = PeriodMethod::counts, .periods = 2});
  Analysis analysis = *text_analysis;
  analysis.discussion = make_discussion(rows);
  const Discussion& discussion = *analysis.discussion;
  const Corpus& corpus = *analysis.corpus;
  const ContentTerms& terms = *analysis.content_terms;
  EXPECT_EQ(discussion.text, text_analysis->discussion->text);
  analysis.periods =
      std::make_shared<Periods>(partition_into_periods(discussion, get_period_options(analysis.settings)));
  analysis.links =
      std::make_shared<Links>(find_explicit_links(get_language_data(), discussion, corpus, terms, {}).finish());
  analysis.comment_weights = std::make_shared<std::vector<CommentWeights>>(
      compute_comment_weights(discussion, corpus, terms, *analysis.links).finish());
  const auto agreements = std::make_shared<LinkAgreements>(analysis.links->items.size());
  analysis.predicted_agreement = agreements;
  analysis.agreement = {agreements, &agreements->labels};
  analysis.agreement_probabilities = {agreements, &agreements->probabilities};
  analysis.predicted_concessions = std::make_shared<std::vector<Concession>>();
  analysis.ranking_cache = std::make_shared<RankingCache>(analysis);
  return analysis;
}

TEST(NullModel, BinomialTailEqualsHandWorkedValues) {
  EXPECT_NEAR(compute_binomial_tail(8, 10, 0.5), (45 + 10 + 1) / 1024.0, 1e-12);
  EXPECT_NEAR(compute_binomial_tail(3, 3, 0.2), 0.008, 1e-12);
  EXPECT_EQ(compute_binomial_tail(1e6, 1e7, 1e-4), 0);
}

TEST(NullModel, SpreadsEachReplyOverTheEarlierComments) {
  std::vector<CommentRow> rows;
  append_debate(rows, {"ann"}, 6);
  const auto analysis = analyze_discussion(make_discussion(rows));
  const NullModelTest test = ReplyNullModel(*analysis).test_authors(no_index, std::vector<Index>{0})[0];
  const double expected = 1 + 1 / 2.0 + 1 / 3.0 + 1 / 4.0 + 1 / 5.0 + 1 / 6.0;
  EXPECT_EQ(test.observed_count, 6);
  EXPECT_NEAR(test.expected_count, expected, 1e-9);
  EXPECT_NEAR(test.p_value, std::pow(expected / 6, 6) * 6 / expected, 1e-9);
}

TEST(NullModel, ExpectedCountsOfAllAuthorsSumToTheObservedCounts) {
  Random random(7);
  for (const NullProcess& process : null_processes) {
    const auto analysis = analyze_discussion(make_discussion(generate_null_rows(process, random, 0.2)));
    std::vector<Index> authors(analysis->discussion->author_count());
    std::iota(authors.begin(), authors.end(), 0);
    double observed = 0, expected = 0;
    for (const NullModelTest& test : ReplyNullModel(*analysis).test_authors(no_index, authors))
      observed += test.observed_count, expected += test.expected_count;
    EXPECT_GT(observed, 100) << process.name;
    EXPECT_NEAR(observed, expected, 1e-6) << process.name;
  }
}

TEST(NullModel, TestsRepliesThatTheFileOnlyCounts) {
  std::vector<CommentRow> rows;
  for (const char* author : {"ann", "bo", "cy", "di"}) append_comment(rows, no_index, author);
  const auto discussion = make_discussion(rows);
  discussion->reported_reply_counts = {30, 6, 4, std::nanf("")};
  const auto analysis = analyze_discussion(discussion);
  const auto tests = ReplyNullModel(*analysis).test_authors(no_index, std::vector<Index>{0, 1});
  EXPECT_EQ(tests[0].observed_count, 30);
  EXPECT_NEAR(tests[0].expected_count, 40 / 3.0, 1e-9);
  EXPECT_TRUE(tests[0].is_significant());
  EXPECT_FALSE(tests[1].is_significant());
}

/// Returns the share of 40 periods that have a leader, who must be "ann" if one is planted.
double measure_leader_rate(const NullProcess& process, double planted_share) {
  Index leader_count = 0;
  for (Index seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Analysis analysis = analyze_null_rows(generate_null_rows(process, random, planted_share));
    LeaderFindings findings(analysis);
    for (Index period = 0; period < 2; ++period) {
      const auto names = get_author_names(analysis, findings.get_finding(period).leaders);
      if (planted_share > 0 ? std::ranges::contains(names, "ann") : !names.empty()) ++leader_count;
    }
  }
  return leader_count / 40.0;
}

TEST(NullModel, FindsFewLeadersInRandomDiscussions) {
  for (const NullProcess& process : null_processes) EXPECT_LE(measure_leader_rate(process, 0), 0.05) << process.name;
}

TEST(NullModel, FindsAPlantedLeader) {
  for (const NullProcess& process : null_processes) EXPECT_GE(measure_leader_rate(process, 0.3), 0.9) << process.name;
}

}  // namespace
}  // namespace bellwether
