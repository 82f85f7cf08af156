#pragma once

#include "ml/feature_matrix.hpp"
#include "support/task.hpp"

namespace bellwether {

/// Computes the truncated singular value decomposition A ≈ U Σ Vᵀ of `matrix`, by randomized subspace iteration with a
/// fixed seed (Halko, Martinsson and Tropp 2011).
///
/// \param iteration_count At least 0. More iterations are more accurate.
/// \return V Σ: a row per column of `matrix`, in order of descending singular value, so that dot products of its rows
///   approximate those of the columns. It has `rank` columns, or fewer if `matrix` has a lower rank.
///
/// Time complexity: O(non-zero entries × `rank` + columns × `rank`²) per iteration.
Task<FeatureMatrix> compute_truncated_svd(const SparseMatrix& matrix, Index rank, int iteration_count = 4);

}  // namespace bellwether
