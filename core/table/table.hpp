#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/arena.hpp"
#include "support/index.hpp"

namespace bellwether {

inline constexpr Index max_comment_count = 2'000'000;
inline constexpr std::size_t max_text_bytes = 1 << 20;
inline constexpr std::size_t max_row_bytes = 16 << 20;
inline constexpr std::size_t max_attribute_count = 32;
inline constexpr Index max_nesting_depth = 5'000;

/// Counts the rows that meet some condition, and records the numbers of the first few.
struct Occurrences {
  static constexpr Index max_example_count = 5;

  Index count = 0;
  std::vector<Index> rows;

  void add_row(Index row_number) {
    if (++count <= max_example_count) rows.push_back(row_number);
  }
};

/// The selected columns of a file, as trimmed text.
struct Table {
  std::vector<std::string> column_names;
  std::vector<std::vector<std::string_view>> columns;
  std::vector<Index> row_numbers;  ///< 1-based spreadsheet row numbers or, for JSON Lines, line numbers.
  /// One per column, so that scanning the ids does not load the texts into the CPU cache.
  std::vector<std::shared_ptr<Arena>> arenas;

  Occurrences repeated_headers, stray_quotes, long_rows, short_rows, shifted_rows, bad_lines;

  Index size() const { return static_cast<Index>(row_numbers.size()); }
  void add_column(std::string name) {
    column_names.push_back(std::move(name));
    columns.emplace_back(size());
    arenas.push_back(std::make_shared<Arena>());
  }
  /// Returns the cells of column `name`, or an empty span if it does not exist.
  std::span<const std::string_view> find_column(std::string_view name) const {
    const auto found = std::ranges::find(column_names, name);
    if (found == column_names.end()) return {};
    return columns[found - column_names.begin()];
  }
};

}  // namespace bellwether
