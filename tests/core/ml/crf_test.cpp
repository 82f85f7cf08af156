#include "ml/crf.hpp"

#include <gmock/gmock.h>

#include "ml/gradient_check.hpp"
#include "support/error.hpp"

namespace bellwether {
namespace {

/// Generates a chain whose labels are autocorrelated, and correlated with each node's single feature.
CrfGraph generate_chain_graph(Random& random, Index node_count) {
  CrfGraph graph{{node_count, 1}, {node_count - 1, 1}};
  for (Index node = 0; node < node_count; ++node) {
    graph.labels.push_back(node > 0 && random.bernoulli(0.8) ? graph.labels.back() : random.uniform_int(2));
    graph.node_features[node][0] = random.normal() + graph.labels.back() - 0.5;
    if (node > 0) graph.edges.push_back({node - 1, node}), graph.edge_features[node - 1][0] = 1;
  }
  return graph;
}

CrfEvaluation evaluate_without_warm_start(const CrfGraph& graph, std::span<const double> weights) {
  Beliefs beliefs;
  return evaluate_crf_loss(graph, weights, beliefs).finish();
}

TEST(Crf, LossMatchesEnumerationAndGradientMatchesFiniteDifferences) {
  Random random(1);
  const CrfGraph graph = generate_chain_graph(random, 6);
  const std::vector weights{0.7, -0.4};
  const auto compute_score = [&](auto get_label) {
    double sum = 0;
    for (Index node = 0; node < 6; ++node)
      sum += get_label(node) * weights[0] * graph.node_features[node][0] +
             (node > 0 && get_label(node) == get_label(node - 1)) * weights[1];
    return sum;
  };
  double partition_function = 0;
  for (Index bits = 0; bits < 64; ++bits)
    partition_function += std::exp(compute_score([&](Index node) { return bits >> node & 1; }));
  EXPECT_NEAR(evaluate_without_warm_start(graph, weights)[0],
              std::log(partition_function) - compute_score([&](Index node) { return graph.labels[node]; }), 1e-6);
  const Objective objective = [&](std::span<const double> point, std::span<double> gradient) {
    const CrfEvaluation result = evaluate_without_warm_start(graph, point);
    std::ranges::copy(std::span(result).subspan(1), gradient.begin());
    return result[0];
  };
  expect_correct_gradient(objective, 2, random);
}

TEST(Crf, PartitionedTrainingApproximatesUnpartitionedTraining) {
  Random random(2);
  const CrfGraph graph = generate_chain_graph(random, 400);
  const std::vector<CrfGraph> partitions = partition_crf_graph(graph, 4);
  for (const CrfGraph& partition : partitions) EXPECT_EQ(partition.edges.size(), 99);
  const std::vector<double> unpartitioned_weights = train_crf({&graph, 1}).finish();
  EXPECT_THAT(unpartitioned_weights,
              testing::ElementsAre(testing::DoubleNear(1, 0.3), testing::DoubleNear(std::log(9), 0.4)));
  EXPECT_THAT(train_crf(partitions).finish(), testing::Pointwise(testing::DoubleNear(0.1), unpartitioned_weights));
}

TEST(Crf, SerializationRoundTripsAndRejectsTruncation) {
  Random random(3);
  const std::vector<float> serialized = serialize_crf_graph(generate_chain_graph(random, 5));
  EXPECT_EQ(serialize_crf_graph(deserialize_crf_graph(serialized)), serialized);
  for (std::size_t size = 0; size < serialized.size(); ++size)
    EXPECT_THROW(deserialize_crf_graph(std::span(serialized).first(size)), InputError);
}

TEST(CrfTrainer, StopsAtTheRoundLimitWithTheLowestLossWeights) {
  CrfTrainer trainer(1);
  std::vector<double> best_weights;
  // Every 20th round lowers the loss, so each line search succeeds before its own limit and none converges.
  for (Index round = 0; round < CrfTrainer::max_round_count; ++round) {
    ASSERT_FALSE(trainer.is_done());
    if (round % 20 == 0) best_weights = trainer.weights();
    trainer.submit_evaluations(std::vector<CrfEvaluation>{{round % 20 == 0 ? -1.0 * round : 1e6, 1}});
  }
  EXPECT_TRUE(trainer.is_done());
  EXPECT_EQ(trainer.weights(), best_weights);
  EXPECT_THROW(trainer.submit_evaluations({}), InputError);
}

TEST(CrfTrainer, RejectsAnEvaluationOfTheWrongSize) {
  CrfTrainer trainer(2);
  EXPECT_THROW(trainer.submit_evaluations(std::vector{CrfEvaluation(3), CrfEvaluation(2)}), InputError);
  EXPECT_EQ(trainer.round_count(), 0U);
}

}  // namespace
}  // namespace bellwether
