#include "queries/network_frame.hpp"

#include <algorithm>

namespace bellwether {

NetworkFrame compute_network_frame(const Analysis& analysis, const NetworkLayout& layout, GraphLevel level,
                                   Index period) {
  NetworkFrame frame;
  frame.scores.resize(layout.subjects.size());
  frame.is_active.resize(layout.subjects.size());
  const auto ranking = analysis.get_ranking(period);
  for (const ScoreEntry& entry : get_score_entries(*ranking, level)) {
    const Index node = layout.node_by_subject[entry.subject];
    if (node == no_index) continue;
    frame.scores[node] = static_cast<float>(entry.score);
    frame.is_active[node] = true;
  }

  const std::vector<ResponseEdge> edges = build_response_edges(analysis, level, period);
  frame.total_edge_count = edges.size();
  for (const ResponseEdge& edge : layout.get_induced_edges(edges)) {
    frame.from.push_back(edge.from);
    frame.to.push_back(edge.to);
    frame.weights.push_back(edge.weight);
    frame.agreements.push_back(get_dominant_agreement(edge));
    frame.is_active[edge.from] = frame.is_active[edge.to] = true;
  }
  return frame;
}

Agreement get_dominant_agreement(const ResponseEdge& edge) {
  const auto [agree, neutral, disagree, repost] = edge.response_counts;
  if (agree != disagree) return agree > disagree ? Agreement::agree : Agreement::disagree;
  return agree + neutral == 0 ? Agreement::repost : Agreement::neutral;
}

std::vector<Index> list_active_subjects(const Analysis& analysis, GraphLevel level, Index period,
                                        std::span<const ResponseEdge> edges) {
  std::vector<Index> subjects;
  for (const Index comment : analysis.periods->get_comments(period))
    subjects.push_back(level == GraphLevel::authors ? analysis.discussion->author[comment] : comment);
  for (const ResponseEdge& edge : edges) subjects.push_back(edge.to);
  std::erase(subjects, no_index);
  std::ranges::sort(subjects);
  subjects.erase(std::ranges::unique(subjects).begin(), subjects.end());
  return subjects;
}

}  // namespace bellwether
