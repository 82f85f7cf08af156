#pragma once

#include "ml/dbscan.hpp"
#include "rank/ranking.hpp"

namespace bellwether {

/// A DBSCAN clustering of authors by score profile. `features` and `cluster` are parallel to the clustered entries.
struct AuthorClusters {
  /// Score, best comment score, distinct responder count and support, each scaled to [0, 1] over the entries.
  std::vector<DbscanPoint> features;
  std::vector<Index> cluster;
  std::vector<bool> is_outlier_cluster;  ///< By cluster.
  Index largest_cluster = 0;

  bool is_outlier(std::size_t entry_index) const { return is_outlier_cluster[cluster[entry_index]]; }
};

/// Clusters `authors` with DBSCAN at `radius` and marks the high-scoring outlier clusters. Small size alone is not
/// enough: low scorers also form small clusters, and low response counts split the majority into discrete levels. A
/// cluster is an outlier only if its mean score exceeds half the top score, and exceeds every score in the largest
/// cluster and in any cluster with more than three authors and more than 1% of all authors.
AuthorClusters cluster_authors(std::span<const ScoreEntry> authors, double radius);

/// Authors whose features coincide in a scatter plot.
struct ProfileGroup {
  Index first_entry_index, author_count;
};

/// Groups the authors of each cluster whose features are equal at a resolution of 1/200.
std::vector<ProfileGroup> group_equal_profiles(const AuthorClusters& clusters);

}  // namespace bellwether
