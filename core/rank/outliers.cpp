#include "rank/outliers.hpp"

#include <algorithm>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

std::vector<DbscanPoint> compute_scaled_features(std::span<const ScoreEntry> authors) {
  std::vector<DbscanPoint> points;
  points.reserve(authors.size());
  for (const ScoreEntry& author : authors)
    points.push_back({static_cast<float>(author.score), static_cast<float>(author.best_score),
                      static_cast<float>(author.responder_count()), static_cast<float>(author.support)});
  for (std::size_t axis = 0; axis < DbscanPoint().size(); ++axis) {
    float min_value = 0, max_value = 0;
    for (const DbscanPoint& point : points)
      min_value = std::min(min_value, point[axis]), max_value = std::max(max_value, point[axis]);
    for (DbscanPoint& point : points)
      point[axis] = max_value > min_value ? (point[axis] - min_value) / (max_value - min_value) : 0;
  }
  return points;
}

}  // namespace

AuthorClusters cluster_authors(std::span<const ScoreEntry> authors, double radius) {
  AuthorClusters result{compute_scaled_features(authors)};
  result.cluster = cluster_dbscan(result.features, static_cast<float>(radius));
  struct ClusterStatistics {
    double max_score;
    double score_total = 0;
    Index size = 0;
  };
  std::vector<ClusterStatistics> clusters;
  for (std::size_t entry_index = 0; entry_index < authors.size(); ++entry_index) {
    if (result.cluster[entry_index] == clusters.size()) clusters.push_back({authors[entry_index].score});
    clusters[result.cluster[entry_index]].score_total += authors[entry_index].score;
    ++clusters[result.cluster[entry_index]].size;
  }
  for (Index cluster = 0; cluster < clusters.size(); ++cluster)
    if (clusters[cluster].size >= clusters[result.largest_cluster].size) result.largest_cluster = cluster;
  const auto max_outlier_cluster_size = static_cast<Index>(std::max<std::size_t>(3, authors.size() / 100));
  double max_inlier_score = authors.empty() ? 0 : clusters[result.largest_cluster].max_score;
  for (const ClusterStatistics& cluster : clusters)
    if (cluster.size > max_outlier_cluster_size) max_inlier_score = std::max(max_inlier_score, cluster.max_score);
  for (const ClusterStatistics& cluster : clusters)
    result.is_outlier_cluster.push_back(cluster.score_total / cluster.size >
                                        std::max(max_inlier_score, authors[0].score / 2));
  return result;
}

std::vector<ProfileGroup> group_equal_profiles(const AuthorClusters& clusters) {
  std::vector<ProfileGroup> groups;
  HashMap<std::uint64_t, std::size_t> group_indices;
  for (Index entry_index = 0; entry_index < clusters.features.size(); ++entry_index) {
    std::uint64_t key = clusters.cluster[entry_index];
    for (const float feature : clusters.features[entry_index])
      key = key << 8 | static_cast<std::uint8_t>(200 * feature);
    const auto [entry, is_new] = group_indices.try_emplace(key, groups.size());
    if (is_new) groups.push_back({entry_index, 0});
    ++groups[entry->second].author_count;
  }
  return groups;
}

}  // namespace bellwether
