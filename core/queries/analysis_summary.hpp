#pragma once

#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// Returns whether the preset uses `link` and its source comment is in scope.
inline bool is_ranked_link(const Analysis& analysis, const Link& link) {
  return analysis.uses_link(link) && analysis.periods->comment_period[link.from] != no_index;
}

struct LinkCounts {
  Index explicit_count = 0, implicit_count = 0;
};

/// Counts the links that satisfy `is_ranked_link`.
LinkCounts count_ranked_links(const Analysis& analysis);

Index count_comments_in_language(const Analysis& analysis, Language language);

/// Returns the diagnostics that depend on the settings. `are_audiences_separate` is `has_separate_audiences()`.
std::vector<Diagnostic> diagnose_analysis(const Analysis& analysis, bool are_audiences_separate);

}  // namespace bellwether
