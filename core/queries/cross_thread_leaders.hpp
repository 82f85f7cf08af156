#pragma once

#include "pipeline/analysis.hpp"

namespace bellwether {

struct CrossThreadLeader {
  struct ThreadRank {
    Index thread, rank;
    double score, support, opposition;
  };
  Index author;
  std::vector<ThreadRank> threads;  ///< The threads that the author leads, by descending score.

  /// Returns whether support exceeds opposition in more than one of `threads`: the POLD criterion of Huang, Yu and
  /// Karimi (2014).
  bool is_positive_leader() const;
};

/// Ranks each thread separately and returns the authors who lead at least two, by descending thread count. An author
/// leads a thread if they rank in its top three and have at least two distinct responders.
Task<std::vector<CrossThreadLeader>> find_cross_thread_leaders(const Analysis& analysis);

}  // namespace bellwether
