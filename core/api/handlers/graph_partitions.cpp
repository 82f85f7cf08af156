// Distributed CRF training. Worker engines hold and evaluate graph partitions; one engine holds the optimizer.
#include <map>

#include "api/router.hpp"
#include "api/session.hpp"
#include "ml/crf.hpp"

namespace bellwether {

struct GraphPartition {
  CrfGraph graph;
  Beliefs beliefs;  ///< Of the previous evaluation, as a warm start.
};

struct GraphPartitionState {
  std::map<Index, std::shared_ptr<GraphPartition>> partitions;
  std::optional<CrfTrainer> trainer;
};

struct LoadGraphPartitionParams {
  Index partition;
  RequestBytes bytes;
};

struct EvaluateGraphPartitionParams {
  Index partition;
  std::vector<double> weights;
};

struct StartPartitionedTrainingParams {
  Index weight_count;
};

struct AdvancePartitionedTrainingParams {
  std::vector<CrfEvaluation> evaluations;
};

namespace {

constexpr Index crf_weight_count_limit = 1000;

Json serialize_training_step(const CrfTrainer& trainer) {
  return {{"weights", trainer.weights()}, {"isDone", trainer.is_done()}};
}

Task<Json> load_graph_partition(Session& session, LoadGraphPartitionParams params) {
  const std::string& bytes = params.bytes.data;
  std::vector<float> serialized(bytes.size() / sizeof(float));
  std::copy_n(bytes.data(), serialized.size() * sizeof(float), reinterpret_cast<char*>(serialized.data()));
  session.graph_partition_state.get().partitions[params.partition] =
      std::make_shared<GraphPartition>(deserialize_crf_graph(serialized));
  co_return nullptr;
}

Task<Json> evaluate_graph_partition(Session& session, EvaluateGraphPartitionParams params) {
  const auto& partitions = session.graph_partition_state.get().partitions;
  if (!partitions.contains(params.partition))
    throw_invalid_param("partition", "the index of a loaded partition", params.partition);
  const std::shared_ptr<GraphPartition> partition = partitions.at(params.partition);
  co_return co_await evaluate_crf_loss(partition->graph, params.weights, partition->beliefs);
}

Task<Json> start_partitioned_training(Session& session, StartPartitionedTrainingParams params) {
  const Index weight_count = check_index("weightCount", params.weight_count, crf_weight_count_limit);
  co_return serialize_training_step(session.graph_partition_state.get().trainer.emplace(weight_count));
}

Task<Json> advance_partitioned_training(Session& session, AdvancePartitionedTrainingParams params) {
  std::optional<CrfTrainer>& trainer = session.graph_partition_state.get().trainer;
  if (!trainer)
    throw InputError(ErrorCode::bad_request,
                     R"(Request "advancePartitionedTraining" must follow "startPartitionedTraining".)");
  trainer->submit_evaluations(params.evaluations);
  co_return serialize_training_step(*trainer);
}

}  // namespace

Routes get_graph_partition_routes() {
  return {make_route<load_graph_partition>("loadGraphPartition"),
          make_route<evaluate_graph_partition>("evaluateGraphPartition"),
          make_route<start_partitioned_training>("startPartitionedTraining"),
          make_route<advance_partitioned_training>("advancePartitionedTraining")};
}

}  // namespace bellwether
