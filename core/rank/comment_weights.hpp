#pragma once

#include <vector>

#include "discussion/discussion.hpp"
#include "links/links.hpp"
#include "text/content_terms.hpp"

namespace bellwether {

inline constexpr float repost_source_weight = 0.3F;

/// Two factors in [0, 1] that discount comments with little original content.
struct CommentWeights {
  /// Scales the points that the comment contributes as a response. It is 0.3 for a bare repost or a comment without
  /// words. Otherwise it rises from 0.7 to 1 at three content terms and is divided by the comment's 1-based position
  /// among its duplicates. It is reduced further by the fraction of duplicates among the earlier replies, so that a
  /// chain game or a run of "DM please" has a small total.
  float source_weight;
  /// Scales the points that the comment receives. It is halved for a duplicate, and reduced by up to half for
  /// questions, which attract replies without stating an opinion.
  float target_weight;
};

/// Returns the weights by comment index. A long text is a duplicate of a matching text anywhere in the thread; a short
/// one only of its parent, or of short siblings with a term in common. Both weights are 0 if an author repeats their
/// own text. A comment's weights depend only on earlier comments.
Task<std::vector<CommentWeights>> compute_comment_weights(const Discussion& discussion, const Corpus& corpus,
                                                          const ContentTerms& content_terms, const Links& links);

}  // namespace bellwether
