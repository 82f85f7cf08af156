#pragma once

#include "queries/findings/leader_findings.hpp"

namespace bellwether {

/// One author's results, by period.
struct Trajectory {
  Index author;
  std::vector<double> score_shares;  ///< The author's score divided by `Ranking::author_score_total`.
  std::vector<Index> ranks;          ///< `no_index` where the score is 0.
};

struct Trajectories {
  std::vector<Trajectory> authors;
  std::vector<std::vector<Index>> period_leaders;  ///< `LeaderFinding::leaders` by period.
};

/// Returns the trajectories of at most `max_author_count` authors: the top author of the whole scope, then the
/// periods' leaders, then the others, each by their best position in any period and then by total score.
Task<Trajectories> compute_trajectories(LeaderFindings& findings, std::size_t max_author_count);

}  // namespace bellwether
