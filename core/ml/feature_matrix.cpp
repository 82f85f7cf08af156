#include "ml/feature_matrix.hpp"

#include <algorithm>
#include <cmath>

namespace bellwether {

SparseMatrix to_sparse(const FeatureMatrix& matrix) {
  SparseMatrix sparse;
  sparse.column_count = matrix.column_count;
  for (Index row = 0; row < matrix.row_count(); ++row) {
    for (Index column = 0; column < matrix.column_count; ++column)
      if (const float value = matrix[row][column]; value != 0) sparse.items.push_back({column, value});
    sparse.end_row();
  }
  return sparse;
}

FeatureMatrix select_rows(const FeatureMatrix& matrix, std::span<const Index> rows) {
  FeatureMatrix selected(rows.size(), matrix.column_count);
  for (Index i = 0; i < rows.size(); ++i) std::ranges::copy(matrix[rows[i]], selected[i].begin());
  return selected;
}

SparseMatrix select_rows(const SparseMatrix& matrix, std::span<const Index> rows) {
  SparseMatrix selected;
  selected.column_count = matrix.column_count;
  for (const Index row : rows) {
    selected.items.insert(selected.items.end(), matrix[row].begin(), matrix[row].end());
    selected.end_row();
  }
  return selected;
}

void Standardizer::transform_row(std::span<float> row) const {
  for (Index column = 0; column < row.size(); ++column) row[column] = (row[column] - mean[column]) * scale[column];
}

FeatureMatrix Standardizer::transform_matrix(FeatureMatrix matrix) const {
  for (Index row = 0; row < matrix.row_count(); ++row) transform_row(matrix[row]);
  return matrix;
}

Standardizer fit_standardizer(const FeatureMatrix& matrix) {
  Standardizer standardizer;
  const double row_count = std::max(matrix.row_count(), 1U);
  for (Index column = 0; column < matrix.column_count; ++column) {
    double sum = 0, squared_deviation_sum = 0;
    for (Index row = 0; row < matrix.row_count(); ++row) sum += matrix[row][column];
    const double mean = sum / row_count;
    for (Index row = 0; row < matrix.row_count(); ++row)
      squared_deviation_sum += (matrix[row][column] - mean) * (matrix[row][column] - mean);
    const double deviation = std::sqrt(squared_deviation_sum / row_count);
    standardizer.mean.push_back(static_cast<float>(mean));
    standardizer.scale.push_back(deviation > 1e-12 ? static_cast<float>(1 / deviation) : 0);
  }
  return standardizer;
}

}  // namespace bellwether
