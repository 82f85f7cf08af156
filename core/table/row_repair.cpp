#include "table/row_repair.hpp"

#include <algorithm>

namespace bellwether {
namespace {

/// Consumes one line of `text`, and returns the shapes of its cells. Quotation marks have no effect.
std::vector<CellShape> consume_line_shapes(std::string_view& text, char separator) {
  std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(std::min(text.find_first_not_of("\r\n", line.size()), text.size()));
  std::vector<CellShape> shapes;
  for (std::size_t end = 0; end != line.npos; line.remove_prefix(end == line.npos ? 0 : end + 1)) {
    end = line.find(separator);
    shapes.push_back(get_cell_shape(line.substr(0, end)));
  }
  return shapes;
}

bool contradicts_shape(CellShape column, CellShape cell) {
  return is_typed_shape(column) && cell != CellShape::blank && cell != column;
}

}  // namespace

std::size_t count_row_evidence(std::string_view text, char separator, std::size_t quoted_index) {
  constexpr std::size_t max_examined_bytes = 1 << 14;
  text = text.substr(0, max_examined_bytes);
  const std::vector<CellShape> first = consume_line_shapes(text, separator);
  std::size_t line_count = 0, row_count = 0, evidence = 0;
  for (; !text.empty(); ++line_count) {
    const std::vector<CellShape> shapes = consume_line_shapes(text, separator);
    bool is_row = shapes.size() > std::max<std::size_t>(quoted_index, 1);
    std::size_t match_count = shapes.size() == first.size() && first.size() > 2 ? 1 : 0;
    for (std::size_t i = 0; i < std::min(shapes.size(), first.size()); ++i) {
      if (is_typed_shape(first[i]) && shapes[i] == first[i]) ++match_count;
      // Separators in the quoted cell displace the cells after it, so only those before it can contradict.
      if (i < quoted_index && contradicts_shape(first[i], shapes[i])) is_row = false;
    }
    if (!is_row || match_count == 0) continue;
    ++row_count;
    evidence += match_count;
  }
  return 2 * row_count > line_count ? evidence : 0;
}

void RowAligner::add_example(std::span<const CellShape> shapes) {
  ++example_count_;
  column_shapes_.resize(std::max(column_shapes_.size(), shapes.size()), CellShape::blank);
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    CellShape& column = column_shapes_[i];
    if (shapes[i] != CellShape::blank && shapes[i] != column)
      column = column == CellShape::blank ? shapes[i] : CellShape::other;
  }
}

std::size_t RowAligner::find_split_index(std::span<const CellShape> shapes, std::size_t surplus_count,
                                         std::size_t default_index) const {
  const std::size_t column_count = std::min(column_shapes_.size(), shapes.size() - surplus_count);
  const auto count_conflict = [&](std::size_t column, std::size_t shift) {
    return contradicts_shape(column_shapes_[column], shapes[column + shift]) ? 1 : 0;
  };
  // Counts are relative to the row as it stands. Moving the split one column left shifts one more cell.
  int conflict_count = 0, default_count = 0, best_count = 0;
  std::size_t best_index = default_index;
  for (std::size_t index = column_count; index-- > 0;) {
    if (index == default_index) default_count = conflict_count;
    if (index + 1 == column_count || conflict_count < best_count) {
      best_count = conflict_count;
      best_index = index;
    }
    conflict_count += count_conflict(index, surplus_count) - count_conflict(index, 0);
  }
  return best_count < default_count ? best_index : default_index;
}

}  // namespace bellwether
