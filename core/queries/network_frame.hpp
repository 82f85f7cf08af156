#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "queries/network_layout.hpp"
#include "queries/response_graph.hpp"

namespace bellwether {

/// The state of a `NetworkLayout` in one period.
struct NetworkFrame {
  std::vector<float> scores;            ///< By node.
  std::vector<std::uint8_t> is_active;  ///< By node: 1 if it has a score entry or an edge in the period.
  std::vector<Index> from, to;          ///< By edge, as node indices.
  std::vector<float> weights;           ///< By edge.
  std::vector<Agreement> agreements;    ///< By edge: see `get_dominant_agreement`.
  std::size_t total_edge_count = 0;     ///< Includes the edges outside the layout.
};

NetworkFrame compute_network_frame(const Analysis& analysis, const NetworkLayout& layout, GraphLevel level,
                                   Index period);

/// Returns the more frequent of `agree` and `disagree` among the responses of `edge`. On a tie, returns `repost` if
/// all responses are reposts, else `neutral`.
Agreement get_dominant_agreement(const ResponseEdge& edge);

/// Returns the authors or comments that were active in `period` or are the target of one of `edges`, in ascending
/// order.
std::vector<Index> list_active_subjects(const Analysis& analysis, GraphLevel level, Index period,
                                        std::span<const ResponseEdge> edges);

}  // namespace bellwether
