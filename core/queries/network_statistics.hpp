#pragma once

#include <vector>

#include "pipeline/analysis.hpp"

// The structure of a period's directed network of authors. Its nodes are the eligible authors who wrote or were
// answered in the period, and an edge runs from one who replied, mentioned or quoted to the one addressed. Similar
// texts make no edge. A ratio whose denominator is 0 is NaN.
namespace bellwether {

struct NetworkStructure {
  Index author_count, edge_count;
  double density;         ///< Edges over ordered pairs.
  double reciprocity;     ///< The fraction of edges whose reverse exists.
  double centralization;  ///< Of in-degree (Freeman 1978): 1 if everyone answers one author only.
  double clustering;      ///< Undirected transitivity.
  double modularity;      ///< Of the Leiden communities, with edges weighted by responses.
  Index core_size;
  double core_fit;            ///< See `CorePeriphery::fit`.
  double disagreement_share;  ///< The expected fraction of the responses that disagree.
};

struct AuthorCentrality {
  Index author;
  Index in_degree = 0, out_degree = 0;
  double betweenness = 0;                 ///< Directed, not normalized.
  double closeness = 0, eigenvector = 0;  ///< Undirected.
  double pagerank = 0;                    ///< Weighted by responses.
  Index coreness = 0;                     ///< Undirected.
  bool is_core = false;
};

struct AuthorCentralities {
  std::vector<AuthorCentrality> authors;  ///< By descending PageRank.
  bool is_exact;                          ///< False if betweenness and closeness were estimated from a sample.
};

NetworkStructure compute_network_structure(const Analysis& analysis, Index period);

Task<AuthorCentralities> compute_author_centralities(const Analysis& analysis, Index period);

}  // namespace bellwether
