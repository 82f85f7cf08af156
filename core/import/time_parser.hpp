#pragma once

#include <cstdint>
#include <string_view>

#include "discussion/time_zone.hpp"

namespace bellwether {

/// The spreadsheet serial of 1 January 1970. Serials count days from 30 December 1899.
inline constexpr double unix_epoch_serial = 25'569;

/// The first field of a numeric date such as 03/05/24.
enum class DateOrder : std::uint8_t { day, month, year };

struct TimeContext {
  const TimeZone& zone;           ///< Applies to times without a zone.
  Time reference_time = no_time;  ///< The time of collection: resolves "3 days ago" and dates without a year.
  DateOrder order = DateOrder::month;
};

struct ParsedTime {
  enum class Format : std::uint8_t {
    invalid,
    instant,   ///< A Unix time, or a date with an explicit zone.
    local,     ///< A date without a zone, read in `TimeContext::zone`.
    serial,    ///< A spreadsheet serial, read in `TimeContext::zone`.
    relative,  ///< Estimated from `TimeContext::reference_time`.
    ordinal,   ///< A number too small to be a time.
  };
  Format format = Format::invalid;
  Time time = no_time;
  Time offset = 0;                ///< The explicit UTC offset, if any.
  bool depends_on_order = false;  ///< The result, even an invalid one, depends on `TimeContext::order`.
  /// The cell is probably prose that contains a time word ("I like it now"): a relative time without "ago" or a time of
  /// day, in which unknown English words take more than a third of the bytes.
  bool is_incidental = false;
};

/// Parses Unix times (seconds to nanoseconds), spreadsheet serials, ISO 8601, dates in Chinese or with month names,
/// numeric dates in any order, and relative times. Ignores unknown words (weekdays, "edited", 发布于).
ParsedTime parse_time(std::string_view cell, const TimeContext& context);

}  // namespace bellwether
