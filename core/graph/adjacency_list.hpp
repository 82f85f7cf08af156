#pragma once

#include <span>

#include "graph/edge.hpp"
#include "support/jagged_array.hpp"

namespace bellwether {

/// The neighbors of each node of a simple undirected graph, in ascending order.
using AdjacencyList = JaggedArray<Index>;

/// Builds the simple undirected graph of `edges`, dropping directions, weights, self-loops and parallel edges.
AdjacencyList build_adjacency_list(Index node_count, std::span<const Edge> edges);

}  // namespace bellwether
