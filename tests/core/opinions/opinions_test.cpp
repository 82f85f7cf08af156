#include "opinions/opinions.hpp"

#include <gmock/gmock.h>

#include "opinions/opinion_edits.hpp"
#include "opinions/text_clustering.hpp"
#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

const std::vector<std::vector<std::string>> subject_words{
    {"parking", "cars", "drivers", "traffic", "roads", "garages", "vehicles", "congestion"},
    {"children", "schools", "teachers", "pupils", "lessons", "homework", "classrooms", "exams"},
    {"taxes", "money", "budgets", "prices", "costs", "wages", "debt", "spending"}};

/// Returns a claim about `subject`, or about all subjects mixed for `no_index`.
std::string generate_claim(Random& random, Index subject) {
  const auto draw_word = [&] {
    return subject_words[subject == no_index ? random.uniform_int(3) : subject][random.uniform_int(8)];
  };
  std::string claim = "We should not have ";
  for (const char* suffix : {" and ", ", because ", " are bad for ", " and the ", "."}) claim += draw_word() + suffix;
  return claim;
}

/// Comment i is about subject i mod 3, and has an author of its own.
std::vector<CommentRow> generate_claim_rows(Index seed, bool is_mixed = false) {
  Random random(seed);
  std::vector<CommentRow> rows;
  for (Index i = 0; i < 60; ++i)
    rows.push_back({no_index, "a" + std::to_string(i), 1.0 * i, generate_claim(random, is_mixed ? no_index : i % 3)});
  return rows;
}

OpinionGroups group_rows(const Analysis& analysis) { return group_opinions(get_language_data(), analysis).finish(); }

TEST(NeighborGraph, MatchesSortingAllSimilarities) {
  const auto analysis = analyze_discussion(make_discussion(generate_claim_rows(1, true)));
  ClaimTerms claim_terms(get_language_data(), *analysis->corpus, *analysis->content_terms);
  std::vector<TermList> documents;
  for (Index comment = 0; comment < 60; ++comment) documents.push_back(claim_terms.extract_terms(comment));
  const std::vector<TextPoint> points = TextSpace(claim_terms, documents).embed_documents(documents);
  const auto compute_similarity = [&](Index a, Index b) {
    float sum = compute_dot_product(points[a].dense, points[b].dense);
    for (const auto left : points[a].sparse)
      for (const auto right : points[b].sparse) sum += left.term == right.term ? left.weight * right.weight : 0;
    return sum;
  };
  std::vector<float> actual_totals(60);
  for (const std::vector<Edge> edges = build_neighbor_graph(points, 4).finish(); const Edge& edge : edges)
    actual_totals[edge.source] += edge.weight;
  for (Index point = 0; point < 60; ++point) {
    EXPECT_NEAR(compute_similarity(point, point), 1, 1e-5);
    std::vector<float> similarities;
    for (Index other = 0; other < 60; ++other)
      if (other != point) similarities.push_back(compute_similarity(point, other));
    std::ranges::sort(similarities, std::greater{});
    EXPECT_NEAR(actual_totals[point], similarities[0] + similarities[1] + similarities[2] + similarities[3], 1e-4);
  }
}

TEST(Opinions, RecoversPlantedSubjects) {
  for (Index seed = 0; seed < 3; ++seed) {
    const auto analysis = analyze_discussion(make_discussion(generate_claim_rows(seed)));
    const Opinions opinions = describe_opinions(get_language_data(), *analysis, group_rows(*analysis)).finish();
    ASSERT_EQ(opinions.list.size(), 3U);
    for (Index index = 0; index < 3; ++index) {
      const Opinion& opinion = opinions.list[index];
      EXPECT_GE(opinion.author_count, 17U);
      EXPECT_EQ(opinions.comment_opinion[opinion.statement.comment], index);
      EXPECT_LT(opinion.first_comment, 6U);
      for (const Index comment : opinions.comments[index]) EXPECT_EQ(comment % 3, opinion.statement.comment % 3);
    }
  }
}

TEST(Opinions, SeldomFindsAnyInRandomText) {
  Index false_positive_count = 0;
  for (Index seed = 0; seed < 10; ++seed)
    false_positive_count +=
        group_rows(*analyze_discussion(make_discussion(generate_claim_rows(seed, true)))).size() > 0;
  EXPECT_LE(false_positive_count, 1U);
}

TEST(Opinions, AnAgreeingReplyJoinsItsParentAndCountsAsAnAdoption) {
  std::vector<CommentRow> rows = generate_claim_rows(0);
  rows.push_back({4, "follower", 70, "Exactly, well said."});
  rows.push_back({no_index, "greeter", 71, "Hello everyone!"});
  const auto analysis = analyze_discussion(make_discussion(rows));
  const Opinions opinions = describe_opinions(get_language_data(), *analysis, group_rows(*analysis)).finish();
  ASSERT_NE(opinions.comment_opinion[4], no_index);
  EXPECT_EQ(opinions.comment_opinion[60], opinions.comment_opinion[4]);
  EXPECT_EQ(opinions.comment_opinion[61], no_index);
  const Opinion& opinion = opinions.list[opinions.comment_opinion[4]];
  EXPECT_THAT(opinion.adoptions, testing::ElementsAre(60));
  EXPECT_EQ(opinion.leaders.at(0).author, 4U);
}

TEST(OpinionEdits, ApplyInOrder) {
  using Kind = OpinionEdit::Kind;
  const auto analysis = analyze_discussion(make_discussion(generate_claim_rows(0)));
  OpinionGroups planted{{}, std::vector<float>(60), {"", "", ""}};
  for (Index comment = 0; comment < 60; ++comment) planted.opinion.push_back(comment % 3);
  const auto apply = [&](const std::vector<OpinionEdit>& edits) {
    return apply_opinion_edits(get_language_data(), *analysis, planted, edits).finish();
  };

  const OpinionGroups merged = apply({{Kind::rename, 3, {}, "Traffic"}, {Kind::merge, 0, 1}});
  EXPECT_EQ(merged.opinion[6], 1U);
  EXPECT_EQ(merged.names[1], "Traffic");
  const OpinionGroups divided = apply({{Kind::merge, 0, 1}, {Kind::split, 1}});
  for (Index comment = 0; comment < 60; ++comment)
    EXPECT_EQ(divided.opinion[comment], comment % 3 == 0 ? 3 : comment % 3);
  const OpinionGroups moved = apply({{Kind::dismiss, 2}, {Kind::move, 5, 0}, {Kind::move, 3}, {Kind::merge, 1, 2}});
  EXPECT_THAT(std::vector(moved.opinion.begin(), moved.opinion.begin() + 6),
              testing::ElementsAre(0, 1, no_index, no_index, 1, 0));
}

/// Four pairs of authors dispute across opinions 0 and 1; opinion 2 is a bystander.
struct DisputeFixture {
  DisputeFixture() {
    for (Index pair = 0; pair < 4; ++pair) {
      add_comment(no_index, "for" + std::to_string(pair), 0);
      add_comment(2 * pair, "against" + std::to_string(pair), 1);
    }
    for (Index i = 0; i < 12; ++i) add_comment(no_index, "other" + std::to_string(i), 2);
  }

  void add_comment(Index parent, const std::string& author, Index group) {
    rows.push_back({parent, author, static_cast<double>(rows.size()), "Remark " + std::to_string(rows.size())});
    opinion.push_back(group);
  }

  std::shared_ptr<const Analysis> analyze_with(Agreement agreement) const {
    Settings settings;
    for (Index comment = 1; comment < 8; comment += 2)
      settings.corrections.push_back({.comment = comment, .agreement = agreement});
    return analyze_discussion(make_discussion(rows), settings);
  }

  std::vector<CommentRow> rows;
  std::vector<Index> opinion;
};

TEST(OpinionHistory, OppositionNeedsDisputes) {
  const DisputeFixture fixture;
  EXPECT_THAT(find_opposing_opinions(*fixture.analyze_with(Agreement::disagree), fixture.opinion, 3),
              testing::ElementsAre(1, 0, no_index));
  EXPECT_THAT(find_opposing_opinions(*fixture.analyze_with(Agreement::agree), fixture.opinion, 3),
              testing::Each(no_index));
  EXPECT_EQ(estimate_opinion_responders(*fixture.analyze_with(Agreement::disagree), fixture.opinion, 3)[0].disagree, 4);
}

TEST(OpinionHistory, AChangeNeedsAnImprobableOrder) {
  DisputeFixture fixture;
  for (const Index group : {0, 0, 0}) fixture.add_comment(no_index, "convert", group);
  fixture.add_comment(22, "persuader", 1);
  for (const Index group : {1, 1, 1}) fixture.add_comment(no_index, "convert", group);
  for (const Index group : {0, 1}) fixture.add_comment(no_index, "too brief", group);
  for (const Index group : {0, 0, 0, 1, 1, 1, 0}) fixture.add_comment(no_index, "undecided", group);
  const std::vector<OpinionChange> changes = find_opinion_changes(*fixture.analyze_with(Agreement::disagree),
                                                                  fixture.opinion, std::vector<Index>{1, 0, no_index});
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(changes[0].last_comment, 22U);
  EXPECT_EQ(changes[0].first_comment, 24U);
  EXPECT_THAT(changes[0].exchanges, testing::ElementsAre(23));
}

}  // namespace
}  // namespace bellwether
