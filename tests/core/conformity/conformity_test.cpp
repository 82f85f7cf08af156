#include <gmock/gmock.h>

#include "conformity/confluence.hpp"
#include "interaction/interaction_fixture.hpp"
#include "packed_words.hpp"
#include "pipeline/pipeline.hpp"

namespace bellwether {
namespace {

struct ConformityFixture {
  ConformityFixture(const std::vector<CommentRow>& rows, Time window)
      : interactions(rows),
        log(build_action_log(interactions.graph, std::vector<Index>(rows.size()), window).finish()),
        conformity(measure_conformity(log).finish()) {}

  InteractionFixture interactions;
  ActionLog log;
  Conformity conformity;
};

TEST(Conformity, RequiresAContactFromAnotherThreadWithinTheWindow) {
  const ConformityFixture fixture({{no_index, "a", 0},
                                   {0, "b", 1},  // The first interaction does not count in its own thread.
                                   {no_index, "a", 10, "", 1},
                                   {no_index, "b", 12, "", 1},
                                   {no_index, "a", 20, "", 2},
                                   {no_index, "b", 29, "", 2}},  // Outside the window.
                                  5 * ms_per_minute);
  EXPECT_THAT(fixture.conformity.repetitions.follows_contact, testing::ElementsAre(0, 0, 0, 1, 0, 0));
  const RepetitionCounts peer = fixture.conformity.peer_by_directed_edge[fixture.log.get_directed_edge(0, 1)];
  EXPECT_EQ(peer.count, 1);
  EXPECT_EQ(peer.opportunity_count, 3);
  EXPECT_NEAR(peer.expected_count, 0.5, 0.15);
  EXPECT_EQ(fixture.conformity.peer_by_directed_edge[fixture.log.get_directed_edge(0, 0)].count, 0);
}

TEST(Conformity, MatchesBruteForceComparisonOfEventPairs) {
  Random random(1);
  std::vector<CommentRow> rows = generate_random_rows(random, 300, 14, 40);
  const ConformityFixture fixture(rows, 20 * ms_per_hour);
  const ActionLog& log = fixture.log;
  const InteractionGraph& graph = fixture.interactions.graph;
  const auto were_contacts = [&](const ActionEvent& later, Index other_author) {
    for (Index comment = 0; graph.discussion.monotonic_time[comment] < later.time; ++comment)
      for (const Index addressee : graph.addressees[comment])
        if (rows[comment].thread != rows[later.comment].thread &&
            std::minmax(addressee, graph.author[comment]) == std::minmax(later.author, other_author))
          return true;
    return false;
  };
  double individual = 0, peer = 0, group = 0;
  for (const ActionEvent& later : log.events) {
    Index contact_count = 0, member_count = 0;
    for (const ActionEvent& earlier : log.events) {
      if (earlier.action != later.action || earlier.time >= later.time || later.time - earlier.time > log.window)
        continue;
      contact_count += were_contacts(later, earlier.author);
      member_count += log.get_group(later.action, later.author) == log.get_group(later.action, earlier.author);
    }
    individual += contact_count > 0, peer += contact_count, group += member_count >= 2;
  }
  EXPECT_GT(group, 0);
  EXPECT_EQ(fixture.conformity.individual.observed, individual);
  EXPECT_EQ(fixture.conformity.peer.observed, peer);
  EXPECT_EQ(fixture.conformity.group.observed, group);
}

/// Cliques of four authors first become contacts. Then three cliques post in each of several concurrent threads: the
/// leader first, followed by the members who conform. With `is_permuted`, the same authors post in random order.
std::vector<CommentRow> generate_cliques(std::uint64_t seed, bool is_permuted) {
  constexpr Index clique_count = 12;
  Random random(seed);
  std::vector<CommentRow> rows;
  for (Index member = 0; member < 4 * clique_count; ++member)
    rows.push_back({member % 4 ? member / 4 * 4 : no_index, make_author_name(member), 0, "", member / 4});
  for (Index thread = clique_count; thread < 100; ++thread) {
    std::vector<Index> participants;
    const Index first_clique = random.uniform_int(clique_count);
    for (const Index clique : {first_clique, (first_clique + 1 + random.uniform_int(5)) % clique_count,
                               (first_clique + 6 + random.uniform_int(5)) % clique_count})
      for (Index member = 0; member < 4; ++member)
        if (member == 0 || random.bernoulli(member == 3 ? 0.1 : 0.9)) participants.push_back(4 * clique + member);
    if (is_permuted) random.shuffle(participants);
    for (Index i = 0; i < participants.size(); ++i)
      rows.push_back({no_index, make_author_name(participants[i]), 25.0 * (thread - thread % 4) + i, "", thread});
  }
  std::ranges::stable_sort(rows, {}, &CommentRow::minutes);
  return rows;
}

TEST(Conformity, DetectsPlantedConformityButNotHomophily) {
  for (const std::uint64_t seed : {1, 2})
    for (const bool is_permuted : {false, true}) {
      const ConformityFixture fixture(generate_cliques(seed, is_permuted), 2 * ms_per_minute);
      for (const ConformityTest& test :
           {fixture.conformity.individual, fixture.conformity.peer, fixture.conformity.group}) {
        EXPECT_GT(test.observed, 0);
        EXPECT_EQ(test.is_significant(), !is_permuted);
      }
    }
}

TEST(Conformity, HasFewFalsePositivesAndDetectsPlantedConformity) {
  std::array<int, 2> detection_counts{};
  for (std::uint64_t seed = 10; seed < 20; ++seed)
    for (const bool is_permuted : {false, true}) {
      const Conformity conformity =
          ConformityFixture(generate_cliques(seed, is_permuted), 2 * ms_per_minute).conformity;
      const std::array tests{conformity.individual, conformity.peer, conformity.group};
      detection_counts[is_permuted] +=
          tests[std::to_underlying(select_decisive_kind(conformity))].get_effect().is_substantial();
    }
  EXPECT_GE(detection_counts[false], 9);
  EXPECT_EQ(detection_counts[true], 0);
}

TEST(Conformity, DoesNotCountAnOpponentAsAContact) {
  const InteractionFixture interactions({{no_index, "a", 0, "The library should close on Sundays."},
                                         {0, "b", 1, "No, you are wrong. I disagree."},
                                         {0, "c", 2, "Yes, I completely agree with you."},
                                         {no_index, "a", 10, "", 1},
                                         {3, "b", 11, "Buses run hourly.", 1},
                                         {no_index, "c", 12, "", 1}});
  Analysis analysis = run_pipeline(get_language_data(), interactions.discussion, {}).finish();
  std::vector agreement(analysis.links->items.size(), Agreement::neutral);
  agreement[analysis.links->offsets[1]] = Agreement::disagree, agreement[analysis.links->offsets[2]] = Agreement::agree;
  analysis.agreement = std::make_shared<std::vector<Agreement>>(agreement);
  const ActionLog log =
      build_action_log(interactions.graph, std::vector<Index>(6), 5 * ms_per_minute, find_opponent_pairs(analysis))
          .finish();
  EXPECT_THAT(measure_conformity(log).finish().repetitions.follows_contact, testing::ElementsAre(0, 0, 0, 0, 0, 1));
}

TEST(Conformity, IgnoresActivityInTheSamePeriod) {
  Random random(1);
  std::vector<CommentRow> rows;
  for (Index member = 0; member < 6; ++member)
    rows.push_back({member % 2 ? member - 1 : no_index, make_author_name(member), 0});
  for (Index period = 0; period < 3; ++period)
    for (Index thread = 1; thread < 40; ++thread)
      for (const Index member : {0, 1})
        rows.push_back({no_index, make_author_name(2 * period + member), 1e5 * period + 10 * thread + random.uniform(),
                        "", thread});
  std::ranges::stable_sort(rows, {}, &CommentRow::minutes);
  const ConformityFixture fixture(rows, ms_per_hour);
  EXPECT_EQ(fixture.conformity.individual.observed, 3 * 39);
  EXPECT_FALSE(fixture.conformity.individual.is_significant());
}

double compute_test_auc(const ConfluenceDataset& dataset, std::span<const CrfGraph> partitions) {
  return evaluate_confluence(dataset.test, train_crf(partitions).finish()).finish().roc_auc;
}

/// One of four leaders starts each thread. Every member is a contact of all four, but follows only one.
std::vector<CommentRow> generate_followers(bool is_permuted) {
  Random random(1);
  std::vector<CommentRow> rows;
  for (Index leader = 0; leader < 4; ++leader) rows.push_back({no_index, make_author_name(leader), 0, "", leader});
  for (Index member = 4; member < 24; ++member)
    for (Index leader = 0; leader < 4; ++leader) rows.push_back({leader, make_author_name(member), 0, "", leader});
  for (Index thread = 4; thread < 64; ++thread) {
    const Index leader = random.uniform_int(4);
    rows.push_back({no_index, make_author_name(leader), 100.0 * thread, "", thread});
    for (Index member = 4; member < 24; ++member)
      if (random.bernoulli(is_permuted ? 0.2 : member % 4 == leader ? 0.8 : 0.02))
        rows.push_back({no_index, make_author_name(member), 100.0 * thread + member, "", thread});
  }
  return rows;
}

TEST(ConfluenceDataset, GainsOnlyFromPlantedConformityWithOrWithoutPartitioning) {
  for (const bool is_permuted : {false, true}) {
    const ConformityFixture fixture(generate_followers(is_permuted), ms_per_hour);
    const ConfluenceDataset dataset =
        build_confluence_dataset(fixture.interactions.graph, fixture.log, fixture.conformity).finish();
    ASSERT_TRUE(dataset.has_enough_samples());
    const double full_auc = compute_test_auc(dataset, {&dataset.training, 1});
    const double ablated_auc = compute_test_auc(dataset, std::array{remove_conformity_features(dataset.training)});
    EXPECT_NEAR(compute_test_auc(dataset, partition_crf_graph(dataset.training, confluence_partition_count)), full_auc,
                0.02);
    if (is_permuted)
      EXPECT_NEAR(full_auc, 0.5, 0.12);
    else
      EXPECT_GT(full_auc, std::max(0.85, ablated_auc + 0.15));
  }
}

}  // namespace
}  // namespace bellwether
