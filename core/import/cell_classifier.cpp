#include "import/cell_classifier.hpp"

#include <algorithm>

#include "import/cells.hpp"
#include "import/time_parser.hpp"
#include "support/ascii.hpp"
#include "support/utf8.hpp"

namespace bellwether {
namespace {

std::size_t count_code_points(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_utf8_continuation);
}

/// `parse_count` reads the first number of any text, so this also limits the text around that number.
bool is_count_cell(std::string_view cell) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t max_prefix_length = 7, max_number_length = 12, max_suffix_length = 12;
  if (!parse_count(cell)) return false;
  const std::size_t begin = cell.find_first_of(digits);
  if (begin == cell.npos || (cell.find_first_of("eE") != cell.npos && parse_number(cell))) return true;
  const std::size_t end = cell.find_last_of(digits) + 1;
  const std::string_view number = cell.substr(begin, end - begin);
  // The last two characters are the no-break spaces that `parse_count` accepts as thousands separators.
  return number.find_first_not_of("0123456789.,' \u00a0\u202f") == number.npos &&
         count_code_points(cell.substr(0, begin)) <= max_prefix_length &&
         count_code_points(number) <= max_number_length && count_code_points(cell.substr(end)) <= max_suffix_length;
}

bool is_date_cell(std::string_view cell) {
  constexpr std::size_t max_date_length = 59;
  // 2024-12-31. The year is a leap year, so that every day and month is valid in a date without a year.
  constexpr Time reference_time = 1'735'603'200'000;
  if (count_code_points(cell) > max_date_length || parse_number(cell)) return false;
  const TimeZone utc;
  for (const DateOrder order : {DateOrder::month, DateOrder::day, DateOrder::year}) {
    const ParsedTime parsed = parse_time(cell, {utc, reference_time, order});
    if (parsed.time != no_time) return !parsed.is_incidental;
    if (!parsed.depends_on_order) break;
  }
  return false;
}

Time parse_absolute_time(std::string_view cell) {
  const TimeZone utc;
  const ParsedTime parsed = parse_time(cell, {utc});
  return parsed.depends_on_order || parsed.format == ParsedTime::Format::serial ? no_time : parsed.time;
}

}  // namespace

CellClassification classify_cell(std::string_view cell) {
  if (is_null_cell(cell)) return {.is_null = true};
  const std::optional<std::string> converted = convert_full_width(cell);
  const std::string_view half_width = converted ? *converted : cell;
  Arena arena;
  return {.is_count = is_count_cell(half_width),
          .is_date = is_date_cell(half_width),
          .time = parse_absolute_time(half_width),
          .normalized_id = std::string(normalize_id(cell, arena))};
}

}  // namespace bellwether
