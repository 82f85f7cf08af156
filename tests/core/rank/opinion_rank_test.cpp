#include "rank/opinion_rank.hpp"

#include <gmock/gmock.h>

#include <Eigen/LU>

#include "rank/rank_fixture.hpp"

namespace bellwether {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

Ranking build_opinion_ranking(const RankFixture& fixture) {
  return build_ranking(fixture.get_inputs(), compute_opinion_rank(fixture.get_inputs(), fixture.all_comments),
                       fixture.all_comments);
}

TEST(OpinionRank, MatchesTheWorkedExample) {
  RankFixture fixture({{no_index, "a", 0}, {0, "b", 60}, {0, "c", 120}, {1, "d", 180}},
                      {{{3, 0, 0.5F, LinkKind::similar, true}, Agreement::agree}});
  fixture.agreement[1] = Agreement::disagree;
  EXPECT_THAT(to_score_vector(build_opinion_ranking(fixture).comments, 4),
              Pointwise(DoubleNear(1e-6), {1.308125, 1.141667, 1.0, 1.0}));
}

/// Solves `(I − d·Pᵀ) r = 1`, with comments merged into nodes by `get_node`.
template <class GetNode>
std::vector<double> solve_linear_system(const RankFixture& fixture, Index node_count, GetNode get_node) {
  Eigen::MatrixXd transfer = Eigen::MatrixXd::Zero(node_count, node_count);
  Eigen::VectorXd total = Eigen::VectorXd::Zero(node_count);
  for (std::size_t i = 0; i < fixture.agreement.size(); ++i) {
    const Link& link = fixture.links.items[i];
    if (get_node(link.from) == get_node(link.to)) continue;
    const auto delay = static_cast<double>(fixture.discussion->time[link.from] - fixture.discussion->time[link.to]);
    transfer(get_node(link.to), get_node(link.from)) += (fixture.agreement[i] == Agreement::agree ? 1.0 : -1.0) *
                                                        link.similarity * std::pow(2, -delay / fixture.half_life_ms);
    total(get_node(link.from)) += link.similarity;
  }
  for (Index from = 0; from < node_count; ++from) transfer.col(from) /= std::max(1.0, total(from));
  const Eigen::MatrixXd system = Eigen::MatrixXd::Identity(node_count, node_count) - 0.85 * transfer;
  const Eigen::VectorXd rank = system.partialPivLu().solve(Eigen::VectorXd::Ones(node_count));
  return {rank.begin(), rank.end()};
}

TEST(OpinionRank, MatchesALinearSolveForCommentsAndAuthors) {
  Random random(7);
  for (int round = 0; round < 20; ++round) {
    const RankFixture fixture = make_random_fixture(random);
    const Discussion& discussion = *fixture.discussion;
    const Ranking ranking = build_opinion_ranking(fixture);
    EXPECT_THAT(to_score_vector(ranking.comments, discussion.size()),
                Pointwise(DoubleNear(1e-4),
                          solve_linear_system(fixture, discussion.size(), [](Index comment) { return comment; })));
    auto authors = solve_linear_system(fixture, discussion.author_count() + discussion.size(),
                                       [&](Index comment) { return get_effective_author(discussion, comment); });
    authors.resize(discussion.author_count());
    EXPECT_THAT(to_score_vector(ranking.authors, discussion.author_count()), Pointwise(DoubleNear(1e-4), authors));
  }
}

}  // namespace
}  // namespace bellwether
