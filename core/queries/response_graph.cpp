#include "queries/response_graph.hpp"

#include <utility>

#include "support/hash_map.hpp"

namespace bellwether {

std::vector<ResponseEdge> build_author_edges(const Analysis& analysis, Index period) {
  const Links& links = *analysis.links;
  const std::vector<Index>& author = analysis.discussion->author;
  std::vector<ResponseEdge> edges;
  HashMap<std::uint64_t, Index> edge_indices;
  for (const Index comment : analysis.periods->get_comments(period)) {
    for (Index link_index = links.offsets[comment]; link_index < links.offsets[comment + 1]; ++link_index) {
      const Link& link = links.items[link_index];
      const Index from = author[comment], to = author[link.to];
      if (!link.is_explicit() || from == no_index || to == no_index || from == to) continue;
      if (!analysis.is_eligible_author(from) || !analysis.is_eligible_author(to)) continue;
      const auto [entry, is_new] = edge_indices.try_emplace(make_pair_key(from, to), edges.size());
      if (is_new) edges.push_back({from, to});
      ResponseEdge& edge = edges[entry->second];
      edge.weight += link.similarity;
      ++edge.response_counts[std::to_underlying((*analysis.agreement)[link_index])];
    }
  }
  return edges;
}

std::vector<ResponseEdge> build_comment_edges(const Analysis& analysis, Index period) {
  const Links& links = *analysis.links;
  std::vector<ResponseEdge> edges;
  for (const Index comment : analysis.periods->get_comments(period)) {
    for (Index link_index = links.offsets[comment]; link_index < links.offsets[comment + 1]; ++link_index) {
      const Link& link = links.items[link_index];
      if (!link.is_explicit() || analysis.periods->comment_period[link.to] == no_index) continue;
      edges.push_back({link.from, link.to, link.similarity});
      edges.back().response_counts[std::to_underlying((*analysis.agreement)[link_index])] = 1;
    }
  }
  return edges;
}

std::vector<ResponseEdge> build_response_edges(const Analysis& analysis, GraphLevel level, Index period) {
  return level == GraphLevel::authors ? build_author_edges(analysis, period) : build_comment_edges(analysis, period);
}

std::vector<Edge> to_unsigned_edges(std::span<const ResponseEdge> edges) {
  std::vector<Edge> result;
  result.reserve(edges.size());
  for (const ResponseEdge& edge : edges) result.push_back({edge.from, edge.to, edge.weight});
  return result;
}

}  // namespace bellwether
