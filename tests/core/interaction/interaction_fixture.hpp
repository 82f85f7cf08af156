#pragma once

#include "discussion_fixture.hpp"
#include "interaction/interaction_graph.hpp"

namespace bellwether {

/// A discussion and its interaction graph, with only reply links and no excluded authors.
struct InteractionFixture {
  explicit InteractionFixture(const std::vector<CommentRow>& rows)
      : discussion(make_discussion(rows)),
        graph(build_interaction_graph(*discussion, build_reply_links(), discussion->author)) {}

  Links build_reply_links() const {
    Links links;
    for (Index comment = 0; comment < discussion->size(); ++comment) {
      if (const Index parent = discussion->parent[comment]; parent != no_index)
        links.items.push_back({comment, parent, 1, LinkKind::reply, true});
      links.end_row();
    }
    return links;
  }
  std::string get_author_name(Index author) const { return std::string(discussion->authors.name[author]); }

  std::shared_ptr<Discussion> discussion;
  InteractionGraph graph;
};

inline std::string make_author_name(Index number) { return "p" + std::to_string(number); }

}  // namespace bellwether
