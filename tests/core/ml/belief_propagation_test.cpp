#include "ml/belief_propagation.hpp"

#include <gmock/gmock.h>

#include "support/random.hpp"

namespace bellwether {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

Beliefs compute_exact_beliefs(MarkovRandomField field) {
  const Index state_count = field.state_count;
  Beliefs exact{state_count, std::vector<double>(field.node_potentials.size()),
                std::vector<double>(field.edge_potentials.size())};
  double partition = 0;
  for (Index assignment = 0; assignment < std::pow(state_count, field.node_count()); ++assignment) {
    std::vector<Index> state;
    double score = 0;
    for (Index i = 0, remaining_digits = assignment; i < field.node_count(); ++i, remaining_digits /= state_count) {
      state.push_back(remaining_digits % state_count);
      score += field.clamped_states[i] == no_index || field.clamped_states[i] == state[i]
                   ? field.node_potential(i)[state[i]]
                   : -INFINITY;
    }
    const auto get_joint_state = [&](Index edge) {
      return state[field.edges[edge].source] * state_count + state[field.edges[edge].target];
    };
    for (Index edge = 0; edge < field.edges.size(); ++edge) score += field.edge_potential(edge)[get_joint_state(edge)];
    partition += std::exp(score);
    for (Index i = 0; i < field.node_count(); ++i) exact.node_marginals[i * state_count + state[i]] += std::exp(score);
    for (Index edge = 0; edge < field.edges.size(); ++edge)
      exact.edge_marginals[edge * state_count * state_count + get_joint_state(edge)] += std::exp(score);
  }
  for (double& value : exact.node_marginals) value /= partition;
  for (double& value : exact.edge_marginals) value /= partition;
  exact.log_partition = std::log(partition);
  return exact;
}

MarkovRandomField generate_acyclic_field(Random& random, double strength) {
  MarkovRandomField field(1 + random.uniform_int(6), 2 + random.uniform_int(3));
  for (Index i = 0; i < field.node_count(); ++i) {
    for (double& potential : field.node_potential(i)) potential = random.normal();
    if (random.bernoulli(0.2)) field.clamped_states[i] = random.uniform_int(field.state_count);
    if (i == 0 || random.bernoulli(0.1)) continue;
    const Index other = random.uniform_int(i);
    for (double& potential : random.bernoulli(0.5) ? field.add_edge(i, other) : field.add_edge(other, i))
      potential = strength * random.normal();
  }
  return field;
}

TEST(BeliefPropagation, MatchesEnumerationOnForests) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const MarkovRandomField field = generate_acyclic_field(random, round % 2 ? 1 : 8);
    const Beliefs actual = propagate_beliefs(field, {.tolerance = 1e-10}).finish(),
                  exact = compute_exact_beliefs(field);
    EXPECT_TRUE(actual.converged);
    EXPECT_THAT(actual.node_marginals, Pointwise(DoubleNear(1e-7), exact.node_marginals));
    EXPECT_THAT(actual.edge_marginals, Pointwise(DoubleNear(1e-7), exact.edge_marginals));
    EXPECT_NEAR(actual.log_partition, exact.log_partition, 1e-7);
  }
}

TEST(BeliefPropagation, ApproximatesAWeakCycleAndSupportsWarmStart) {
  Random random(2);
  MarkovRandomField field(5, 3);
  for (Index i = 0; i < 5; ++i) {
    for (double& potential : field.node_potential(i)) potential = random.normal();
    for (double& potential : field.add_edge(i, (i + 1) % 5)) potential = random.normal() / 2;
  }
  const Beliefs actual = propagate_beliefs(field).finish();
  EXPECT_THAT(actual.node_marginals, Pointwise(DoubleNear(0.01), compute_exact_beliefs(field).node_marginals));
  EXPECT_EQ(propagate_beliefs(field, {}, &actual).finish().sweep_count, 1);
}

TEST(BeliefPropagation, DoesNotUnderflowAtAHighDegreeNode) {
  MarkovRandomField field(2001, 2);
  for (Index leaf = 1; leaf <= 2000; ++leaf) {
    field.clamped_states[leaf] = leaf <= 1001;
    const std::span<double> potentials = field.add_edge(leaf, 0);
    potentials[0] = potentials[3] = std::log(3);
  }
  EXPECT_NEAR(propagate_beliefs(field).finish().node_marginal(0)[1], 0.9, 1e-4);
}

}  // namespace
}  // namespace bellwether
