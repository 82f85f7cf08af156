#include "opinions/text_clustering.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "graph/leiden.hpp"
#include "graph/modularity.hpp"
#include "support/jagged_array.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr Index max_neighbor_count = 10;
constexpr Index points_per_progress_step = 128;
constexpr std::size_t min_document_count = 8;
/// A cluster of more documents is a subject, which usually holds several points.
constexpr std::size_t max_unsplit_size = 150;
/// The null model's total work, in compared pairs, within the bounds on its run count.
constexpr double null_pair_budget = 1e6;
constexpr double min_null_run_count = 1, max_null_run_count = 12;
/// The modularity must exceed the null mean by this many standard deviations, and by this absolute margin.
constexpr double min_modularity_deviations = 2.5, min_modularity_margin = 0.02;
/// Two clusters whose centroids have a larger cosine similarity are merged.
constexpr float max_centroid_cosine = 0.5F;

struct ScoredPartition {
  TextClusters clusters;
  std::vector<TextPoint> points;
  double modularity;
};

Task<ScoredPartition> compute_scored_partition(ClaimTerms& claim_terms, std::span<const TermList> documents) {
  const auto count = static_cast<Index>(documents.size());
  std::vector<TextPoint> points = TextSpace(claim_terms, documents).embed_documents(documents);
  const std::vector<Edge> edges =
      co_await build_neighbor_graph(points, std::clamp<Index>(count / 8, 2, max_neighbor_count));
  const std::vector<Index> community = find_leiden_communities(count, edges);
  const JaggedArray<Index> members = group_by(community, count);
  ScoredPartition partition{.points = std::move(points), .modularity = compute_modularity(edges, community)};
  for (Index cluster = 0; cluster < count && !members[cluster].empty(); ++cluster)
    partition.clusters.emplace_back(members[cluster].begin(), members[cluster].end());
  co_return partition;
}

/// Returns the indices, ascending, of the two most similar clusters if their cosine exceeds `max_centroid_cosine`.
std::optional<std::pair<Index, Index>> find_similar_clusters(const ScoredPartition& partition) {
  std::optional<std::pair<Index, Index>> best_pair;
  float best_cosine = max_centroid_cosine;
  SimilarityIndex centroids;
  std::vector<float> lengths;
  for (Index cluster = 0; cluster < partition.clusters.size(); ++cluster) {
    const TextPoint centroid = compute_centroid(partition.points, partition.clusters[cluster]);
    centroids.add_point(centroid);
    const std::span<const float> similarities = centroids.compute_similarities(centroid);
    lengths.push_back(std::sqrt(similarities[cluster]));
    for (Index other = 0; other < cluster; ++other) {
      if (similarities[other] <= 0) continue;
      const float cosine = similarities[other] / (lengths[other] * lengths[cluster]);
      if (cosine <= best_cosine) continue;
      best_cosine = cosine;
      best_pair = {other, cluster};
    }
  }
  return best_pair;
}

/// Merges similar clusters by centroid linkage. Modularity divides even a uniform subject in a sparse neighbor graph.
void merge_similar_clusters(ScoredPartition& partition) {
  TextClusters& clusters = partition.clusters;
  while (const auto pair = find_similar_clusters(partition)) {
    const auto [target, source] = *pair;
    clusters[target].insert(clusters[target].end(), clusters[source].begin(), clusters[source].end());
    std::ranges::sort(clusters[target]);
    clusters.erase(clusters.begin() + source);
  }
}

/// Permutes the terms among the documents, which keep their lengths but for repeated terms.
std::vector<TermList> shuffle_terms(std::span<const TermList> documents, Random& random) {
  TermList pool;
  for (const TermList& terms : documents) pool.insert(pool.end(), terms.begin(), terms.end());
  random.shuffle(pool);
  std::vector<TermList> shuffled(documents.size());
  for (std::size_t document = 0; document < documents.size(); ++document) {
    for (std::size_t i = 0; i < documents[document].size(); ++i, pool.pop_back())
      if (!std::ranges::contains(shuffled[document], pool.back())) shuffled[document].push_back(pool.back());
  }
  return shuffled;
}

Task<bool> exceeds_null_modularity(ClaimTerms& claim_terms, std::span<const TermList> documents, double modularity) {
  const double pair_count = std::pow(static_cast<double>(documents.size()), 2) / 2;
  const auto run_count =
      static_cast<int>(std::clamp(null_pair_budget / pair_count, min_null_run_count, max_null_run_count));
  Random random(1);
  double mean = 0, mean_square = 0;
  for (int run = 0; run < run_count; ++run) {
    const std::vector<TermList> shuffled = shuffle_terms(documents, random);
    const ScoredPartition partition = co_await compute_scored_partition(claim_terms, shuffled);
    mean += partition.modularity / run_count;
    mean_square += partition.modularity * partition.modularity / run_count;
  }
  const double deviation = std::sqrt(std::max(0.0, mean_square - mean * mean));
  co_return modularity - mean > std::max(min_modularity_margin, min_modularity_deviations * deviation);
}

/// Returns whether replies fall in their parent's cluster more often than random documents would. The clusters come
/// from the texts alone, so this confirms them independently where texts are too short for the modularity test.
bool predicts_replies(const TextClusters& clusters, std::size_t document_count, std::span<const Edge> replies) {
  constexpr double min_deviations = 3, min_excess_count = 5;
  std::vector<Index> cluster(document_count);
  for (Index index = 0; index < clusters.size(); ++index)
    for (const Index member : clusters[index]) cluster[member] = index;
  double excess = 0, variance = 0;
  for (const Edge& reply : replies) {
    const double probability =
        static_cast<double>(clusters[cluster[reply.target]].size() - 1) / static_cast<double>(document_count - 1);
    excess += (cluster[reply.source] == cluster[reply.target] ? 1 : 0) - probability;
    variance += probability * (1 - probability);
  }
  return excess >= std::max(min_excess_count, min_deviations * std::sqrt(variance));
}

/// Keeps `heap` as the `capacity` heaviest edges offered, with the lightest in front.
void offer_neighbor(std::vector<Edge>& heap, Index capacity, Edge edge) {
  if (heap.size() == capacity) {
    std::ranges::pop_heap(heap, std::greater{}, &Edge::weight);
    heap.pop_back();
  }
  heap.push_back(edge);
  std::ranges::push_heap(heap, std::greater{}, &Edge::weight);
}

/// `thresholds` holds, by point, the similarity that a further neighbor must exceed.
[[gnu::noinline]] void offer_similarities(Index point, std::span<const float> similarities, Index capacity,
                                          std::span<std::vector<Edge>> heaps, std::span<float> thresholds) {
  const auto offer = [&](Index source, Index target, float similarity) {
    if (similarity <= thresholds[source]) return;
    offer_neighbor(heaps[source], capacity, {source, target, similarity});
    if (heaps[source].size() == capacity) thresholds[source] = heaps[source].front().weight;
  };
  for (Index other = 0; other < similarities.size(); ++other) {
    offer(point, other, similarities[other]);
    offer(other, point, similarities[other]);
  }
}

}  // namespace

Task<std::vector<Edge>> build_neighbor_graph(std::span<const TextPoint> points, Index neighbor_count) {
  std::vector<std::vector<Edge>> heaps(points.size());
  std::vector<float> thresholds(points.size());
  SimilarityIndex earlier_points;
  for (Index point = 0; point < points.size(); ++point) {
    if (point % points_per_progress_step == 0) co_await Progress{"opinions", 0};
    offer_similarities(point, earlier_points.compute_similarities(points[point]), neighbor_count, heaps, thresholds);
    earlier_points.add_point(points[point]);
  }
  std::vector<Edge> edges;
  for (std::vector<Edge>& heap : heaps) {
    std::ranges::sort(heap, {}, &Edge::target);
    edges.insert(edges.end(), heap.begin(), heap.end());
  }
  co_return edges;
}

Task<TextClusters> cluster_documents(ClaimTerms& claim_terms, std::span<const TermList> documents,
                                     std::vector<Edge> replies) {
  TextClusters leaves;
  if (documents.size() < min_document_count) co_return leaves;
  ScoredPartition partition = co_await compute_scored_partition(claim_terms, documents);
  if (partition.clusters.size() < 2) co_return leaves;
  bool is_significant = predicts_replies(partition.clusters, documents.size(), replies);
  if (!is_significant) is_significant = co_await exceeds_null_modularity(claim_terms, documents, partition.modularity);
  if (!is_significant) co_return leaves;
  merge_similar_clusters(partition);
  if (partition.clusters.size() < 2) co_return leaves;

  for (std::vector<Index>& members : partition.clusters) {
    TextClusters children;
    if (members.size() > max_unsplit_size) {
      std::vector<TermList> subset;
      for (const Index member : members) subset.push_back(documents[member]);
      children = co_await cluster_documents(claim_terms, subset);
    }
    for (std::vector<Index>& child : children) {
      for (Index& member : child) member = members[member];
      leaves.push_back(std::move(child));
    }
    if (children.empty()) leaves.push_back(std::move(members));
  }
  co_return leaves;
}

}  // namespace bellwether
