#pragma once

#include <vector>

#include "discussion/discussion.hpp"

namespace bellwether {

struct ThreadOpening {
  Index first_comment = no_index;
  /// Whether `first_comment` has the thread's key as its id, or is the root of more than half of the thread.
  bool is_post = false;
};

/// Returns the opening of each thread, by thread index.
std::vector<ThreadOpening> find_thread_openings(const Discussion& discussion);

}  // namespace bellwether
