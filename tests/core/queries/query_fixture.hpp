#pragma once

#include "discussion_fixture.hpp"
#include "packed_words.hpp"
#include "pipeline/pipeline.hpp"

namespace bellwether {

inline Analysis analyze_with_periods(std::shared_ptr<const Discussion> discussion, Index period_count = 1) {
  const Settings settings{.cut = PeriodMethod::counts, .periods = period_count};
  return run_pipeline(get_language_data(), std::move(discussion), settings).finish();
}

/// Ann receives two replies and Bob one; Cat replies to herself; Dan has no links.
inline std::shared_ptr<Discussion> make_small_discussion() {
  return make_discussion({{no_index, "ann", 0, "Buses need lanes."},
                          {0, "bob", 10, "Drivers pay for roads."},
                          {0, "cat", 20, "Trams would carry more."},
                          {1, "ann", 30, "Everyone pays taxes."},
                          {2, "cat", 40, "And last longer."},
                          {no_index, "dan", 50, "When is the vote?"}});
}

}  // namespace bellwether
