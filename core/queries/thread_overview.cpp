#include "queries/thread_overview.hpp"

#include <algorithm>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

/// `comments` are all those of one thread.
Index find_thread_prompt(const Discussion& discussion, std::span<const Index> comments) {
  constexpr std::size_t min_descendant_count = 5;
  const Index first = comments.front();
  if (discussion.id[first] == discussion.thread_key[discussion.thread[first]]) return first;
  HashSet<Index> subtree{first};
  for (const Index comment : comments)
    if (subtree.contains(discussion.parent[comment])) subtree.insert(comment);
  return subtree.size() > min_descendant_count && 10 * subtree.size() >= 9 * comments.size() ? first : no_index;
}

void count_thread_authors(const Analysis& analysis, ThreadOverview& overview) {
  const Discussion& discussion = *analysis.discussion;
  HashSet<Index> authors, responders;
  if (overview.prompt != no_index) responders.insert(get_effective_author(discussion, overview.prompt));
  for (const Index comment : overview.comments) {
    const Index author = discussion.author[comment];
    if (author != no_index) overview.author_count += authors.insert(author).second;
    if (overview.prompt == no_index || discussion.parent[comment] != overview.prompt ||
        (author != no_index && !analysis.is_eligible_author(author)) ||
        analysis.get_parent_agreement(comment) == Agreement::repost ||
        !responders.insert(get_effective_author(discussion, comment)).second)
      continue;
    const AgreementProbabilities& probabilities = (*analysis.agreement_probabilities)[analysis.links->offsets[comment]];
    overview.prompt_responders.agree += probabilities.agree;
    overview.prompt_responders.neutral += probabilities.neutral();
    overview.prompt_responders.disagree += probabilities.disagree;
  }
}

}  // namespace

std::vector<ThreadOverview> build_thread_overviews(const Analysis& analysis, std::size_t limit) {
  const Discussion& discussion = *analysis.discussion;
  const JaggedArray<Index> members = group_by(discussion.thread, discussion.thread_count());
  std::vector<ThreadOverview> overviews;
  for (Index thread = 0; thread < members.size(); ++thread) {
    ThreadOverview overview{thread};
    for (const Index comment : members[thread])
      if (analysis.periods->comment_period[comment] != no_index) overview.comments.push_back(comment);
    if (!overview.comments.empty()) overviews.push_back(std::move(overview));
  }
  std::ranges::stable_sort(overviews, std::greater{},
                           [](const ThreadOverview& entry) { return entry.comments.size(); });
  overviews.resize(std::min(overviews.size(), limit));
  for (ThreadOverview& overview : overviews) {
    overview.prompt = find_thread_prompt(discussion, members[overview.thread]);
    count_thread_authors(analysis, overview);
  }
  return overviews;
}

}  // namespace bellwether
