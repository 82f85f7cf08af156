#include "rank/reach_rank.hpp"

#include <gmock/gmock.h>

#include "rank/missing_replies.hpp"
#include "rank/rank_fixture.hpp"

namespace bellwether {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

Ranking build_period_ranking(const RankFixture& fixture, std::span<const Index> comments) {
  return build_ranking(fixture.get_inputs(), compute_reach_rank(fixture.get_inputs(), comments), comments);
}

TEST(ReachRank, MatchesAWorkedExample) {
  // b replies to a after one half-life; a replies to b, and c to that reply, without further delay.
  RankFixture fixture({{no_index, "a", 0}, {0, "b", 60}, {1, "a", 60}, {2, "c", 60}});
  fixture.discussion->likes = {9, 1, -4, NAN};
  const double first_from_b = (1 + 8.0 / 21) / 2, first_from_c = 0.25 * (1 + 24.0 / 23) / 2, likes = 4;
  const double second = (1 + 8.0 / 22) + 0.5 * (1 + 16.0 / 23), third = 1 + 8.0 / 23;
  const Ranking ranking = build_period_ranking(fixture, fixture.all_comments);
  EXPECT_THAT(to_score_vector(ranking.comments, 4),
              Pointwise(DoubleNear(1e-5), {first_from_b + first_from_c + likes, second, third, 0.0}));
  EXPECT_THAT(to_score_vector(ranking.authors, 3),
              Pointwise(DoubleNear(1e-5), {first_from_b + third + first_from_c / 4 + likes, second, 0.0}));
}

TEST(ReachRank, WeightsConcessionsAndMissingRepliesMatchAWorkedExample) {
  // b concedes twice to a's first comment, and once to the second.
  const RankFixture fixture({{no_index, "a", 0}, {no_index, "a", 0}, {0, "b", 0}, {0, "b", 0}, {1, "b", 0}});
  const std::vector<float> opinion_weights{0.5F, 1, 1, 1, 1}, missing_reply_counts{10, 0, 0, 0, 0};
  const std::vector<std::uint8_t> is_concession{1, 1, 1};
  RankInputs inputs = fixture.get_inputs();
  inputs.opinion_weights = opinion_weights;
  inputs.is_concession = is_concession;
  inputs.missing_reply_counts = missing_reply_counts;
  const Ranking ranking = build_ranking(inputs, compute_reach_rank(inputs, fixture.all_comments), fixture.all_comments);
  const double first_reply = 0.5 * (1 + 24.0 / 23), second_reply = 1 + 24.0 / 24;
  const double first_concession = 6 * (1 + 16.0 / 22), second_concession = 6 * (1 + 32.0 / 24);
  EXPECT_THAT(to_score_vector(ranking.comments, 5),
              Pointwise(DoubleNear(1e-4), {first_reply + 0.5 * (first_concession + 10),
                                           second_reply + second_concession, 0.0, 0.0, 0.0}));
  EXPECT_NEAR(ranking.authors[0].score, second_reply + first_reply / 4 + 0.5 * (first_concession + 10), 1e-4);
  EXPECT_EQ(ranking.authors[0].persuaded_count, 1U);
  EXPECT_EQ(ranking.authors[0].responder_count(), 1U);
  EXPECT_EQ(ranking.authors[0].missing_reply_count, 10);
  EXPECT_FALSE(ranking.has_insufficient_data());
}

TEST(MissingReplies, SubtractEveryDescendant) {
  const auto discussion =
      make_discussion({{no_index, "a", 0}, {0, "b", 1}, {1, "c", 2}, {no_index, "d", 3}, {3, "e", 4}});
  EXPECT_THAT(count_missing_replies(*discussion), testing::IsEmpty());
  discussion->reported_reply_counts = {10, 4, NAN, 0, -3};
  EXPECT_THAT(count_missing_replies(*discussion), testing::ElementsAre(5, 3, 0, 0, 0));
}

/// Returns the points for each (effective author, comment) pair by testing every response against every comment.
std::map<std::pair<Index, Index>, double> compute_brute_force_points(const RankFixture& fixture,
                                                                     std::span<const Index> comments) {
  const Discussion& discussion = *fixture.discussion;
  std::map<std::pair<Index, Index>, std::tuple<bool, int, double>> best_candidates;
  for (const Index response : comments) {
    for (Index comment = 0; comment < response; ++comment) {
      const std::pair key(get_effective_author(discussion, response), comment);
      if (key.first == get_effective_author(discussion, comment) ||
          fixture.eligibility[response] == Eligibility::excluded || fixture.eligibility[comment] != Eligibility::full)
        continue;
      const double p = response - comments.front(), q = comment < comments.front() ? p / 2 : comment - comments.front();
      const double base_points =
          fixture.comment_weights[response].source_weight * fixture.comment_weights[comment].target_weight *
          (1 + 8 * (p - q) / (p + 20)) *
          std::pow(2, static_cast<double>(discussion.time[comment] - discussion.time[response]) / fixture.half_life_ms);
      const auto add_candidate = [&](bool is_similar, int depth, double points) {
        auto& best = best_candidates.try_emplace(key, is_similar, depth, -points).first->second;
        best = std::min(best, {is_similar, depth, -points});
      };
      for (const Link& link : fixture.links[response])
        if (link.to == comment && link.is_response)
          add_candidate(!link.is_explicit(), 1, link.is_explicit() ? base_points : base_points * link.similarity / 5);
      int depth = 1;
      for (Index ancestor = discussion.parent[response]; ancestor != no_index && depth <= 6;
           ancestor = discussion.parent[ancestor], ++depth)
        if (ancestor == comment) add_candidate(false, depth, base_points * std::pow(2, 1 - depth));
    }
  }
  std::map<std::pair<Index, Index>, double> points;
  for (const auto& [key, candidate] : best_candidates) points[key] = -std::get<2>(candidate);
  return points;
}

TEST(ReachRank, MatchesBruteForce) {
  Random random(11);
  for (int round = 0; round < 60; ++round) {
    RankFixture fixture = make_random_fixture(random);
    const Discussion& discussion = *fixture.discussion;
    for (CommentWeights& weights : fixture.comment_weights)
      weights = {0.1F + 0.9F * static_cast<float>(random.uniform()), random.bernoulli(0.2) ? 0.5F : 1};
    for (Eligibility& eligibility : fixture.eligibility)
      eligibility = random.bernoulli(0.9)   ? Eligibility::full
                    : random.bernoulli(0.5) ? Eligibility::source_only
                                            : Eligibility::excluded;
    const Index first = round % 2 ? random.uniform_int(discussion.size()) : 0;
    const auto period =
        std::span(fixture.all_comments).subspan(first, 1 + random.uniform_int(discussion.size() - first));

    std::vector<double> comments(discussion.size()), authors(discussion.author_count());
    std::map<std::pair<Index, Index>, std::vector<double>> points_by_author_pair;
    for (const auto& [key, points] : compute_brute_force_points(fixture, period)) {
      comments[key.second] += points;
      if (const Index author = discussion.author[key.second]; author != no_index)
        points_by_author_pair[{key.first, author}].push_back(points);
    }
    for (auto& [key, points] : points_by_author_pair) {
      std::ranges::sort(points, std::greater());
      for (std::size_t position = 0; position < points.size(); ++position)
        authors[key.second] += points[position] * std::pow(0.25, position);
    }
    const Ranking ranking = build_period_ranking(fixture, period);
    EXPECT_THAT(to_score_vector(ranking.comments, discussion.size()), Pointwise(DoubleNear(1e-4), comments));
    EXPECT_THAT(to_score_vector(ranking.authors, discussion.author_count()), Pointwise(DoubleNear(1e-4), authors));
  }
}

}  // namespace
}  // namespace bellwether
