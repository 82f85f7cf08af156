#pragma once

#include "support/index.hpp"

namespace bellwether {

/// A directed, weighted edge. Graph algorithms take a node count and a list of edges whose endpoints are below it.
struct Edge {
  Index source, target;
  float weight = 1;
};

}  // namespace bellwether
