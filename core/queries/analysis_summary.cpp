#include "queries/analysis_summary.hpp"

#include <algorithm>

#include "pipeline/ranking_cache.hpp"

namespace bellwether {

LinkCounts count_ranked_links(const Analysis& analysis) {
  LinkCounts counts;
  for (const Link& link : analysis.links->items)
    if (is_ranked_link(analysis, link)) ++(link.is_explicit() ? counts.explicit_count : counts.implicit_count);
  return counts;
}

Index count_comments_in_language(const Analysis& analysis, Language language) {
  return static_cast<Index>(std::ranges::count(analysis.corpus->language, language));
}

std::vector<Diagnostic> diagnose_analysis(const Analysis& analysis, bool are_audiences_separate) {
  const Settings& settings = analysis.settings;
  std::vector<Diagnostic> diagnostics;
  if (const Index count = count_comments_in_language(analysis, Language::other); count > 0 && !settings.model)
    diagnostics.push_back(
        {DiagnosticCode::other_language, count,
         "Comments in a language without a word list, ranked by their links alone: " + std::to_string(count) + "."});
  if (are_audiences_separate && !settings.thread && !settings.since_thread_began)
    diagnostics.push_back({DiagnosticCode::separate_audiences, analysis.discussion->thread_count(),
                           "Few people write in more than one thread, so leaders may seem to rise and fall "
                           "only because the threads come and go. Choose one thread, or time since each began."});
  if (const Index count = analysis.ranking_cache->account_bursts.account_count; count > 0)
    diagnostics.push_back({DiagnosticCode::account_bursts, count,
                           "One-off accounts that replied in a burst, each burst counted as one responder: " +
                               std::to_string(count) + "."});
  return diagnostics;
}

}  // namespace bellwether
