#include "stance/spectral_partition.hpp"

#include "stance/refined_model.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr Index partition_fold_count = 10, seeds_per_stance = 5, min_dispute_count = 30;
constexpr int power_iteration_count = 60, mean_field_step_count = 10;
constexpr double mean_field_gain = 3;
/// The smallest effects that indicate opposed groups: crossing rates of about 57% and 74% against 50%. The second
/// applies unless the disputes are mostly disagreement, since roles, such as asker and answerer, also divide a graph.
constexpr double min_disagreement_cohens_h = 0.15, min_structural_cohens_h = 0.5;
constexpr double max_group_imbalance = 0.15;

/// Runs power iteration on (D + τ)⁻¹ A, shifted so that the most positive eigenvalue dominates. The regularizer τ, the
/// mean degree, prevents localization on a small peripheral component. Positive edges count only beyond their expected
/// value, which removes the trivial solution with a single group.
Task<std::vector<double>> compute_leading_eigenvector(Index author_count, std::span<const Edge> edges) {
  std::vector<double> degree(author_count), positive_degree(author_count), eigenvector(author_count);
  double total_degree = 1e-9, total_positive_degree = 1e-9, connected_count = 1e-9;
  for (const Edge& edge : edges)
    for (const Index author : {edge.source, edge.target}) {
      connected_count += degree[author] == 0;
      degree[author] += std::abs(edge.weight), total_degree += std::abs(edge.weight);
      positive_degree[author] += std::max(edge.weight, 0.0F), total_positive_degree += std::max(edge.weight, 0.0F);
    }
  Random random(1);
  for (Index author = 0; author < author_count; ++author)
    eigenvector[author] = degree[author] > 0 ? random.uniform() - 0.5 : 0;
  for (int iteration = 0; iteration < power_iteration_count; ++iteration) {
    std::vector<double> next(author_count);
    for (const Edge& edge : edges)
      next[edge.source] += edge.weight * eigenvector[edge.target],
          next[edge.target] += edge.weight * eigenvector[edge.source];
    const double weighted_mean =
        std::inner_product(positive_degree.begin(), positive_degree.end(), eigenvector.begin(), 0.0) /
        total_positive_degree;
    double max_magnitude = 1e-300;
    for (Index author = 0; author < author_count; ++author) {
      eigenvector[author] = eigenvector[author] / 2 + (next[author] - positive_degree[author] * weighted_mean) /
                                                          (degree[author] + total_degree / connected_count);
      max_magnitude = std::max(max_magnitude, std::abs(eigenvector[author]));
    }
    for (double& value : eigenvector) value /= max_magnitude;
    co_await Progress{};
  }
  co_return eigenvector;
}

/// Returns a score by author whose sign is their group, or 0 without edges. The eigenvector is centered, so it splits a
/// large majority. Damped mean-field steps, which do not constrain the groups' sizes, move those authors back.
Task<std::vector<double>> compute_group_scores(Index author_count, std::vector<Edge> edges) {
  std::vector<double> scores = co_await compute_leading_eigenvector(author_count, edges), degree(author_count);
  for (double& score : scores) score = (score > 0) - (score < 0);
  for (const Edge& edge : edges)
    degree[edge.source] += std::abs(edge.weight), degree[edge.target] += std::abs(edge.weight);
  const auto connected_count =
      static_cast<double>(std::ranges::count_if(degree, [](double value) { return value > 0; }));
  if (connected_count == 0) co_return scores;
  const double mean_degree = std::reduce(degree.begin(), degree.end()) / connected_count;
  for (int step = 0; step < mean_field_step_count; ++step) {
    std::vector<double> fields(author_count);
    for (const Edge& edge : edges)
      fields[edge.source] += edge.weight * scores[edge.target],
          fields[edge.target] += edge.weight * scores[edge.source];
    double square_sum = 1e-300;
    for (Index author = 0; author < author_count; ++author) {
      scores[author] += std::tanh(mean_field_gain * fields[author] / (degree[author] + mean_degree));
      square_sum += scores[author] * scores[author];
    }
    for (double& score : scores) score *= std::sqrt(connected_count / square_sum);
    co_await Progress{};
  }
  co_return scores;
}

struct CrossingRate {
  Index count = 0;
  double total_weight = 1e-9, crossing_weight = 0, squared_weight_sum = 0;

  void add_edge(bool crosses, double weight) {
    ++count, total_weight += weight, crossing_weight += crosses * weight, squared_weight_sum += weight * weight;
  }
  double get_rate() const { return crossing_weight / total_weight; }
  /// Returns the number of equally weighted edges that would give the same variance (Kish 1965).
  double get_effective_count() const { return count ? total_weight * total_weight / squared_weight_sum : 0; }
};

Task<SpectralPartition> cross_validate_partition(Index author_count, std::span<const Edge> edges, double min_cohens_h) {
  CrossingRate disputes, non_disputes;
  for (Index fold = 0; fold < partition_fold_count; ++fold) {
    std::vector<Edge> training_edges;
    for (Index edge_index = 0; edge_index < edges.size(); ++edge_index)
      if (edge_index % partition_fold_count != fold && edges[edge_index].weight != 0)
        training_edges.push_back(edges[edge_index]);
    const std::vector<double> scores = co_await compute_group_scores(author_count, std::move(training_edges));
    for (Index edge_index = fold; edge_index < edges.size(); edge_index += partition_fold_count) {
      const double product = scores[edges[edge_index].source] * scores[edges[edge_index].target];
      if (product != 0 && edges[edge_index].weight < 0) disputes.add_edge(product < 0, -edges[edge_index].weight);
      if (product != 0 && edges[edge_index].weight >= 0) non_disputes.add_edge(product < 0, 1);
    }
  }
  const double baseline_rate = non_disputes.count >= min_dispute_count ? std::max(0.5, non_disputes.get_rate()) : 0.5;
  const bool has_enough_disputes = disputes.get_effective_count() >= min_dispute_count;
  SpectralPartition partition{.dispute_count = disputes.count};
  partition.effect = classify_effect(disputes.get_rate(), baseline_rate,
                                     compute_wilson_interval(disputes.get_rate(), disputes.get_effective_count()),
                                     has_enough_disputes, min_cohens_h);
  if (has_enough_disputes && partition.effect.verdict != EffectVerdict::inconclusive)
    partition.outcome =
        partition.effect.is_substantial() ? PartitionOutcome::significant : PartitionOutcome::not_significant;
  co_return partition;
}

void orient_larger_group_first(StanceEstimates& estimates) {
  if (std::ranges::count_if(estimates.evidence, [](double evidence) { return evidence > 0; }) >=
      std::ranges::count_if(estimates.evidence, [](double evidence) { return evidence < 0; }))
    return;
  for (auto* const column :
       {&estimates.evidence, &estimates.text_evidence, &estimates.contact_evidence, &estimates.training_polarities})
    for (double& value : *column) value = -value;
}

}  // namespace

Task<SpectralPartition> find_spectral_partition(StanceInputs inputs) {
  std::vector<Edge> edges;
  Index response_count = 0, disagreement_count = 0;  // In disputes.
  for (const Contact& contact : inputs.contacts) {
    edges.push_back({contact.authors[0], contact.authors[1],
                     static_cast<float>(compute_contact_strength(contact, prior_couplings.front()))});
    if (edges.back().weight >= 0) continue;
    response_count += contact.response_count;
    disagreement_count += contact.count_interactions(static_cast<Index>(ContactKind::disagreeing));
  }
  Random(1).shuffle(edges);
  SpectralPartition partition = co_await cross_validate_partition(
      inputs.author_count(), edges,
      disagreement_count > response_count / 2 ? min_disagreement_cohens_h : min_structural_cohens_h);
  if (partition.outcome != PartitionOutcome::significant) co_return partition;

  std::erase_if(edges, [](const Edge& edge) { return edge.weight == 0; });
  const std::vector<double> scores = co_await compute_group_scores(inputs.author_count(), std::move(edges));
  std::vector<Index> order(inputs.author_count()), seed_labels(inputs.author_count(), no_index);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](Index author) { return scores[author]; });
  for (Index i = 0; i < seeds_per_stance; ++i) {
    if (scores[order[i]] < 0) seed_labels[order[i]] = stance_against;
    if (scores[order.rbegin()[i]] > 0) seed_labels[order.rbegin()[i]] = stance_for;
  }
  partition.estimates = co_await infer_with_refined_model(inputs, std::move(seed_labels), max_group_imbalance);
  std::ranges::fill(partition.estimates.labels, no_index);
  orient_larger_group_first(partition.estimates);
  co_return partition;
}

}  // namespace bellwether
