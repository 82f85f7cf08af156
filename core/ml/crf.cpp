#include "ml/crf.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "support/error.hpp"

namespace bellwether {
namespace {

constexpr double crf_l2_penalty = 1;
constexpr BeliefPropagationOptions training_propagation_options{.max_sweeps = 12, .damping = 0, .tolerance = 1e-3};

void check_vector_size(const std::string& name, std::size_t size, std::size_t expected_size) {
  if (size != expected_size)
    throw InputError(ErrorCode::bad_request, "Parameter \"" + name + "\" must have " + std::to_string(expected_size) +
                                                 " elements; received " + std::to_string(size) + ".");
}

double compute_weighted_sum(std::span<const float> row, std::span<const double> weights) {
  return std::inner_product(row.begin(), row.end(), weights.begin(), 0.0);
}

void append_rows(FeatureMatrix& matrix, std::span<const float> values) {
  matrix.values.insert(matrix.values.end(), values.begin(), values.end());
}

MarkovRandomField build_markov_field(const CrfGraph& graph, std::span<const double> weights) {
  check_vector_size("weights", weights.size(), graph.weight_count());
  MarkovRandomField field(graph.node_features.row_count(), 2);
  for (Index node = 0; node < field.node_count(); ++node)
    field.node_potential(node)[1] = compute_weighted_sum(graph.node_features[node], weights);
  for (Index edge = 0; edge < graph.edges.size(); ++edge) {
    // Entries 0 and 3 are the two joint states in which the labels are equal.
    const std::span<double> potential = field.add_edge(graph.edges[edge].source, graph.edges[edge].target);
    potential[0] = potential[3] =
        compute_weighted_sum(graph.edge_features[edge], weights.last(graph.edge_features.column_count));
  }
  return field;
}

/// A bounds-checked cursor over the output of `serialize_crf_graph`.
class SerializedGraphReader {
 public:
  explicit SerializedGraphReader(std::span<const float> serialized) : remaining_(serialized) {}

  std::span<const float> read_values(const std::string& name, std::uint64_t count) {
    if (count > remaining_.size())
      throw InputError(ErrorCode::bad_request, "The serialized graph is truncated: \"" + name + "\" needs " +
                                                   std::to_string(count) + " values, and " +
                                                   std::to_string(remaining_.size()) + " remain.");
    return std::exchange(remaining_, remaining_.subspan(count)).first(count);
  }

  /// Reads an integer in [`min`, `limit`). A float represents integers exactly up to the default `limit`.
  Index read_integer(const std::string& name, Index min = 0, Index limit = 1 << 24) {
    const float value = read_values(name, 1)[0];
    if (value >= static_cast<float>(min) && value < static_cast<float>(limit)) return static_cast<Index>(value);
    throw InputError(ErrorCode::bad_request, "The serialized graph's \"" + name + "\" must be in [" +
                                                 std::to_string(min) + ", " + std::to_string(limit) + "); received " +
                                                 std::to_string(value) + ".");
  }

 private:
  std::span<const float> remaining_;
};

}  // namespace

std::vector<CrfGraph> partition_crf_graph(const CrfGraph& graph, Index partition_count) {
  std::vector partitions(partition_count,
                         CrfGraph{{0, graph.node_features.column_count}, {0, graph.edge_features.column_count}});
  const Index partition_size = (graph.node_features.row_count() + partition_count - 1) / partition_count;
  for (Index node = 0; node < graph.node_features.row_count(); ++node) {
    CrfGraph& partition = partitions[node / partition_size];
    append_rows(partition.node_features, graph.node_features[node]);
    partition.labels.push_back(graph.labels[node]);
  }
  for (Index edge = 0; edge < graph.edges.size(); ++edge) {
    const auto [source, target] = graph.edges[edge];
    if (source / partition_size != target / partition_size) continue;
    CrfGraph& partition = partitions[source / partition_size];
    append_rows(partition.edge_features, graph.edge_features[edge]);
    partition.edges.push_back({source % partition_size, target % partition_size});
  }
  return partitions;
}

std::vector<float> serialize_crf_graph(const CrfGraph& graph) {
  std::vector<Index> integers{graph.node_features.row_count(), graph.node_features.column_count,
                              graph.edge_features.row_count(), graph.edge_features.column_count};
  integers.insert(integers.end(), graph.labels.begin(), graph.labels.end());
  for (const auto [source, target] : graph.edges) integers.insert(integers.end(), {source, target});
  std::vector<float> serialized(integers.begin(), integers.end());
  for (const FeatureMatrix* matrix : {&graph.node_features, &graph.edge_features})
    serialized.insert(serialized.end(), matrix->values.begin(), matrix->values.end());
  return serialized;
}

CrfGraph deserialize_crf_graph(std::span<const float> serialized) {
  SerializedGraphReader reader(serialized);
  const Index node_count = reader.read_integer("node_count");
  const Index node_feature_count = reader.read_integer("node_feature_count", 1);
  const Index edge_count = reader.read_integer("edge_count");
  const Index edge_feature_count = reader.read_integer("edge_feature_count", 1);
  CrfGraph graph{{0, node_feature_count}, {0, edge_feature_count}};
  while (graph.labels.size() < node_count) graph.labels.push_back(reader.read_integer("label", 0, 2));
  while (graph.edges.size() < edge_count)
    graph.edges.push_back({reader.read_integer("source", 0, node_count), reader.read_integer("target", 0, node_count)});
  append_rows(graph.node_features, reader.read_values("node_features", std::uint64_t{node_count} * node_feature_count));
  append_rows(graph.edge_features, reader.read_values("edge_features", std::uint64_t{edge_count} * edge_feature_count));
  return graph;
}

Task<CrfEvaluation> evaluate_crf_loss(const CrfGraph& graph, std::span<const double> weights, Beliefs& beliefs) {
  const MarkovRandomField field = build_markov_field(graph, weights);
  beliefs = co_await propagate_beliefs(field, training_propagation_options, beliefs.state_count ? &beliefs : nullptr);
  CrfEvaluation evaluation(1 + weights.size());
  evaluation[0] = beliefs.log_partition;
  const auto add_factor = [&](std::span<const float> row, Index first_weight, double expected, bool observed) {
    for (Index i = 0; i < row.size(); ++i) {
      evaluation[0] -= observed * row[i] * weights[first_weight + i];
      evaluation[1 + first_weight + i] += (expected - observed) * row[i];
    }
  };
  for (Index node = 0; node < field.node_count(); ++node)
    add_factor(graph.node_features[node], 0, beliefs.node_marginal(node)[1], graph.labels[node]);
  for (Index edge = 0; edge < graph.edges.size(); ++edge)
    add_factor(graph.edge_features[edge], graph.node_features.column_count,
               beliefs.edge_marginal(edge)[0] + beliefs.edge_marginal(edge)[3],
               graph.labels[graph.edges[edge].source] == graph.labels[graph.edges[edge].target]);
  co_return evaluation;
}

CrfTrainer::CrfTrainer(Index weight_count) : optimizer_(std::vector<double>(weight_count), {.tolerance = 1e-5}) {}

const std::vector<double>& CrfTrainer::weights() const {
  return round_count_ == max_round_count && !optimizer_.is_done() ? best_weights_ : optimizer_.point();
}

void CrfTrainer::submit_evaluations(std::span<const CrfEvaluation> evaluations) {
  if (is_done())
    throw InputError(ErrorCode::bad_request, "Training finished after " + std::to_string(round_count_) +
                                                 " rounds and accepts no more \"evaluations\".");
  const std::vector<double>& point = optimizer_.point();
  std::vector<double> gradient(point.size());
  double loss = 0;
  for (std::size_t partition = 0; partition < evaluations.size(); ++partition) {
    const CrfEvaluation& evaluation = evaluations[partition];
    check_vector_size("evaluations[" + std::to_string(partition) + "]", evaluation.size(), 1 + point.size());
    loss += evaluation[0];
    for (Index i = 0; i < point.size(); ++i) gradient[i] += evaluation[1 + i];
  }
  for (Index i = 0; i < point.size(); ++i) {
    loss += crf_l2_penalty / 2 * point[i] * point[i];
    gradient[i] += crf_l2_penalty * point[i];
  }
  if (loss < lowest_loss_) {
    lowest_loss_ = loss;
    best_weights_ = point;
  }
  optimizer_.submit_evaluation(loss, std::move(gradient));
  ++round_count_;
}

Task<std::vector<double>> train_crf(std::span<const CrfGraph> partitions) {
  std::vector<Beliefs> beliefs(partitions.size());
  CrfTrainer trainer(partitions[0].weight_count());
  while (!trainer.is_done()) {
    co_await Progress{"learning", 1.0 * trainer.round_count() / CrfTrainer::max_round_count};
    std::vector<CrfEvaluation> evaluations;
    for (std::size_t partition = 0; partition < partitions.size(); ++partition)
      evaluations.push_back(co_await evaluate_crf_loss(partitions[partition], trainer.weights(), beliefs[partition]));
    trainer.submit_evaluations(evaluations);
  }
  co_return trainer.weights();
}

Task<std::vector<float>> predict_crf_marginals(const CrfGraph& graph, std::span<const double> weights) {
  const MarkovRandomField field = build_markov_field(graph, weights);
  const Beliefs beliefs = co_await propagate_beliefs(field);
  std::vector<float> probabilities;
  for (Index node = 0; node < field.node_count(); ++node)
    probabilities.push_back(static_cast<float>(beliefs.node_marginal(node)[1]));
  co_return probabilities;
}

}  // namespace bellwether
