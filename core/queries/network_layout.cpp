#include "queries/network_layout.hpp"

#include <algorithm>

#include "graph/leiden.hpp"
#include "support/hash_map.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

/// If there are more periods than this, leaders are taken from an evenly spaced sample of them.
constexpr Index max_sampled_period_count = 50;
/// Reserves nodes for each leader's responders.
constexpr Index nodes_per_leader = 8;

/// Adds to `selected` the top `count` of `entries` that have a positive score and a neighbor.
void select_top_subjects(std::span<const ScoreEntry> entries, std::span<const Index> neighbor_by_subject, Index count,
                         HashSet<Index>& selected) {
  for (const ScoreEntry& entry : entries) {
    if (count == 0 || entry.score <= 0) break;
    if (neighbor_by_subject[entry.subject] == no_index) continue;
    selected.insert(entry.subject);
    --count;
  }
}

/// Extends `selected` along `edges` up to `max_node_count`: first by responders to selected nodes, then by any
/// neighbors, and in the last round by arbitrary edges.
void select_neighbors(std::span<const ResponseEdge> edges, Index max_node_count, HashSet<Index>& selected) {
  for (int round = 0; round < 5; ++round) {
    const HashSet<Index> previously_selected = selected;
    for (const ResponseEdge& edge : edges) {
      const bool is_candidate =
          previously_selected.contains(edge.to) || (round > 0 && previously_selected.contains(edge.from)) || round == 4;
      if (is_candidate &&
          selected.size() + !selected.contains(edge.from) + !selected.contains(edge.to) <= max_node_count)
        selected.insert({edge.to, edge.from});
      if (selected.size() >= max_node_count) return;
    }
  }
}

/// Renumbers the community ids consecutively from 0, preserving their order.
std::vector<Index> compact_community_ids(std::vector<Index> community) {
  std::vector<Index> distinct_ids = community;
  std::ranges::sort(distinct_ids);
  distinct_ids.erase(std::unique(distinct_ids.begin(), distinct_ids.end()), distinct_ids.end());
  for (Index& id : community) id = std::ranges::lower_bound(distinct_ids, id) - distinct_ids.begin();
  return community;
}

}  // namespace

std::vector<ResponseEdge> NetworkLayout::get_induced_edges(std::span<const ResponseEdge> edges) const {
  std::vector<ResponseEdge> induced;
  for (const ResponseEdge& edge : edges)
    if (node_by_subject[edge.from] != no_index && node_by_subject[edge.to] != no_index)
      induced.push_back({node_by_subject[edge.from], node_by_subject[edge.to], edge.weight, edge.response_counts});
  return induced;
}

Task<NetworkLayout> compute_network_layout(const Analysis& analysis, GraphLevel level, Index max_node_count) {
  const Index subject_count =
      level == GraphLevel::authors ? analysis.discussion->author_count() : analysis.discussion->size();
  std::vector<ResponseEdge> edges = build_response_edges(analysis, level, no_index);
  co_await Progress{"layout", 0};
  const std::vector<Index> community = find_leiden_communities(subject_count, to_unsigned_edges(edges));

  Random(1).shuffle(edges);
  std::vector<Index> neighbor_by_subject(subject_count, no_index);
  for (const ResponseEdge& edge : edges) neighbor_by_subject[edge.from] = edge.to;
  for (const ResponseEdge& edge : edges) neighbor_by_subject[edge.to] = edge.from;

  HashSet<Index> selected;
  const Index period_count = analysis.periods->size(), leader_count = max_node_count / nodes_per_leader / 2;
  const Index sampled_period_count = std::min({period_count, max_sampled_period_count, leader_count});
  select_top_subjects(get_score_entries(*analysis.get_ranking(no_index), level), neighbor_by_subject, leader_count,
                      selected);
  for (Index sample = 0; sample < sampled_period_count; ++sample) {
    co_await Progress{"layout", 0};
    const auto ranking = analysis.get_ranking(sample * period_count / sampled_period_count);
    select_top_subjects(get_score_entries(*ranking, level), neighbor_by_subject, leader_count / sampled_period_count,
                        selected);
  }
  // Adding one neighbor per leader prevents isolated nodes.
  for (const Index leader : std::vector(selected.values())) selected.insert(neighbor_by_subject[leader]);
  select_neighbors(edges, max_node_count, selected);

  NetworkLayout result{.subjects = selected.values(), .node_by_subject = std::vector<Index>(subject_count, no_index)};
  result.connected_count = subject_count - std::ranges::count(neighbor_by_subject, no_index);
  for (Index node = 0; node < result.subjects.size(); ++node) {
    result.node_by_subject[result.subjects[node]] = node;
    result.community.push_back(community[result.subjects[node]]);
  }
  const std::vector<Index> groups = compact_community_ids(result.community);
  const std::vector<Edge> layout_edges = to_unsigned_edges(result.get_induced_edges(edges));
  result.layout = co_await compute_force_layout(groups, layout_edges);
  co_return result;
}

}  // namespace bellwether
