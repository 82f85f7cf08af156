#include "export/cell.hpp"

#include <charconv>
#include <chrono>
#include <cmath>

namespace bellwether {
namespace {

void append_digits(std::string& output, std::int64_t number, int min_digit_count = 1) {
  char digits[24];
  char* const end = std::to_chars(digits, digits + sizeof digits, number).ptr;
  if (end - digits < min_digit_count) output.append(min_digit_count - (end - digits), '0');
  output.append(digits, end);
}

void append_timestamp(std::string& output, Time utc, const TimeZone& time_zone) {
  namespace chrono = std::chrono;
  // ISO 8601 offsets have no seconds field, so historical offsets are truncated to minutes.
  const Time offset = time_zone.get_offset(utc) / ms_per_minute * ms_per_minute;
  const chrono::sys_time<chrono::milliseconds> local{chrono::milliseconds(utc + offset)};
  const auto midnight = chrono::floor<chrono::days>(local);
  const chrono::year_month_day date(midnight);
  const Time time_of_day = (local - midnight).count();
  const auto append_field = [&](char separator, Time number, int width = 2) {
    append_digits(output += separator, number, width);
  };
  append_digits(output, static_cast<int>(date.year()), 4);
  append_field('-', static_cast<unsigned>(date.month()));
  append_field('-', static_cast<unsigned>(date.day()));
  append_field('T', time_of_day / ms_per_hour);
  append_field(':', time_of_day / ms_per_minute % 60);
  append_field(':', time_of_day / 1000 % 60);
  if (time_of_day % 1000 != 0) append_field('.', time_of_day % 1000, 3);
  if (offset == 0) return output.push_back('Z');
  append_field(offset < 0 ? '-' : '+', std::abs(offset) / ms_per_hour);
  append_field(':', std::abs(offset) / ms_per_minute % 60);
}

}  // namespace

bool is_empty_cell(const Cell& cell) {
  if (const auto* const number = std::get_if<double>(&cell)) return !std::isfinite(*number);
  if (const auto* const timestamp = std::get_if<Timestamp>(&cell)) return timestamp->utc == no_time;
  return !std::holds_alternative<std::string_view>(cell) || std::get<std::string_view>(cell).empty();
}

void append_number(std::string& output, double number, int max_decimals) {
  if (std::abs(number) >= 1e12) return void(output += std::to_string(number));
  std::int64_t scale = 1;
  for (int digit = 0; digit < max_decimals; ++digit) scale *= 10;
  const std::int64_t scaled = std::llround(std::abs(number) * static_cast<double>(scale));
  if (number < 0 && scaled != 0) output += '-';
  append_digits(output, scaled / scale);
  if (scaled % scale == 0) return;
  append_digits(output += '.', scaled % scale, max_decimals);
  output.erase(output.find_last_not_of('0') + 1);
}

void append_cell(std::string& output, const Cell& cell, const TimeZone& time_zone) {
  if (is_empty_cell(cell)) return;
  if (const auto* const number = std::get_if<double>(&cell)) return append_number(output, *number);
  if (const auto* const timestamp = std::get_if<Timestamp>(&cell))
    return append_timestamp(output, timestamp->utc, time_zone);
  output += std::get<std::string_view>(cell);
}

}  // namespace bellwether
