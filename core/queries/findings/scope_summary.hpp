#pragma once

#include "pipeline/analysis.hpp"

namespace bellwether {

/// The comments that an analysis covers.
struct ScopeSummary {
  Index comment_count = 0, thread_count = 0;
  Time first_time = no_time, last_time = no_time;  ///< Calendar times; `no_time` if the file has none.
};

ScopeSummary summarize_scope(const Analysis& analysis);

}  // namespace bellwether
