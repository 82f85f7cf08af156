#include "queries/thread_openings.hpp"

namespace bellwether {

std::vector<ThreadOpening> find_thread_openings(const Discussion& discussion) {
  std::vector<ThreadOpening> openings(discussion.thread_count());
  std::vector<Index> comment_counts(openings.size()), first_tree_sizes(openings.size());
  std::vector<bool> is_in_first_tree(discussion.size());
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    const Index thread = discussion.thread[comment], parent = discussion.parent[comment];
    const bool is_first = comment_counts[thread]++ == 0;
    if (is_first) openings[thread].first_comment = comment;
    is_in_first_tree[comment] = is_first || (parent != no_index && is_in_first_tree[parent]);
    if (is_in_first_tree[comment]) ++first_tree_sizes[thread];
  }
  for (Index thread = 0; thread < openings.size(); ++thread) {
    ThreadOpening& opening = openings[thread];
    if (opening.first_comment == no_index) continue;
    opening.is_post = discussion.id[opening.first_comment] == discussion.thread_key[thread] ||
                      2 * first_tree_sizes[thread] > comment_counts[thread];
  }
  return openings;
}

}  // namespace bellwether
