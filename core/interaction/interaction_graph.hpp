#pragma once

#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// Which authors each comment addresses: the input of the influence, mood and conformity analyses.
/// `discussion` must outlive the graph.
struct InteractionGraph {
  const Discussion& discussion;
  /// By comment; `no_index` for an excluded comment, such as a bot's.
  std::vector<Index> author;
  /// By comment, the first comment of its conversation: the root of its reply tree or, on a flat forum whose posts have
  /// no parent, the first comment of its thread.
  std::vector<Index> conversation_root;
  /// By comment, the other authors whom it replies to, mentions or quotes; without an explicit link, the root's author.
  JaggedArray<Index> addressees;
};

/// Returns each comment's author, or `no_index` if the comment is outside the scope or its author is a bot or excluded.
std::vector<Index> get_eligible_authors(const Analysis& analysis);

/// Returns each eligible author's comments in scope, in time order. Other authors have an empty row.
JaggedArray<Index> group_comments_by_author(const Analysis& analysis);

/// Builds the graph over the comments whose entry in `author_by_comment` is not `no_index`. Costs O(comments + links).
InteractionGraph build_interaction_graph(const Discussion& discussion, const Links& links,
                                         std::vector<Index> author_by_comment);

}  // namespace bellwether
