#include "import/cells.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>
#include <utility>

#include "support/ascii.hpp"
#include "support/string_compare.hpp"
#include "support/utf8.hpp"

namespace bellwether {
namespace {

/// Returns whether `cell` equals one of `candidates`. Unrolled, so that length comparisons reject nearly every cell.
template <std::size_t... Sizes>
bool is_one_of(std::string_view cell, const char (&... candidates)[Sizes]) {
  return ((cell.size() == Sizes - 1 && strings_equal(cell, {candidates, Sizes - 1})) || ...);
}

std::string_view get_leading_digits(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, is_digit)};
}

bool is_all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

/// Returns `id` as plain digits if the mantissa has all of them and they survived a double (15 digits, or 16 below
/// 2^53). Otherwise returns `id` unchanged.
std::string_view expand_scientific_notation(std::string_view id, Arena& arena) {
  const std::size_t exponent_offset = id.size() - 4;
  const std::size_t length = 1 + 10 * (id[exponent_offset + 2] - '0') + (id[exponent_offset + 3] - '0');
  std::string digits(id.substr(0, exponent_offset));
  std::erase(digits, '.');
  const bool is_exact = digits.size() == length && (length < 16 || (length == 16 && digits[0] < '9'));
  return is_exact ? arena.store(digits) : id;
}

/// Returns the value of the unit at the start of `suffix`, or 1 if there is none.
float get_unit_multiplier(std::string_view suffix) {
  static constexpr std::pair<std::string_view, float> symbols[] = {
      {"千万", 1e7F}, {"百万", 1e6F}, {"千", 1e3F}, {"万", 1e4F}, {"萬", 1e4F},  {"亿", 1e8F},
      {"億", 1e8F},   {"천", 1e3F},   {"만", 1e4F}, {"억", 1e8F}, {"тыс", 1e3F}, {"млн", 1e6F}};
  static constexpr std::pair<std::string_view, float> words[] = {
      {"k", 1e3F},        {"mil", 1e3F}, {"tsd", 1e3F},  {"tys", 1e3F},     {"rb", 1e3F},
      {"thousand", 1e3F}, {"w", 1e4F},   {"lakh", 1e5F}, {"m", 1e6F},       {"mi", 1e6F},
      {"mio", 1e6F},      {"mln", 1e6F}, {"jt", 1e6F},   {"million", 1e6F}, {"b", 1e9F}};
  for (const auto& [symbol, multiplier] : symbols)
    if (suffix.starts_with(symbol)) return multiplier;
  std::string word(suffix.begin(), std::ranges::find_if_not(suffix, is_letter));
  std::ranges::transform(word, word.begin(), to_lower);
  for (const auto& [unit, multiplier] : words)
    if (word == unit) return multiplier;
  return 1;
}

/// Matches the accounts that post generated summaries on request, such as `AI全文总结` and `AI Summary Bot`.
bool is_summary_bot(std::string_view name) {
  const auto contains_any = [&](auto... words) { return (name.contains(words) || ...); };
  const bool starts_with_ai = has_prefix(name, "AI") || has_prefix(name, "ai") || has_prefix(name, "Ai");
  return (starts_with_ai || has_suffix(name, "AI")) &&
         contains_any("总结", "總結", "摘要", "课代表", "助理", "助手", "省流", "Summar", "summar");
}

/// Returns whether the point or comma at the start of `suffix` is a thousands separator. Counts are integers, so it is
/// one before exactly three digits, except for a point before a unit: `1.234万` is 12,340.
bool is_thousands_separator(std::string_view suffix) {
  return get_leading_digits(suffix.substr(1)).size() == 3 &&
         (suffix[0] == ',' || get_unit_multiplier(suffix.substr(4)) == 1);
}

}  // namespace

std::optional<std::string> convert_full_width(std::string_view cell) {
  constexpr std::string_view full_width_lead_bytes = "\xEF\xBC";
  if (!cell.contains(full_width_lead_bytes)) return {};
  std::string converted;
  for (std::size_t offset = 0; offset < cell.size(); ++offset) {
    const bool is_full_width = offset + 2 < cell.size() && cell.substr(offset).starts_with(full_width_lead_bytes) &&
                               is_utf8_continuation(cell[offset + 2]);
    if (is_full_width) offset += 2;
    converted += is_full_width ? static_cast<char>(' ' + (cell[offset] & 0x3F)) : cell[offset];
  }
  return converted == cell ? std::nullopt : std::optional(converted);
}

bool is_null_cell(std::string_view cell) {
  return cell.empty() || is_one_of(cell, "null", "NULL", "Null", "None", "none", "nan", "NaN", "NaT", "NA", "N/A",
                                   "n/a", "#N/A", "<NA>", "\\N", "nil", "undefined", "-", "--", "—", "无", "無");
}

std::string_view normalize_id(std::string_view cell, Arena& arena) {
  if (is_null_cell(cell)) return {};
  if (cell.size() >= 3 && has_prefix(cell, "=\"") && cell.ends_with('"')) return cell.substr(2, cell.size() - 3);
  if (cell.size() >= 8 && (has_prefix(cell, "t1_") || has_prefix(cell, "t3_"))) return cell.substr(3);
  if (cell.starts_with('\'') && is_all_digits(cell.substr(1))) return cell.substr(1);
  if (has_suffix(cell, ".0") && (is_all_digits(cell.substr(0, cell.size() - 2)) || cell == "-1.0"))
    return cell.substr(0, cell.size() - 2);
  return is_scientific_notation(cell) ? expand_scientific_notation(cell, arena) : cell;
}

bool is_scientific_notation(std::string_view id) {
  if (id.size() < 5 || id[id.size() - 3] != '+' || to_lower(id[id.size() - 4]) != 'e') return false;
  const std::string_view mantissa = id.substr(0, id.size() - 4);
  return is_all_digits(id.substr(id.size() - 2)) && is_digit(mantissa[0]) &&
         (mantissa.size() == 1 || ((mantissa[1] == '.' || mantissa[1] == ',') && is_all_digits(mantissa.substr(2))));
}

bool is_rounded_id(std::string_view id) {
  return id.size() > 15 && id.find_first_not_of('0', 15) == std::string_view::npos && is_all_digits(id);
}

bool is_natural_less(std::string_view first, std::string_view second) {
  while (!first.empty() && !second.empty()) {
    std::size_t step = 1;
    if (is_digit(first[0]) && is_digit(second[0])) {
      const std::string_view left = get_leading_digits(first), right = get_leading_digits(second);
      if (left != right) return left.size() == right.size() ? left < right : left.size() < right.size();
      step = left.size();
    } else if (first[0] != second[0]) {
      return static_cast<unsigned char>(first[0]) < static_cast<unsigned char>(second[0]);
    }
    first.remove_prefix(step);
    second.remove_prefix(step);
  }
  return first.size() < second.size();
}

std::optional<double> parse_number(std::string_view cell) {
  const fast_float::parse_options options(fast_float::chars_format::general, cell.contains(',') ? ',' : '.');
  const char* const end = cell.data() + cell.size();
  double number = 0;
  if (cell.empty() || fast_float::from_chars_advanced(cell.data(), end, number, options).ptr != end) return {};
  return number;
}

std::optional<float> parse_count(std::string_view cell) {
  if (int integer = 0; cell.size() < 8 && std::from_chars(cell.data(), cell.data() + cell.size(), integer).ptr ==
                                              cell.data() + cell.size())
    return cell.empty() ? std::nullopt : std::optional(static_cast<float>(integer));
  if (const auto converted = convert_full_width(cell)) return parse_count(*converted);
  // Parse as floating point only with an exponent, as spreadsheets write: in `1.234` the point separates thousands.
  if (cell.find_first_of("eE") != cell.npos)
    if (const auto number = parse_number(cell); number && std::abs(*number) < 1e20) return static_cast<float>(*number);
  if (is_one_of(cell, "赞", "点赞", "讚", "Like", "like")) return 0;
  const auto start = static_cast<std::size_t>(std::ranges::find_if(cell, is_digit) - cell.begin());
  if (start == cell.size()) return {};
  const std::string_view prefix = cell.substr(0, start);
  std::string number = prefix.ends_with('-') || prefix.ends_with("−") ? "-" : "";
  for (cell.remove_prefix(start); !cell.empty() && number.size() < 20;) {
    std::string_view remaining = cell.substr(1);
    const bool is_point_or_comma = cell[0] == '.' || cell[0] == ',';
    const bool is_group_separator = cell[0] == ' ' || cell[0] == '\'';
    if (std::string_view suffix = cell; consume_prefix(suffix, "\u00a0") || consume_prefix(suffix, "\u202f")) {
      remaining = suffix;
    } else if (is_digit(cell[0])) {
      number += cell[0];
    } else if (!is_point_or_comma && !is_group_separator) {
      break;
    } else if (is_point_or_comma && !is_thousands_separator(cell)) {
      number += '.';
    }
    cell = remaining;
  }
  double value = 0;
  fast_float::from_chars(number.data(), number.data() + number.size(), value);
  return static_cast<float>(value * get_unit_multiplier(cell));
}

std::optional<int> parse_level(std::string_view cell) {
  std::string word(truncate_utf8(cell, 40));
  std::ranges::transform(word, word.begin(), to_lower);
  if (const auto number = parse_count(word)) return static_cast<int>(std::clamp(*number, 0.F, 1e6F));
  const auto contains_any = [&](auto... substrings) { return (word.contains(substrings) || ...); };
  if (contains_any("三")) return 3;
  if (contains_any("一", "根", "主", "父", "顶", "否", "top", "root", "main", "parent", "false") || word == "no")
    return 1;
  if (contains_any("二", "子", "回复", "回覆", "楼中楼", "是", "reply", "sub", "child", "true", "yes")) return 2;
  if (contains_any("评论", "評論", "comment")) return 1;
  return {};
}

bool is_truthy_cell(std::string_view cell) {
  return !is_null_cell(cell) && !is_one_of(cell, "0", "0.0", "false", "False", "FALSE", "no", "No", "否");
}

AccountKind classify_account(std::string_view name) {
  if (is_one_of(name, "[deleted]", "[removed]", "[Deleted]", "u/[deleted]", "deleted", "Deleted", "Deleted User",
                "Deleted user", "deleted_user", "Deleted Account", "[unavailable]", "已注销", "[已注销]", "「已注销」",
                "账号已注销", "帐号已注销", "该账号已注销", "用户已注销", "该用户已注销", "已注销用户", "账号已删除"))
    return AccountKind::deleted;
  if (is_one_of(name, "Anonymous", "anonymous", "Anonymous User", "Guest", "Unknown", "unknown", "匿名", "匿名用户",
                "匿名用戶", "匿名网友", "游客", "知乎用户", "未知", "未知用户"))
    return AccountKind::anonymous;
  if (is_one_of(name, "AutoModerator", "automoderator", "u/AutoModerator", "RemindMeBot", "DeltaBot", "sneakpeekbot",
                "WikiTextBot", "WikiSummarizerBot", "TotesMessenger", "SaveVideo", "autotldr", "Slackbot", "slackbot",
                "discobot", "system", "System", "MEE6", "Nightbot", "StreamElements", "评论罗伯特", "微博小秘书",
                "贴吧包打听", "机器工具人", "腾讯元宝", "grok", "Grok", "AskPerplexity", "系统消息", "系统通知") ||
      has_suffix(name, "[bot]") || has_suffix(name, "-ModTeam") || is_summary_bot(name))
    return AccountKind::automated;
  return AccountKind::regular;
}

bool is_default_name(std::string_view name, bool is_chinese_platform) {
  return (is_chinese_platform && is_one_of(name, "momo", "Momo", "MOMO")) ||
         is_one_of(name, "小红薯", "微信用户", "微信网友", "抖音用户", "快手用户", "贴吧用户", "百度网友", "手机用户",
                   "新浪网友", "腾讯网友", "网易网友", "火星网友", "火星用户", "热心网友", "网友", "用户",
                   "Facebook User", "Facebook user", "Instagram User", "LinkedIn Member", "A Google user",
                   "A Google User", "Amazon Customer", "Kindle Customer");
}

bool is_removal_notice(std::string_view text) {
  return is_one_of(text, "[deleted]", "[removed]", "[ Removed by Reddit ]", "[flagged]", "[dead]", "该评论已删除",
                   "该评论已被删除", "此评论已被删除", "评论已删除");
}

}  // namespace bellwether
