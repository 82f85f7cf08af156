#pragma once

#include "discussion/discussion.hpp"
#include "links/links.hpp"
#include "text/content_terms.hpp"

namespace bellwether {

struct SimilarityOptions {
  Index window_size = 2000;  ///< The number of preceding comments in the thread that a comment is compared with.
  Index max_link_count = 5;  ///< Per comment.
  float min_similarity = 0.3F;
  /// A term is ignored if its document frequency exceeds both `max_document_fraction` of the comments and
  /// `min_frequency_cutoff`.
  double max_document_fraction = 0.05;
  Index min_frequency_cutoff = 25;
};

/// Returns `explicit_links` with each row extended by links to the most similar earlier comments in the same thread.
///
/// Similarity is the cosine of TF-IDF vectors over content terms, with weights
/// `(1 + ln count) · (1 + ln((1 + n) / (1 + document frequency)))` for n comments. `Link::is_response` is set if the
/// two comments have different authors and share at least three terms, and the text is neither a duplicate nor one of
/// several near-duplicates. Uses an inverted index, so the cost is linear in the number of pairs within a window that
/// share a term.
Task<Links> add_similarity_links(const Links& explicit_links, const Discussion& discussion,
                                 const ContentTerms& content_terms, SimilarityOptions options = {});

}  // namespace bellwether
