#include "interaction/interaction_graph.hpp"

#include <algorithm>

namespace bellwether {
namespace {

/// Returns whether a thread's parentless comments form one conversation. On a flat forum, a thread's originator often
/// posts again without a parent. Under a video or an article, where such comments are independent, that is rare.
bool is_flat_forum(const Discussion& discussion, const JaggedArray<Index>& comments_by_thread) {
  Index flat_thread_count = 0, follow_up_count = 0;
  for (Index thread = 0; thread < comments_by_thread.size(); ++thread) {
    bool has_later_root = false, has_follow_up = false;
    for (const Index comment : comments_by_thread[thread]) {
      const Index first_comment = comments_by_thread[thread].front();
      if (comment == first_comment || discussion.parent[comment] != no_index) continue;
      has_later_root = true;
      has_follow_up |=
          discussion.author[comment] != no_index && discussion.author[comment] == discussion.author[first_comment];
    }
    flat_thread_count += has_later_root, follow_up_count += has_follow_up;
  }
  return follow_up_count >= 2 && follow_up_count * 4 >= flat_thread_count;
}

}  // namespace

std::vector<Index> get_eligible_authors(const Analysis& analysis) {
  std::vector<Index> authors = analysis.discussion->author;
  for (Index comment = 0; comment < authors.size(); ++comment)
    if (authors[comment] != no_index &&
        (analysis.periods->comment_period[comment] == no_index || !analysis.is_eligible_author(authors[comment])))
      authors[comment] = no_index;
  return authors;
}

JaggedArray<Index> group_comments_by_author(const Analysis& analysis) {
  return group_by(get_eligible_authors(analysis), analysis.discussion->author_count());
}

InteractionGraph build_interaction_graph(const Discussion& discussion, const Links& links,
                                         std::vector<Index> author_by_comment) {
  InteractionGraph graph{discussion, std::move(author_by_comment)};
  const JaggedArray<Index> comments_by_thread = group_by(discussion.thread, discussion.thread_count());
  const bool is_forum = is_flat_forum(discussion, comments_by_thread);
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    const Index parent = discussion.parent[comment];
    graph.conversation_root.push_back(parent != no_index ? graph.conversation_root[parent]
                                      : is_forum         ? comments_by_thread[discussion.thread[comment]].front()
                                                         : comment);
    const auto add_addressee = [&](Index target) {
      const Index sender = graph.author[comment], recipient = graph.author[target];
      if (sender != no_index && recipient != no_index && sender != recipient)
        graph.addressees.items.push_back(recipient);
    };
    for (const Link& link : links[comment])
      if (link.is_explicit()) add_addressee(link.to);
    if (std::ranges::none_of(links[comment], &Link::is_explicit)) add_addressee(graph.conversation_root[comment]);
    graph.addressees.end_row();
  }
  return graph;
}

}  // namespace bellwether
