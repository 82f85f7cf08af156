#include "graph/leiden.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

#include "support/jagged_array.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

struct Neighbor {
  Index node;
  double weight;
};

/// Each edge is in the rows of both endpoints. Self-loops count only in `degree`.
struct UndirectedGraph {
  JaggedArray<Neighbor> neighbors;
  std::vector<double> degree;
  double total_degree = 0;

  Index size() const { return neighbors.size(); }
};

/// A sparse accumulator of weight by group. Iterating and clearing take time proportional to the groups touched.
class WeightAccumulator {
 public:
  explicit WeightAccumulator(Index group_count) : weight_(group_count) {}

  void add(Index group, double weight) {
    if (weight_[group] == 0) touched_.push_back(group);
    weight_[group] += weight;
  }
  double operator[](Index group) const { return weight_[group]; }
  std::span<const Index> touched() const { return touched_; }
  void clear() {
    for (const Index group : touched_) weight_[group] = 0;
    touched_.clear();
  }

 private:
  std::vector<double> weight_;
  std::vector<Index> touched_;
};

std::vector<Index> make_index_sequence(Index count) {
  std::vector<Index> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// Renumbers the labels in `group` from 0 in order of first node, and returns the number of groups.
Index renumber_groups(std::vector<Index>& group) {
  std::vector<Index> new_index(group.size(), no_index);
  Index count = 0;
  for (Index& label : group) {
    if (new_index[label] == no_index) new_index[label] = count++;
    label = new_index[label];
  }
  return count;
}

UndirectedGraph build_undirected_graph(Index node_count, std::span<const Edge> edges) {
  const auto get_endpoint = [&](Index half_edge) {
    return half_edge % 2 ? edges[half_edge / 2].target : edges[half_edge / 2].source;
  };
  const JaggedArray<Index> half_edges = group_by(2 * edges.size(), node_count, get_endpoint);
  UndirectedGraph graph{.degree = std::vector<double>(node_count)};
  for (Index node = 0; node < node_count; ++node) {
    for (const Index half_edge : half_edges[node]) {
      const double weight = std::abs(edges[half_edge / 2].weight);
      graph.degree[node] += weight;
      if (weight > 0 && get_endpoint(half_edge ^ 1) != node)
        graph.neighbors.items.push_back({get_endpoint(half_edge ^ 1), weight});
    }
    graph.neighbors.end_row();
    graph.total_degree += graph.degree[node];
  }
  return graph;
}

/// Returns the group, `current` or an adjacent one, in which `node` yields the highest modularity, and transfers the
/// node's degree to it in `group_degree`.
Index move_to_best_group(const UndirectedGraph& graph, Index node, Index current,
                         const WeightAccumulator& group_weights, std::vector<double>& group_degree) {
  group_degree[current] -= graph.degree[node];
  const auto compute_gain = [&](Index group) {
    return group_weights[group] - graph.degree[node] * group_degree[group] / graph.total_degree;
  };
  const double tolerance = 1e-9 * graph.degree[node];
  Index best = current;
  for (const Index group : group_weights.touched())
    if (compute_gain(group) > compute_gain(best) + tolerance) best = group;
  group_degree[best] += graph.degree[node];
  return best;
}

/// Runs the local moving phase: moves nodes between communities until no queued node's move increases modularity.
void move_nodes(const UndirectedGraph& graph, std::span<const Index> order, std::vector<Index>& community) {
  std::vector<double> community_degree(graph.size());
  for (Index node = 0; node < graph.size(); ++node) community_degree[community[node]] += graph.degree[node];
  std::deque<Index> queue(order.begin(), order.end());
  std::vector<bool> is_queued(graph.size(), true);
  WeightAccumulator group_weights(graph.size());
  for (; !queue.empty(); queue.pop_front(), group_weights.clear()) {
    const Index node = queue.front();
    is_queued[node] = false;
    for (const auto [neighbor, weight] : graph.neighbors[node]) group_weights.add(community[neighbor], weight);
    const Index best = move_to_best_group(graph, node, community[node], group_weights, community_degree);
    if (best == community[node]) continue;
    community[node] = best;
    for (const Neighbor& neighbor : graph.neighbors[node]) {
      if (is_queued[neighbor.node] || community[neighbor.node] == best) continue;
      is_queued[neighbor.node] = true;
      queue.push_back(neighbor.node);
    }
  }
}

/// Runs the refinement phase: splits each community into connected subcommunities, and returns each node's.
std::vector<Index> refine_partition(const UndirectedGraph& graph, std::span<const Index> order,
                                    std::span<const Index> community) {
  std::vector<Index> subcommunity = make_index_sequence(graph.size());
  std::vector<double> subcommunity_degree = graph.degree;
  std::vector<bool> has_merged_node(graph.size());
  WeightAccumulator group_weights(graph.size());
  for (const Index node : order) {
    if (has_merged_node[node]) continue;
    for (const auto [neighbor, weight] : graph.neighbors[node])
      if (community[neighbor] == community[node]) group_weights.add(subcommunity[neighbor], weight);
    subcommunity[node] = move_to_best_group(graph, node, node, group_weights, subcommunity_degree);
    if (subcommunity[node] != node) has_merged_node[subcommunity[node]] = true;
    group_weights.clear();
  }
  return subcommunity;
}

/// Runs the aggregation phase: builds the graph that has one node per subcommunity.
UndirectedGraph aggregate_graph(const UndirectedGraph& graph, const JaggedArray<Index>& members,
                                std::span<const Index> subcommunity) {
  UndirectedGraph aggregated{.degree = std::vector<double>(members.size()), .total_degree = graph.total_degree};
  WeightAccumulator group_weights(members.size());
  for (Index supernode = 0; supernode < members.size(); ++supernode) {
    for (const Index node : members[supernode]) {
      aggregated.degree[supernode] += graph.degree[node];
      for (const auto [neighbor, weight] : graph.neighbors[node])
        if (subcommunity[neighbor] != supernode) group_weights.add(subcommunity[neighbor], weight);
    }
    for (const Index neighbor : group_weights.touched())
      aggregated.neighbors.items.push_back({neighbor, group_weights[neighbor]});
    aggregated.neighbors.end_row();
    group_weights.clear();
  }
  return aggregated;
}

void renumber_by_size(std::vector<Index>& community) {
  const Index count = renumber_groups(community);
  const JaggedArray<Index> members = group_by(community, count);
  std::vector<Index> largest_first = make_index_sequence(members.size());
  std::ranges::stable_sort(largest_first, std::greater{}, [&](Index group) { return members[group].size(); });
  for (Index rank = 0; rank < members.size(); ++rank)
    for (const Index node : members[largest_first[rank]]) community[node] = rank;
}

}  // namespace

std::vector<Index> find_leiden_communities(Index node_count, std::span<const Edge> edges) {
  UndirectedGraph graph = build_undirected_graph(node_count, edges);
  std::vector<Index> supernode_by_node = make_index_sequence(node_count);
  std::vector<Index> community = supernode_by_node;
  Random random(1);
  while (graph.total_degree > 0) {
    std::vector<Index> order = make_index_sequence(graph.size());
    random.shuffle(order);
    move_nodes(graph, order, community);
    std::vector<Index> subcommunity = refine_partition(graph, order, community);
    const Index subcommunity_count = renumber_groups(subcommunity);
    if (subcommunity_count == graph.size()) break;

    renumber_groups(community);
    const JaggedArray<Index> members = group_by(subcommunity, subcommunity_count);
    std::vector<Index> community_by_supernode(subcommunity_count);
    for (Index supernode = 0; supernode < subcommunity_count; ++supernode)
      community_by_supernode[supernode] = community[members[supernode].front()];
    community = std::move(community_by_supernode);
    for (Index& node : supernode_by_node) node = subcommunity[node];
    graph = aggregate_graph(graph, members, subcommunity);
  }
  renumber_by_size(supernode_by_node);
  return supernode_by_node;
}

}  // namespace bellwether
