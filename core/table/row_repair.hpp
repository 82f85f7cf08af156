#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "table/cell_shape.hpp"

// Evidence for repairing malformed CSV rows, from the shapes of their cells.
namespace bellwether {

/// Returns the amount of evidence that the lines of `text` after the first are rows like the first, and not the
/// continuation of its cell `quoted_index`: one for each integer or date in the same column, and one for each equal
/// cell count above 2. Returns 0 unless most lines give some and contradict none. Examines the first 16 KB.
std::size_t count_row_evidence(std::string_view text, char separator, std::size_t quoted_index);

/// Learns which columns hold only integers or only dates, and locates the cell that a separator split in a long row.
class RowAligner {
 public:
  bool needs_examples() const { return example_count_ < max_example_count; }
  /// Records the `shapes` of a well-formed row.
  void add_example(std::span<const CellShape> shapes);

  /// Returns the column after which `surplus_count` cells must be removed from `shapes` for the fewest cells to
  /// contradict their column. Prefers `default_index`, then the last column. Cost: linear in `shapes`.
  std::size_t find_split_index(std::span<const CellShape> shapes, std::size_t surplus_count,
                               std::size_t default_index) const;

 private:
  static constexpr std::size_t max_example_count = 64;

  std::vector<CellShape> column_shapes_;  ///< The shape of all non-blank examples, or `other` if they differ.
  std::size_t example_count_ = 0;
};

}  // namespace bellwether
