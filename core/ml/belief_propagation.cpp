#include "ml/belief_propagation.hpp"

#include <algorithm>
#include <cmath>

#include "ml/classifier.hpp"

namespace bellwether {
namespace {

constexpr Index edges_per_step = 20'000;
/// A finite substitute for log 0, so that differences of logs stay finite.
constexpr double log_zero = -1e9;

class MessagePassing {
 public:
  MessagePassing(const MarkovRandomField& field, double damping, std::vector<double> messages)
      : field_(field),
        state_count_(field.state_count),
        damping_(damping),
        messages_(std::move(messages)),
        log_beliefs_(field.node_potentials),
        factors_(field.edge_potentials),
        cavity_(state_count_),
        new_message_(state_count_) {
    messages_.resize(field.edges.size() * 2 * state_count_);
    for (Index edge = 0; edge < field.edges.size(); ++edge) {
      apply_softmax({&factors_[edge * state_count_ * state_count_], state_count_ * state_count_});
      for (const bool is_target : {false, true})
        for (Index state = 0; state < state_count_; ++state)
          log_beliefs_[get_endpoint(edge, is_target) * state_count_ + state] += get_message(edge, is_target)[state];
    }
  }

  /// Updates the edges at positions [`first`, `last`) of a sweep, and returns the largest change in a message.
  [[gnu::noinline]] double update_edges(Index first, Index last, bool is_backward) {
    double max_change = 0;
    for (Index position = first; position < last; ++position) {
      const Index edge = is_backward ? static_cast<Index>(field_.edges.size()) - 1 - position : position;
      max_change = std::max({max_change, send_message(edge, true), send_message(edge, false)});
    }
    return max_change;
  }

  Beliefs compute_beliefs() && {
    Beliefs beliefs{field_.state_count, log_beliefs_, field_.edge_potentials};
    std::vector<int> degree(field_.node_count());
    for (Index edge = 0; edge < field_.edges.size(); ++edge) {
      const std::span<double> joint(&beliefs.edge_marginals[edge * state_count_ * state_count_],
                                    state_count_ * state_count_);
      for (Index a = 0; a < state_count_; ++a)
        for (Index b = 0; b < state_count_; ++b)
          joint[a * state_count_ + b] += get_cavity_belief(edge, false, a) + get_cavity_belief(edge, true, b);
      beliefs.log_partition += apply_softmax(joint);
      ++degree[get_endpoint(edge, false)], ++degree[get_endpoint(edge, true)];
    }
    for (Index i = 0; i < field_.node_count(); ++i) {
      const std::span<double> belief(&beliefs.node_marginals[i * state_count_], state_count_);
      for (Index state = 0; state < state_count_; ++state)
        if (!is_state_allowed(i, state)) belief[state] = log_zero;
      beliefs.log_partition += (1 - degree[i]) * apply_softmax(belief);
    }
    beliefs.messages = std::move(messages_);
    return beliefs;
  }

 private:
  Index get_endpoint(Index edge, bool is_target) const {
    return is_target ? field_.edges[edge].target : field_.edges[edge].source;
  }
  double* get_message(Index edge, bool is_target) {
    return &messages_[(std::size_t{edge} * 2 + is_target) * state_count_];
  }
  bool is_state_allowed(Index node, Index state) const {
    return field_.clamped_states[node] == no_index || field_.clamped_states[node] == state;
  }

  /// Returns the log belief of an endpoint of `edge`, excluding the message from that edge.
  double get_cavity_belief(Index edge, bool is_target, Index state) {
    const Index node = get_endpoint(edge, is_target);
    return is_state_allowed(node, state)
               ? log_beliefs_[node * state_count_ + state] - get_message(edge, is_target)[state]
               : log_zero;
  }

  double send_message(Index edge, bool is_target) {
    for (Index state = 0; state < state_count_; ++state) cavity_[state] = get_cavity_belief(edge, !is_target, state);
    const double max_log_belief = std::ranges::max(cavity_);
    for (double& value : cavity_) value = value == max_log_belief ? 1 : std::exp(value - max_log_belief);

    const double* const factor = &factors_[edge * state_count_ * state_count_];
    const std::size_t receiver_stride = is_target ? 1 : state_count_, sender_stride = is_target ? state_count_ : 1;
    for (Index state = 0; state < state_count_; ++state) {
      new_message_[state] = 1e-300;
      for (Index other_state = 0; other_state < state_count_; ++other_state)
        new_message_[state] += cavity_[other_state] * factor[state * receiver_stride + other_state * sender_stride];
    }

    // A log message is defined only up to a constant, so the entry for state 0 is fixed at 0.
    double* const message = get_message(edge, is_target);
    double max_change = 0;
    for (Index state = 1; state < state_count_; ++state) {
      const double delta = (1 - damping_) * (std::log(new_message_[state] / new_message_[0]) - message[state]);
      message[state] += delta;
      log_beliefs_[get_endpoint(edge, is_target) * state_count_ + state] += delta;
      max_change = std::max(max_change, std::abs(delta));
    }
    return max_change;
  }

  const MarkovRandomField& field_;
  std::size_t state_count_;
  double damping_;
  std::vector<double> messages_;
  std::vector<double> log_beliefs_;  ///< Each node's log potentials plus its incoming messages.
  std::vector<double> factors_;      ///< The exponentiated, normalized edge potentials.
  std::vector<double> cavity_, new_message_;
};

}  // namespace

Task<Beliefs> propagate_beliefs(const MarkovRandomField& field, BeliefPropagationOptions options,
                                const Beliefs* warm_start) {
  MessagePassing message_passing(field, options.damping, warm_start ? warm_start->messages : std::vector<double>());
  const auto edge_count = static_cast<Index>(field.edges.size());
  int sweep_count = 0;
  bool converged = false;
  for (; sweep_count < options.max_sweeps && !converged; ++sweep_count) {
    double max_change = 0;
    for (Index first = 0; first < edge_count; first += edges_per_step) {
      max_change = std::max(max_change, message_passing.update_edges(
                                            first, std::min(first + edges_per_step, edge_count), sweep_count % 2));
      co_await Progress{};
    }
    converged = max_change <= options.tolerance;
  }
  Beliefs beliefs = std::move(message_passing).compute_beliefs();
  beliefs.sweep_count = sweep_count;
  beliefs.converged = converged;
  co_return beliefs;
}

}  // namespace bellwether
