#pragma once

#include <array>
#include <span>
#include <vector>

#include "support/index.hpp"

namespace bellwether {

using DbscanPoint = std::array<float, 4>;

/// Clusters `points` by DBSCAN (Ester, Kriegel, Sander and Xu 1996) with MinPts = 1: two points are in one cluster if a
/// chain of steps no longer than `radius` connects them, and no point is noise.
///
/// \param points Coordinates in [0, 1].
/// \param radius The Euclidean distance ε, at least 0.001.
/// \return Each point's cluster, numbered from 0 in order of first point.
///
/// Time complexity: O(points + occupied grid cells²) typically. A cell is small enough to lie within one cluster, so
/// equal or close points add little. Two nearby cells cost at worst the product of their sizes.
std::vector<Index> cluster_dbscan(std::span<const DbscanPoint> points, float radius);

}  // namespace bellwether
