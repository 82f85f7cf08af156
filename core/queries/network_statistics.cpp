#include "queries/network_statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "graph/betweenness.hpp"
#include "graph/closeness.hpp"
#include "graph/core_periphery.hpp"
#include "graph/coreness.hpp"
#include "graph/eigenvector_centrality.hpp"
#include "graph/leiden.hpp"
#include "graph/modularity.hpp"
#include "graph/pagerank.hpp"
#include "graph/transitivity.hpp"
#include "support/dense_index_map.hpp"

namespace bellwether {
namespace {

constexpr double max_path_search_edge_visits = 5e7;

struct AnswerNetwork {
  std::vector<Index> authors;  ///< By node.
  std::vector<Edge> edges;     ///< Weighted by response count.
  HashMap<std::uint64_t, Index> edge_indices;
  double response_count = 0, disagreement_count = 0;

  Index size() const { return static_cast<Index>(authors.size()); }
};

AnswerNetwork build_answer_network(const Analysis& analysis, Index period) {
  const std::span<const Index> comments = analysis.periods->get_comments(period);
  const Links& links = *analysis.links;
  AnswerNetwork network;
  DenseIndexMap nodes(analysis.discussion->author_count(), comments.size());
  const auto add_node = [&](Index comment) {
    const Index author = analysis.discussion->author[comment];
    if (author == no_index || !analysis.is_eligible_author(author)) return no_index;
    const auto [node, is_new] = nodes.insert(author);
    if (is_new) network.authors.push_back(author);
    return node;
  };
  for (const Index comment : comments) {
    const Index source = add_node(comment);
    if (source == no_index) continue;
    for (Index link = links.offsets[comment]; link < links.offsets[comment + 1]; ++link) {
      const Index target = links.items[link].is_explicit() ? add_node(links.items[link].to) : no_index;
      if (target == no_index || target == source) continue;
      const auto [entry, is_new] =
          network.edge_indices.try_emplace(make_pair_key(source, target), network.edges.size());
      if (is_new) network.edges.push_back({source, target, 0});
      ++network.edges[entry->second].weight;
      ++network.response_count;
      network.disagreement_count += (*analysis.agreement_probabilities)[link].disagree;
    }
  }
  return network;
}

double divide_or_nan(double numerator, double denominator) {
  return denominator > 0 ? numerator / denominator : std::numeric_limits<double>::quiet_NaN();
}

}  // namespace

NetworkStructure compute_network_structure(const Analysis& analysis, Index period) {
  const AnswerNetwork network = build_answer_network(analysis, period);
  const AdjacencyList graph = build_adjacency_list(network.size(), network.edges);
  const double size = network.size(), edge_count = static_cast<double>(network.edges.size());
  std::vector<Index> in_degrees(network.size());
  double max_in_degree = 0, reciprocated_count = 0;
  for (const Edge& edge : network.edges) {
    max_in_degree = std::max<double>(max_in_degree, ++in_degrees[edge.target]);
    reciprocated_count += network.edge_indices.contains(make_pair_key(edge.target, edge.source));
  }
  const CorePeriphery partition = find_core_periphery(graph);
  return {
      .author_count = network.size(),
      .edge_count = static_cast<Index>(network.edges.size()),
      .density = divide_or_nan(edge_count, size * (size - 1)),
      .reciprocity = divide_or_nan(reciprocated_count, edge_count),
      .centralization = divide_or_nan(size * max_in_degree - edge_count, edge_count > 0 ? std::pow(size - 1, 2) : 0),
      .clustering = compute_transitivity(graph),
      .modularity = network.edges.empty()
                        ? std::numeric_limits<double>::quiet_NaN()
                        : compute_modularity(network.edges, find_leiden_communities(network.size(), network.edges)),
      .core_size = static_cast<Index>(partition.core.size()),
      .core_fit = partition.fit,
      .disagreement_share = divide_or_nan(network.disagreement_count, network.response_count)};
}

Task<AuthorCentralities> compute_author_centralities(const Analysis& analysis, Index period) {
  const AnswerNetwork network = build_answer_network(analysis, period);
  const AdjacencyList graph = build_adjacency_list(network.size(), network.edges);
  const std::vector<double> betweenness =
      co_await compute_betweenness(network.size(), network.edges, max_path_search_edge_visits);
  // The undirected graph has up to two arcs for each edge.
  const Closeness closeness = co_await compute_closeness(graph, 2 * max_path_search_edge_visits);
  const std::vector<double> eigenvector = compute_eigenvector_centrality(graph);
  const std::vector<double> pagerank = compute_pagerank(network.size(), network.edges);
  const std::vector<Index> coreness = compute_coreness(graph);

  std::vector<AuthorCentrality> authors;
  for (Index node = 0; node < network.size(); ++node)
    authors.push_back({.author = network.authors[node],
                       .betweenness = betweenness[node],
                       .closeness = closeness.scores[node],
                       .eigenvector = eigenvector[node],
                       .pagerank = pagerank[node],
                       .coreness = coreness[node]});
  for (const Edge& edge : network.edges) {
    ++authors[edge.source].out_degree;
    ++authors[edge.target].in_degree;
  }
  for (const CorePeriphery partition = find_core_periphery(graph); const Index node : partition.core)
    authors[node].is_core = true;
  const auto source_count =
      std::ranges::count_if(authors, [](const AuthorCentrality& entry) { return entry.out_degree > 0; });
  const bool is_betweenness_exact =
      static_cast<double>(source_count) * static_cast<double>(network.edges.size() + 1) <= max_path_search_edge_visits;
  std::ranges::stable_sort(authors, std::greater{}, &AuthorCentrality::pagerank);
  co_return AuthorCentralities{std::move(authors), closeness.is_exact && is_betweenness_exact};
}

}  // namespace bellwether
