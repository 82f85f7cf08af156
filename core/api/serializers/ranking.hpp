#pragma once

#include <functional>

#include "api/session.hpp"
#include "rank/outliers.hpp"

namespace bellwether {

/// Returns a `ScoreEntry` of wasm/protocol/common.ts, whose `share` is the score divided by `score_total`.
Json serialize_score_entry(const ScoreEntry& entry, double score_total);
/// Returns the `Clusters` of wasm/protocol/leaders.ts. `is_outlier` takes an index into `ranking.authors`.
Json serialize_clusters(const Snapshot& snapshot, const Ranking& ranking, const AuthorClusters& clusters,
                        const std::function<bool(Index entry_index)>& is_outlier);

}  // namespace bellwether
