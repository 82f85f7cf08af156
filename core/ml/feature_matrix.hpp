#pragma once

#include <span>
#include <vector>

#include "support/jagged_array.hpp"

namespace bellwether {

/// A dense matrix with a row per item.
struct FeatureMatrix {
  Index column_count = 0;
  std::vector<float> values;  ///< In row-major order.

  FeatureMatrix() = default;
  FeatureMatrix(std::size_t height, Index width) : column_count(width), values(height * width) {}

  Index row_count() const { return column_count ? static_cast<Index>(values.size() / column_count) : 0; }
  std::span<float> operator[](Index row) { return {values.data() + std::size_t{row} * column_count, column_count}; }
  std::span<const float> operator[](Index row) const {
    return {values.data() + std::size_t{row} * column_count, column_count};
  }
};

struct SparseEntry {
  Index column;
  float value;
};

/// A matrix in compressed sparse row form: each row lists only its non-zero entries.
struct SparseMatrix : JaggedArray<SparseEntry> {
  Index column_count = 0;

  Index row_count() const { return size(); }
};

SparseMatrix to_sparse(const FeatureMatrix& matrix);

/// Returns a copy of the given `rows`, in that order.
FeatureMatrix select_rows(const FeatureMatrix& matrix, std::span<const Index> rows);
SparseMatrix select_rows(const SparseMatrix& matrix, std::span<const Index> rows);
template <class T>
std::vector<T> select_rows(const std::vector<T>& column, std::span<const Index> rows) {
  std::vector<T> selected;
  selected.reserve(rows.size());
  for (const Index row : rows) selected.push_back(column[row]);
  return selected;
}

/// Shifts and scales each column to mean 0 and variance 1. A constant column becomes 0.
struct Standardizer {
  std::vector<float> mean, scale;

  void transform_row(std::span<float> row) const;
  FeatureMatrix transform_matrix(FeatureMatrix matrix) const;
};

Standardizer fit_standardizer(const FeatureMatrix& matrix);

}  // namespace bellwether
