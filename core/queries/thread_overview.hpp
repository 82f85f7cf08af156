#pragma once

#include <vector>

#include "pipeline/analysis.hpp"
#include "rank/reception.hpp"

namespace bellwether {

struct ThreadOverview {
  Index thread;
  std::vector<Index> comments;  ///< Those in scope, in ascending order.
  Index author_count = 0;
  /// The post that the thread answers, or `no_index`: its first comment, if that has the thread's key as its id, or if
  /// at least five comments and nine tenths of the thread descend from it.
  Index prompt = no_index;
  /// The expected numbers of distinct authors who replied directly to `prompt`, under their first reply.
  ExpectedResponders prompt_responders;
};

/// Returns the `limit` threads with the most comments in scope, largest first, in time linear in the comments.
std::vector<ThreadOverview> build_thread_overviews(const Analysis& analysis, std::size_t limit);

}  // namespace bellwether
