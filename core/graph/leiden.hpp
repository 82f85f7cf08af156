#pragma once

#include <span>
#include <vector>

#include "graph/edge.hpp"

namespace bellwether {

/// Finds communities with the Leiden algorithm (Traag, Waltman and van Eck 2019), which increases the modularity
/// `Σ_c [internal_weight(c)/m − (degree(c)/2m)²]`, where m is the total edge weight. Unlike the published algorithm,
/// the refinement phase takes the best merge instead of a random one. The result is deterministic.
///
/// \param edges Direction and the sign of weights are ignored. Parallel edges and self-loops are allowed.
/// \return Each node's community, numbered from 0 by descending size, then by first node. Every community is connected,
///   so an isolated node forms its own.
///
/// Time complexity: about O(|V| + |E|) in practice.
std::vector<Index> find_leiden_communities(Index node_count, std::span<const Edge> edges);

}  // namespace bellwether
