#pragma once

#include <span>
#include <vector>

#include "support/index.hpp"
#include "support/task.hpp"

namespace bellwether {

/// A pairwise Markov random field with finite log potentials:
/// `log P(y) = Σ_i node_potential(i)[y_i] + Σ_e edge_potential(e)[y_source][y_target] − log Z`.
struct MarkovRandomField {
  /// Two distinct nodes. Parallel edges form a cycle, so merge them.
  struct Endpoints {
    Index source, target;
  };

  Index state_count;
  std::vector<double> node_potentials;
  std::vector<Index> clamped_states;  ///< Each node's observed state, or `no_index`.
  std::vector<Endpoints> edges;
  std::vector<double> edge_potentials;

  MarkovRandomField(Index initial_node_count, Index states_per_node)
      : state_count(states_per_node),
        node_potentials(std::size_t{initial_node_count} * states_per_node),
        clamped_states(initial_node_count, no_index) {}

  Index node_count() const { return static_cast<Index>(clamped_states.size()); }
  /// Returns the log potentials of `node`, indexed by state.
  std::span<double> node_potential(Index node) {
    return {node_potentials.data() + std::size_t{node} * state_count, state_count};
  }
  /// Returns the log potentials of `edge`, indexed by `source_state * state_count + target_state`.
  std::span<double> edge_potential(Index edge) {
    return {edge_potentials.data() + std::size_t{edge} * state_count * state_count, state_count * state_count};
  }
  /// Adds an edge and returns its log potentials, all 0. The next call invalidates the span.
  std::span<double> add_edge(Index source, Index target) {
    edges.push_back({source, target});
    edge_potentials.resize(edges.size() * state_count * state_count);
    return edge_potential(static_cast<Index>(edges.size() - 1));
  }
};

struct BeliefPropagationOptions {
  int max_sweeps = 50;
  double damping = 0.3;     ///< The weight of the previous log message in an update, in [0, 1).
  double tolerance = 1e-4;  ///< Propagation stops once no log message changes by more than this in a sweep.
};

struct Beliefs {
  Index state_count = 0;
  std::vector<double> node_marginals, edge_marginals;  ///< Same layout as the field's potentials.
  std::vector<double> messages;  ///< Log messages: for each edge, to its source and then to its target.
  double log_partition = 0;      ///< The Bethe approximation of log Z, over the states that clamping allows.
  int sweep_count = 0;
  bool converged = false;

  std::span<const double> node_marginal(Index node) const {
    return {node_marginals.data() + std::size_t{node} * state_count, state_count};
  }
  std::span<const double> edge_marginal(Index edge) const {
    return {edge_marginals.data() + std::size_t{edge} * state_count * state_count, state_count * state_count};
  }
  /// Returns the log message that `edge` sends to its target, or to its source if `to_target` is false.
  std::span<const double> message(Index edge, bool to_target) const {
    return {messages.data() + (std::size_t{edge} * 2 + to_target) * state_count, state_count};
  }
};

/// Computes marginals by loopy belief propagation (sum-product; Pearl 1988): exact on a forest, approximate otherwise.
/// Messages are updated in place, in alternating forward and backward sweeps over the edges.
///
/// \param warm_start Null, or the beliefs of a field with the same edges, whose messages are the initial ones.
///
/// Time complexity: O(edges × states²) per sweep.
Task<Beliefs> propagate_beliefs(const MarkovRandomField& field, BeliefPropagationOptions options = {},
                                const Beliefs* warm_start = nullptr);

}  // namespace bellwether
