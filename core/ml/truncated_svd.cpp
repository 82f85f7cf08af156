#include "ml/truncated_svd.hpp"

#include <Eigen/Eigenvalues>

#include "support/random.hpp"

namespace bellwether {
namespace {

using RowMajorMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Index oversampling_count = 8;
constexpr Index svd_rows_per_step = 2048;
/// Directions whose eigenvalue is below this fraction of the largest are rounding error.
constexpr double min_relative_eigenvalue = 1e-12;

/// Adds to `product` the contribution to AᵀA · `basis` of one batch of rows, starting at `first_row`.
[[gnu::noinline]] void accumulate_gram_product(const SparseMatrix& matrix, Index first_row, const RowMajorMatrix& basis,
                                               RowMajorMatrix& product) {
  Eigen::RowVectorXd projected(basis.cols());
  for (Index row = first_row; row < std::min(first_row + svd_rows_per_step, matrix.row_count()); ++row) {
    projected.setZero();
    for (const auto [column, value] : matrix[row]) projected += double{value} * basis.row(column);
    for (const auto [column, value] : matrix[row]) product.row(column) += double{value} * projected;
  }
}

/// Returns `vectors` times the eigenvectors of vectorsᵀ · other, each scaled by its eigenvalue raised to `power`, in
/// order of descending eigenvalue.
RowMajorMatrix rotate_to_eigenbasis(const RowMajorMatrix& vectors, const RowMajorMatrix& other, double power) {
  if (vectors.cols() == 0) return vectors;
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(Eigen::MatrixXd(vectors.transpose() * other));
  const Eigen::VectorXd& eigenvalues = solver.eigenvalues();
  const Eigen::Index last = eigenvalues.size() - 1,
                     retained_count = (eigenvalues.array() > min_relative_eigenvalue * eigenvalues[last]).count();
  Eigen::MatrixXd rotation(eigenvalues.size(), retained_count);
  for (Eigen::Index k = 0; k < retained_count; ++k)
    rotation.col(k) = solver.eigenvectors().col(last - k) * std::pow(eigenvalues[last - k], power);
  return vectors * rotation;
}

}  // namespace

Task<FeatureMatrix> compute_truncated_svd(const SparseMatrix& matrix, Index rank, int iteration_count) {
  RowMajorMatrix basis(matrix.column_count, std::min(rank + oversampling_count, matrix.column_count));
  Random random(1);
  for (double& value : std::span(basis.data(), basis.size())) value = random.uniform() - 0.5;
  for (int iteration = 0; iteration <= iteration_count; ++iteration) {
    RowMajorMatrix product = RowMajorMatrix::Zero(basis.rows(), basis.cols());
    for (Index first_row = 0; first_row < matrix.row_count(); first_row += svd_rows_per_step) {
      accumulate_gram_product(matrix, first_row, basis, product);
      co_await Progress{};
    }
    // The last iteration solves the projected eigenproblem; the others orthonormalize the product.
    basis = iteration == iteration_count ? rotate_to_eigenbasis(basis, product, 0.5)
                                         : rotate_to_eigenbasis(product, product, -0.5);
  }
  FeatureMatrix result(matrix.column_count, std::min(rank, static_cast<Index>(basis.cols())));
  for (Index column = 0; column < matrix.column_count; ++column)
    for (Index k = 0; k < result.column_count; ++k) result[column][k] = static_cast<float>(basis(column, k));
  co_return result;
}

}  // namespace bellwether
