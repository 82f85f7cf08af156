#pragma once

#include <string>
#include <string_view>

#include "discussion/time_zone.hpp"

namespace bellwether {

/// The types as which the importer can read one cell. Column inference uses it, so that it applies the importer's
/// own parsers.
struct CellClassification {
  bool is_null = false;
  /// `parse_count` accepts the cell, and it is one number with at most a short label: `1.2K`, `7 likes`, `赞`.
  bool is_count = false;
  /// `parse_time` accepts the cell in some date order, and it is a short calendar date or relative time. Bare numbers
  /// (Unix times, spreadsheet serials) are excluded, because they are also valid counts and ids.
  bool is_date = false;
  Time time = no_time;        ///< Set if the cell is an absolute time, whatever the date order. UTC is assumed.
  std::string normalized_id;  ///< The result of `normalize_id`; empty for a null cell.
};

/// Classifies a trimmed `cell`. Cost: linear in its length.
CellClassification classify_cell(std::string_view cell);

}  // namespace bellwether
