#include "import/time_parser.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "import/cells.hpp"
#include "support/ascii.hpp"
#include "support/string_compare.hpp"
#include "support/utf8.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {
namespace {

using Format = ParsedTime::Format;
constexpr Time ms_per_second = 1000;

Time make_date(int year, int month, int day_of_month) {
  if (year < 1900 || year > 2200 || month < 1 || month > 12 || day_of_month < 1 || day_of_month > 31) return no_time;
  const auto date = std::chrono::year(year) / month / day_of_month;
  return date.ok() ? std::chrono::sys_days(date).time_since_epoch().count() * ms_per_day : no_time;
}

std::chrono::sys_days floor_to_day(Time time) {
  return std::chrono::floor<std::chrono::days>(
      std::chrono::sys_time<std::chrono::milliseconds>(std::chrono::milliseconds(time)));
}

/// Returns the value of the `digit_count` digits at `offset` in `text`, or -1 if they are not all digits.
int parse_digits(std::string_view text, std::size_t offset, std::size_t digit_count) {
  if (offset + digit_count > text.size()) return -1;
  int value = 0;
  for (std::size_t i = offset; i < offset + digit_count; ++i) {
    if (!is_digit(text[i])) return -1;
    value = 10 * value + (text[i] - '0');
  }
  return value;
}

Time make_time_of_day(int hours, int minutes, int seconds) {
  const bool is_valid = hours >= 0 && hours <= 24 && minutes >= 0 && minutes < 60 && seconds >= 0 && seconds <= 60;
  return is_valid ? hours * ms_per_hour + minutes * ms_per_minute + seconds * ms_per_second : no_time;
}

ParsedTime combine_date_and_time(Time date, Time time_of_day, std::optional<Time> offset, const TimeZone& zone) {
  if (date == no_time || time_of_day == no_time) return {};
  if (offset) return {Format::instant, date + time_of_day - *offset, *offset};
  return {Format::local, zone.to_utc(date + time_of_day)};
}

/// The fast path for the two most common formats, `2024-03-05T17:00:00Z` and `2024-03-05 17:00:00`.
ParsedTime parse_iso_time(std::string_view cell, const TimeZone& zone) {
  const bool is_utc = cell.size() == 20 && cell[19] == 'Z';
  if ((!is_utc && cell.size() != 19) || cell[4] != '-' || cell[7] != '-' || cell[13] != ':' || cell[16] != ':')
    return {};
  return combine_date_and_time(
      make_date(parse_digits(cell, 0, 4), parse_digits(cell, 5, 2), parse_digits(cell, 8, 2)),
      make_time_of_day(parse_digits(cell, 11, 2), parse_digits(cell, 14, 2), parse_digits(cell, 17, 2)),
      is_utc ? std::optional<Time>(0) : std::nullopt, zone);
}

/// Parses `20240305`, `202403051700` or `20240305170000`, with an optional ISO 8601 `T` and `Z`.
ParsedTime parse_compact_time(std::string_view cell, const TimeZone& zone) {
  const bool is_utc = cell.ends_with('Z');
  if (cell.size() < 8 || parse_digits(cell, 0, 2) < 19) return {};
  std::string_view time_of_day = cell.substr(8, cell.size() - 8 - (is_utc && cell.size() > 8));
  if (!consume_prefix(time_of_day, "T")) consume_prefix(time_of_day, " ");
  if (!time_of_day.empty() && time_of_day.size() != 4 && time_of_day.size() != 6) return {};
  const auto parse_field = [&](std::size_t offset) {
    return offset < time_of_day.size() ? parse_digits(time_of_day, offset, 2) : 0;
  };
  return combine_date_and_time(make_date(parse_digits(cell, 0, 4), parse_digits(cell, 4, 2), parse_digits(cell, 6, 2)),
                               make_time_of_day(parse_field(0), parse_field(2), parse_field(4)),
                               is_utc ? std::optional<Time>(0) : std::nullopt, zone);
}

ParsedTime interpret_number(double value, const TimeZone& zone) {
  if (value >= 20'000 && value < 80'000) {
    return {Format::serial, zone.to_utc(std::llround((value - unix_epoch_serial) * 86'400) * ms_per_second)};
  }
  if (value < 1e8) return {value > 0 ? Format::ordinal : Format::invalid};
  for (const double to_milliseconds : {1e3, 1.0, 1e-3, 1e-6})
    if (const double time = value * to_milliseconds; time >= 1e11 && time < 7e12)
      return {Format::instant, static_cast<Time>(time + 1e-3)};
  return {};
}

enum class KeywordKind : std::uint8_t { zone, unit, days_back, am, pm, noon, night, ago, now, one, filler };
struct TimeKeyword {
  std::string_view word;
  KeywordKind kind;
  Time value = 0;
};

constexpr Time ms_per_month = 30 * ms_per_day, ms_per_year = 365 * ms_per_day;
// A trailing * matches any suffix. CST and IST are omitted because each names several zones.
constexpr TimeKeyword time_keywords[] = {
    {"z", KeywordKind::zone},
    {"utc", KeywordKind::zone},
    {"gmt", KeywordKind::zone},
    {"bst", KeywordKind::zone, ms_per_hour},
    {"cet", KeywordKind::zone, ms_per_hour},
    {"cest", KeywordKind::zone, 2 * ms_per_hour},
    {"hkt", KeywordKind::zone, 8 * ms_per_hour},
    {"sgt", KeywordKind::zone, 8 * ms_per_hour},
    {"jst", KeywordKind::zone, 9 * ms_per_hour},
    {"kst", KeywordKind::zone, 9 * ms_per_hour},
    {"aest", KeywordKind::zone, 10 * ms_per_hour},
    {"aedt", KeywordKind::zone, 11 * ms_per_hour},
    {"edt", KeywordKind::zone, -4 * ms_per_hour},
    {"est", KeywordKind::zone, -5 * ms_per_hour},
    {"cdt", KeywordKind::zone, -5 * ms_per_hour},
    {"mdt", KeywordKind::zone, -6 * ms_per_hour},
    {"mst", KeywordKind::zone, -7 * ms_per_hour},
    {"pdt", KeywordKind::zone, -7 * ms_per_hour},
    {"pst", KeywordKind::zone, -8 * ms_per_hour},
    {"s", KeywordKind::unit, ms_per_second},
    {"sec*", KeywordKind::unit, ms_per_second},
    {"m", KeywordKind::unit, ms_per_minute},
    {"min*", KeywordKind::unit, ms_per_minute},
    {"h", KeywordKind::unit, ms_per_hour},
    {"hr*", KeywordKind::unit, ms_per_hour},
    {"hour*", KeywordKind::unit, ms_per_hour},
    {"d", KeywordKind::unit, ms_per_day},
    {"day*", KeywordKind::unit, ms_per_day},
    {"w", KeywordKind::unit, 7 * ms_per_day},
    {"wk*", KeywordKind::unit, 7 * ms_per_day},
    {"week*", KeywordKind::unit, 7 * ms_per_day},
    {"mo", KeywordKind::unit, ms_per_month},
    {"mos", KeywordKind::unit, ms_per_month},
    {"month*", KeywordKind::unit, ms_per_month},
    {"y", KeywordKind::unit, ms_per_year},
    {"yr*", KeywordKind::unit, ms_per_year},
    {"year*", KeywordKind::unit, ms_per_year},
    {"today", KeywordKind::days_back, 0},
    {"yesterday", KeywordKind::days_back, 1},
    {"am", KeywordKind::am},
    {"pm", KeywordKind::pm},
    {"ago", KeywordKind::ago},
    {"now", KeywordKind::now},
    {"just", KeywordKind::filler},
    {"a", KeywordKind::one},
    {"an", KeywordKind::one},
    {"今天", KeywordKind::days_back, 0},
    {"昨天", KeywordKind::days_back, 1},
    {"前天", KeywordKind::days_back, 2},
    {"前", KeywordKind::ago},
    {"刚刚", KeywordKind::now},
    {"剛剛", KeywordKind::now},
    {"上午", KeywordKind::am},
    {"凌晨", KeywordKind::am},
    {"早上", KeywordKind::am},
    {"下午", KeywordKind::pm},
    {"早晨", KeywordKind::am},
    {"清晨", KeywordKind::am},
    {"午前", KeywordKind::am},
    {"오전", KeywordKind::am},
    {"傍晚", KeywordKind::pm},
    {"午後", KeywordKind::pm},
    {"오후", KeywordKind::pm},
    {"中午", KeywordKind::noon},
    {"晚上", KeywordKind::night},
    {"夜里", KeywordKind::night},
    {"深夜", KeywordKind::night},
    {"秒", KeywordKind::unit, ms_per_second},
    {"分", KeywordKind::unit, ms_per_minute},
    {"小时", KeywordKind::unit, ms_per_hour},
    {"小時", KeywordKind::unit, ms_per_hour},
    {"天", KeywordKind::unit, ms_per_day},
    {"周", KeywordKind::unit, 7 * ms_per_day},
    {"週", KeywordKind::unit, 7 * ms_per_day},
    {"星期", KeywordKind::unit, 7 * ms_per_day},
    {"月", KeywordKind::unit, ms_per_month},
    {"年", KeywordKind::unit, ms_per_year},
};

/// By month: its names in English, Spanish, French, German, Portuguese, Italian, Dutch and Indonesian.
constexpr std::string_view month_names[] = {" january enero janvier januar janeiro gennaio januari",
                                            " february febrero février februar fevereiro febbraio februari",
                                            " march marzo mars märz março maart maret",
                                            " april abril avril aprile",
                                            " may mayo mai maio maggio mei",
                                            " june junio juin juni junho giugno",
                                            " july julio juillet juli julho luglio",
                                            " august agosto août augustus agustus",
                                            " september septiembre septembre setembro settembre",
                                            " october octubre octobre oktober outubro ottobre",
                                            " november noviembre novembre novembro",
                                            " december diciembre décembre dezember dezembro dicembre desember"};

/// Returns the month, in [1, 12], that the lowercase `word` names or abbreviates, or 0. A word that merely starts like
/// a month, as the weekdays `martes` and `mardi` do, is none.
int find_month(const std::string& word) {
  if (word.size() < 3) return 0;
  const std::string pattern = ' ' + word;
  for (int month = 1; month <= 12; ++month)
    if (month_names[month - 1].contains(pattern)) return month;
  return 0;
}

/// Parses any mix of numbers and keywords. The constructor collects the fields, and `resolve_time` interprets them.
class FreeFormTimeParser {
 public:
  explicit FreeFormTimeParser(std::string_view cell) : remaining_(cell), cell_bytes_(cell.size()) {
    while (!remaining_.empty()) {
      if (is_digit(remaining_[0]))
        read_number();
      else if (!read_offset())
        read_word();
    }
  }

  ParsedTime resolve_time(const TimeContext& context) const {
    const bool has_date = month_ != 0 || number_count_ >= 3;
    if (has_now_ || (duration_ > 0 && !has_date && (has_ago_ || (number_count_ == 1 && !has_chinese_unit_)))) {
      if (context.reference_time == no_time || duration_ > 100 * ms_per_year) return {};
      return {.format = Format::relative, .time = context.reference_time - duration_, .is_incidental = is_incidental()};
    }
    const Time time_of_day = resolve_time_of_day();
    const bool is_complete_date = number_count_ + (month_ != 0) >= 3;
    const bool depends_on_order = is_complete_date && month_ == 0 && !has_chinese_unit_ && numbers_[0].digit_count <= 2;
    ParsedTime parsed =
        combine_date_and_time(is_complete_date ? resolve_full_date(context.order) : resolve_partial_date(context),
                              time_of_day, offset_, context.zone);
    if (!is_complete_date && parsed.format != Format::invalid) parsed.format = Format::relative;
    parsed.depends_on_order = depends_on_order;
    parsed.is_incidental = !is_complete_date && is_incidental();
    return parsed;
  }

 private:
  struct Number {
    int value = 0;
    std::size_t digit_count = 0;
    int to_year() const { return digit_count == 2 ? value + (value < 70 ? 2000 : 1900) : value; }
  };

  /// Applies the period of the day to a 12-hour time. The night of a date extends past midnight.
  Time resolve_time_of_day() const {
    const Time time = time_of_day_.value_or(0);
    if (!time_of_day_ || time == no_time || !day_period_) return time;
    const Time hour = time / ms_per_hour, half_day = 12 * ms_per_hour;
    switch (*day_period_) {
      case KeywordKind::am: return hour == 12 ? time - half_day : time;
      case KeywordKind::noon: return hour < 6 ? time + half_day : time;
      case KeywordKind::night: return hour < 5 ? time + ms_per_day : hour <= 12 ? time + half_day : time;
      default: return hour < 12 ? time + half_day : time;
    }
  }

  bool is_incidental() const { return !has_ago_ && !time_of_day_ && 3 * unknown_word_bytes_ > cell_bytes_; }

  Number consume_number() {
    Number number;
    for (; !remaining_.empty() && is_digit(remaining_[0]); remaining_.remove_prefix(1))
      if (++number.digit_count <= 6) number.value = 10 * number.value + (remaining_[0] - '0');
    return number;
  }

  /// Consumes one of `separators` if a digit follows it.
  bool consume_separator(std::initializer_list<std::string_view> separators) {
    for (const std::string_view separator : separators)
      if (remaining_.size() > separator.size() && is_digit(remaining_[separator.size()]) &&
          consume_prefix(remaining_, separator))
        return true;
    return false;
  }

  bool is_am_pm_next() const {
    const std::string_view next = trim_cell(remaining_);
    return next.size() >= 2 && to_lower(next[1]) == 'm' && (to_lower(next[0]) == 'a' || to_lower(next[0]) == 'p');
  }

  void read_number() {
    const Number number = consume_number();
    const bool after_date = number_count_ + (month_ != 0) >= 3;
    const std::string_view separator = remaining_.substr(0, 1);
    if (!time_of_day_ &&
        (consume_separator({":", "时", "時", "点", "點"}) || (after_date && consume_separator({".", "-", "h"})))) {
      const int minutes = consume_number().value;
      const int seconds = consume_separator({":", "分", separator}) ? consume_number().value : 0;
      time_of_day_ = make_time_of_day(number.value, minutes, seconds);
      if (*time_of_day_ != no_time && consume_separator({".", ","})) {
        const Number fraction = consume_number();
        *time_of_day_ +=
            fraction.value * ms_per_second / std::llround(std::pow(10, std::min<std::size_t>(fraction.digit_count, 6)));
      }
    } else if (!time_of_day_ && (is_am_pm_next() || remaining_.starts_with("点") || remaining_.starts_with("时"))) {
      time_of_day_ = make_time_of_day(number.value, 0, 0);
    } else {
      if (number_count_ == 0 && !remaining_.empty()) first_separator_ = remaining_[0];
      if (number_count_ < numbers_.size()) numbers_[number_count_++] = number;
      amount_ = number.value;
    }
  }

  bool read_offset() {
    const Time sign = remaining_[0] == '-' ? -1 : 1;
    if (!time_of_day_ || (number_count_ + (month_ != 0) < (month_ != 0 ? 2U : 3U) && !offset_) ||
        !consume_separator({"+", "-"}))
      return false;
    const Number number = consume_number();
    const int hours = number.digit_count > 2 ? number.value / 100 : number.value;
    const int minutes = number.digit_count > 2     ? number.value % 100
                        : consume_separator({":"}) ? consume_number().value
                                                   : 0;
    if (hours <= 14) offset_ = sign * (hours * ms_per_hour + minutes * ms_per_minute);
    return true;
  }

  void read_word() {
    std::string word;
    while (!remaining_.empty()) {
      // The accented letters of Latin-1 are two bytes, of which the first is C3.
      const std::size_t size = remaining_[0] == '\xC3' && remaining_.size() > 1 ? 2 : is_letter(remaining_[0]) ? 1 : 0;
      if (size == 0) break;
      for (const char byte : remaining_.substr(0, size)) word += to_lower(byte);
      remaining_.remove_prefix(size);
    }
    if ((word == "a" || word == "p") && (consume_prefix(remaining_, ".m") || consume_prefix(remaining_, ".M")))
      word += 'm';
    const bool is_non_ascii = word.empty() && (remaining_[0] & 0x80) != 0 && !is_utf8_continuation(remaining_[0]);
    if (is_non_ascii || (!word.empty() && word != "t")) {
      for (const TimeKeyword& keyword : time_keywords) {
        const std::string_view pattern = keyword.word;
        if (is_non_ascii ? consume_prefix(remaining_, pattern)
                         : word == pattern ||
                               (pattern.ends_with('*') && word.starts_with(pattern.substr(0, pattern.size() - 1))))
          return apply_keyword(keyword, is_non_ascii);
      }
    }
    if (const int month = find_month(word); month != 0)
      month_ = month;
    else
      unknown_word_bytes_ += word.size();
    if (word.empty()) remaining_.remove_prefix(1);
  }

  void apply_keyword(const TimeKeyword& keyword, bool is_chinese) {
    switch (keyword.kind) {
      case KeywordKind::zone: offset_ = offset_.value_or(keyword.value); break;
      case KeywordKind::days_back: days_back_ = keyword.value; break;
      case KeywordKind::am:
      case KeywordKind::pm:
      case KeywordKind::noon:
      case KeywordKind::night: day_period_ = keyword.kind; break;
      case KeywordKind::ago: has_ago_ = true; break;
      case KeywordKind::now: has_now_ = true; break;
      case KeywordKind::one: amount_ = 1; break;
      case KeywordKind::filler: break;
      case KeywordKind::unit:
        has_chinese_unit_ = has_chinese_unit_ || (is_chinese && amount_ != 0 && keyword.value >= ms_per_month);
        duration_ += std::exchange(amount_, 0) * keyword.value;
        break;
    }
  }

  Time resolve_full_date(DateOrder order) const {
    const auto [first, middle, last] = numbers_;
    if (month_ != 0)
      return first.digit_count > 2 ? make_date(first.value, month_, middle.value)
                                   : make_date(middle.to_year(), month_, first.value);
    if (has_chinese_unit_ || first.digit_count > 2) return make_date(first.to_year(), middle.value, last.value);
    // By convention, dotted dates never start with the month, and a leading two-digit year implies zero-padded fields.
    switch (order) {
      case DateOrder::day: return make_date(last.to_year(), middle.value, first.value);
      case DateOrder::month:
        return first_separator_ == '.' && first.value <= 12 && middle.value <= 12
                   ? no_time
                   : make_date(last.to_year(), first.value, middle.value);
      default:
        return middle.digit_count == 2 && last.digit_count == 2 ? make_date(first.to_year(), middle.value, last.value)
                                                                : no_time;
    }
  }

  /// Resolves "yesterday", or a day and month to its latest occurrence, relative to `context.reference_time`.
  Time resolve_partial_date(const TimeContext& context) const {
    if (context.reference_time == no_time) return no_time;
    const std::chrono::sys_days today = floor_to_day(context.zone.to_local(context.reference_time));
    const Time today_start = today.time_since_epoch().count() * ms_per_day;
    if (days_back_) return today_start - *days_back_ * ms_per_day;
    if (number_count_ + (month_ != 0) != 2 ||
        (month_ == 0 && !has_chinese_unit_ && first_separator_ != '-' && first_separator_ != '/'))
      return no_time;
    const int year = static_cast<int>(std::chrono::year_month_day(today).year());
    int month = month_ != 0 ? month_ : numbers_[0].value, day_of_month = numbers_[month_ != 0 ? 0 : 1].value;
    if (month_ == 0 && (month > 12 || (first_separator_ == '/' && context.order == DateOrder::day)))
      std::swap(month, day_of_month);
    const Time date = make_date(year, month, day_of_month);
    return date != no_time && date <= today_start + ms_per_day ? date : make_date(year - 1, month, day_of_month);
  }

  std::string_view remaining_;
  std::size_t cell_bytes_, unknown_word_bytes_ = 0;
  std::array<Number, 3> numbers_{};
  std::size_t number_count_ = 0;
  char first_separator_ = 0;  ///< The byte after the first number.
  int month_ = 0;             ///< The month if given by name, else 0.
  Time amount_ = 0, duration_ = 0;
  std::optional<Time> time_of_day_, offset_, days_back_;
  std::optional<KeywordKind> day_period_;
  bool has_chinese_unit_ = false, has_ago_ = false, has_now_ = false;
};

}  // namespace

ParsedTime parse_time(std::string_view cell, const TimeContext& context) {
  if (const ParsedTime iso = parse_iso_time(cell, context.zone); iso.format != Format::invalid) return iso;
  if (cell.empty() || cell.size() > 120) return {};
  if (const auto converted = convert_full_width(cell)) return parse_time(*converted, context);
  if (const ParsedTime compact = parse_compact_time(cell, context.zone); compact.format != Format::invalid)
    return compact;
  if (const auto number = parse_number(cell)) return interpret_number(*number, context.zone);
  return FreeFormTimeParser(cell).resolve_time(context);
}

}  // namespace bellwether
