#include "graph/modularity.hpp"

#include <cmath>
#include <vector>

namespace bellwether {

double compute_modularity(std::span<const Edge> edges, std::span<const Index> community) {
  std::vector<double> degrees(community.size());
  double total_weight = 0, internal_weight = 0;
  for (const Edge& edge : edges) {
    const double weight = std::abs(edge.weight);
    total_weight += weight;
    degrees[community[edge.source]] += weight;
    degrees[community[edge.target]] += weight;
    if (community[edge.source] == community[edge.target]) internal_weight += weight;
  }
  if (total_weight == 0) return 0;
  double modularity = internal_weight / total_weight;
  for (const double degree : degrees) modularity -= degree * degree / (4 * total_weight * total_weight);
  return modularity;
}

}  // namespace bellwether
