#include "queries/group_comparison.hpp"

#include <algorithm>
#include <magic_enum/magic_enum.hpp>

#include "support/hash_map.hpp"

namespace bellwether {

Task<std::vector<GroupSummary>> summarize_groups(const Analysis& analysis, Index attribute, std::size_t leader_limit) {
  const Discussion& discussion = *analysis.discussion;
  const Attribute& column = discussion.attributes[attribute];
  const JaggedArray<Index> members = group_by(discussion.size(), column.values.size(), [&](Index comment) {
    return analysis.periods->comment_period[comment] == no_index ? no_index : column.value_index[comment];
  });
  std::vector<GroupSummary> groups;
  for (Index value = 0; value < members.size(); ++value) {
    if (members[value].empty()) continue;
    co_await Progress{"ranks", 1.0 * value / members.size()};
    GroupSummary group{value, {members[value].begin(), members[value].end()}};
    HashSet<Index> authors;
    for (const Index comment : group.comments) {
      if (discussion.author[comment] != no_index)
        group.author_count += authors.insert(discussion.author[comment]).second;
      ++group.sentiment_counts[*magic_enum::enum_index((*analysis.sentiment)[comment])];
    }
    const Ranking ranking = analysis.rank_comments(group.comments);
    group.score_total = ranking.author_score_total;
    for (const ScoreEntry& entry : ranking.authors)
      if (!ranking.has_insufficient_data() && group.leaders.size() < leader_limit && entry.score > 0)
        group.leaders.push_back(entry);
    groups.push_back(std::move(group));
  }
  std::ranges::stable_sort(groups, std::greater{}, [](const GroupSummary& group) { return group.comments.size(); });
  co_return groups;
}

}  // namespace bellwether
