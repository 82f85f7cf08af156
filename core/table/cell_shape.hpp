#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "support/ascii.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {

/// A coarse type that needs no parser. A malformed row is recognized by cells whose shape differs from their column's.
enum class CellShape : std::uint8_t { blank, integer, date, other };

inline CellShape get_cell_shape(std::string_view cell) {
  constexpr std::size_t min_date_bytes = 8;
  cell = trim_cell(cell);
  if (cell.empty()) return CellShape::blank;
  if (std::ranges::all_of(cell.substr(cell.size() > 1 && cell[0] == '-' ? 1 : 0), is_digit)) return CellShape::integer;
  const bool is_date = cell.size() >= min_date_bytes && is_digit(cell[0]) && cell.find_first_of("-/:") != cell.npos &&
                       cell.find_first_not_of("0123456789-/:.+ TZAPM") == cell.npos;
  return is_date ? CellShape::date : CellShape::other;
}

inline bool is_typed_shape(CellShape shape) { return shape == CellShape::integer || shape == CellShape::date; }

}  // namespace bellwether
