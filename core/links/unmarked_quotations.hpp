#pragma once

#include <vector>

#include "discussion/discussion.hpp"
#include "links/links.hpp"
#include "text/corpus.hpp"

namespace bellwether {

/// Finds passages that a comment copies from another author's earlier comment in the same thread, and sets their tokens
/// in `corpus` to `TokenSource::quoted`. Returns a link for each passage whose source is not the comment's parent.
///
/// A passage is a run of whole sentences of the comment; in the source it may start and end anywhere. It needs five
/// tokens if it opens a reply to its source, and otherwise eight words, three of them content words. A text with no
/// other words is a duplicate, and a passage that three comments wrote as their own is a slogan: neither is a
/// quotation.
///
/// Costs one rolling-hash step per token and two hash lookups per sentence.
Task<std::vector<Link>> mark_unmarked_quotations(const Discussion& discussion, Corpus& corpus);

}  // namespace bellwether
