#pragma once

#include <array>
#include <span>
#include <vector>

#include "graph/edge.hpp"
#include "pipeline/analysis.hpp"

// The directed graph of responses, built from the replies, mentions and quotations written in `period`.
namespace bellwether {

/// Whether the nodes of a response graph are authors or comments.
enum class GraphLevel : std::uint8_t { authors, comments };

/// All links from one node to another.
struct ResponseEdge {
  Index from, to;
  float weight = 0;                        ///< The number of links.
  std::array<Index, 4> response_counts{};  ///< Indexed by `Agreement`.
};

/// Returns one edge per ordered pair of distinct eligible authors with a link.
std::vector<ResponseEdge> build_author_edges(const Analysis& analysis, Index period = no_index);

/// Returns one edge per link whose target comment is in scope.
std::vector<ResponseEdge> build_comment_edges(const Analysis& analysis, Index period = no_index);

/// Returns the author edges or the comment edges, according to `level`.
std::vector<ResponseEdge> build_response_edges(const Analysis& analysis, GraphLevel level, Index period);

/// Converts `edges` to weighted edges without agreement counts.
std::vector<Edge> to_unsigned_edges(std::span<const ResponseEdge> edges);

inline const std::vector<ScoreEntry>& get_score_entries(const Ranking& ranking, GraphLevel level) {
  return level == GraphLevel::authors ? ranking.authors : ranking.comments;
}

}  // namespace bellwether
