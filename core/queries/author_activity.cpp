#include "queries/author_activity.hpp"

#include <algorithm>
#include <cmath>

namespace bellwether {

std::vector<AuthorActivity> compute_author_activity(const Analysis& analysis, Index period, const Ranking& ranking,
                                                    std::span<const Index> response_counts) {
  const Discussion& discussion = *analysis.discussion;
  std::vector<AuthorActivity> activities(discussion.author_count());
  const std::vector<ScoreEntry>& entries = ranking.authors;
  for (Index index = 0; index < entries.size(); ++index)
    activities[entries[index].subject] = {&entries[index], get_rank_if_scored(entries, index)};
  for (const Index comment : analysis.periods->get_comments(period)) {
    const Index author = discussion.author[comment];
    if (author == no_index || !activities[author].entry) continue;
    AuthorActivity& activity = activities[author];
    ++activity.comment_count;
    activity.received_response_count += response_counts[comment];
    activity.given_response_count += std::ranges::any_of((*analysis.links)[comment], [&](const Link& link) {
      return link.is_explicit() && discussion.author[link.to] != author;
    });
    if (const float likes = discussion.get_likes(comment); !std::isnan(likes)) activity.likes += likes;
  }
  return activities;
}

double sum_likes(const Discussion& discussion, std::span<const Index> comments) {
  double total = 0;
  for (const Index comment : comments)
    if (const float likes = discussion.get_likes(comment); !std::isnan(likes)) total += likes;
  return total;
}

}  // namespace bellwether
