#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "discussion/time_zone.hpp"

namespace bellwether {

struct Timestamp {
  Time utc;
};

/// A value in an exported table or graph. Text is not owned.
using Cell = std::variant<std::monostate, std::string_view, double, Timestamp>;
using Cells = std::span<const Cell>;

/// Returns whether `cell` is written as empty: `monostate`, a non-finite number or `no_time`.
bool is_empty_cell(const Cell& cell);

/// Appends `number` in fixed-point notation with at most `max_decimals` decimal places.
void append_number(std::string& output, double number, int max_decimals = 6);

/// Appends `cell` without escaping. A timestamp is written in ISO 8601 with the offset of `time_zone`.
void append_cell(std::string& output, const Cell& cell, const TimeZone& time_zone);

}  // namespace bellwether
