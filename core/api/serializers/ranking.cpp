#include "api/serializers/ranking.hpp"

#include "api/serializers/discussion.hpp"
#include "support/safe_divide.hpp"

namespace bellwether {

Json serialize_score_entry(const ScoreEntry& entry, double score_total) {
  Json responders;
  for (const Agreement agreement : magic_enum::enum_values<Agreement>())
    responders[get_enum_name(agreement)] = entry.responder_counts[std::to_underlying(agreement)];
  return {{"score", entry.score},
          {"share", safe_divide(entry.score, score_total)},
          {"support", entry.support},
          {"opposition", entry.opposition},
          {"responders", responders},
          {"commentCount", entry.comment_count},
          {"persuadedCount", entry.persuaded_count},
          {"missingReplyCount", entry.missing_reply_count}};
}

Json serialize_clusters(const Snapshot& snapshot, const Ranking& ranking, const AuthorClusters& clusters,
                        const std::function<bool(Index entry_index)>& is_outlier) {
  Json points = Json::array();
  for (const auto [entry_index, author_count] : group_equal_profiles(clusters)) {
    const auto [score, best_comment, responders, support] = clusters.features[entry_index];
    points.push_back(
        {{"features",
          {{"score", score}, {"bestComment", best_comment}, {"responders", responders}, {"support", support}}},
         {"author", serialize_author(snapshot, ranking.authors[entry_index].subject)},
         {"count", author_count},
         {"cluster", clusters.cluster[entry_index]},
         {"isOutlier", is_outlier(entry_index)}});
  }
  return {{"points", std::move(points)},
          {"clusterCount", clusters.is_outlier_cluster.size()},
          {"largestCluster", clusters.largest_cluster}};
}

}  // namespace bellwether
