#pragma once

#include <span>
#include <vector>

#include "graph/edge.hpp"
#include "opinions/text_space.hpp"
#include "support/task.hpp"

namespace bellwether {

/// Each cluster lists indices of documents, in ascending order.
using TextClusters = std::vector<std::vector<Index>>;

/// Returns an edge from each point to each of its `neighbor_count` most similar others, weighted by their similarity.
/// Omits similarities that are not positive. Time complexity: quadratic in `points`.
Task<std::vector<Edge>> build_neighbor_graph(std::span<const TextPoint> points, Index neighbor_count);

/// Partitions `documents` into the Leiden communities of their nearest-neighbor graph, then each large part again
/// relative to its own mean. A partition counts only if its modularity exceeds that of the same terms shuffled among
/// the documents or, at the top level, if it keeps more of `replies` (pairs of documents) together than chance would.
/// So unrelated texts give no cluster. Deterministic.
Task<TextClusters> cluster_documents(ClaimTerms& claim_terms, std::span<const TermList> documents,
                                     std::vector<Edge> replies = {});

}  // namespace bellwether
