#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/arena.hpp"

// Parsers for the cells of a comment table, as exporters and spreadsheets write them.
namespace bellwether {

/// Returns whether `cell` is empty or a null marker such as `null`, `None`, `NaN`, `NA` or `\N`.
bool is_null_cell(std::string_view cell);

/// Strips from an id the decoration that a spreadsheet, a data frame or Reddit adds: `="12"`, `'12`, `12.0`, `t1_12`.
/// Expands scientific notation into `arena` if no digit was lost. Returns an empty view for a null cell.
std::string_view normalize_id(std::string_view cell, Arena& arena);

/// Matches `5.2412E+15`, but not `7512e10`, which is a valid Reddit id.
bool is_scientific_notation(std::string_view id);

/// Returns whether `id` has more than 15 digits, all zero after the 15th, as a spreadsheet's rounding leaves it.
bool is_rounded_id(std::string_view id);

/// Compares in natural sort order: digit runs compare by value, so `c9` precedes `c10`.
bool is_natural_less(std::string_view first, std::string_view second);

/// Converts the full-width digits and punctuation in `cell` to ASCII. Returns nullopt if it has none.
std::optional<std::string> convert_full_width(std::string_view cell);

/// Parses a cell that is exactly one number, with a decimal point or comma.
std::optional<double> parse_number(std::string_view cell);

/// Parses `12`, `1,234`, `1.2万`, `1.2K`, `1,2 mil`, `1.2만`, `10+` or `7 likes`. A bare button label such as `赞` or
/// `Like` is 0.
std::optional<float> parse_count(std::string_view cell);

/// Parses a reply depth: `2`, `二级评论`, `子评论`, or `true` in an "is reply" column. Only the order of the results is
/// meaningful.
std::optional<int> parse_level(std::string_view cell);

/// Returns false for a null cell, `0`, `false` and `no`, and true otherwise.
bool is_truthy_cell(std::string_view cell);

enum class AccountKind { regular, deleted, anonymous, automated };

/// Classifies an account by its `name`. Many authors share one deleted or anonymous name.
AccountKind classify_account(std::string_view name);

/// Returns whether a platform gives `name` to every account that has chosen none. `momo` is an ordinary name unless
/// `is_chinese_platform`.
bool is_default_name(std::string_view name, bool is_chinese_platform);

/// Returns whether `text` is a platform's placeholder for a deleted comment.
bool is_removal_notice(std::string_view text);

}  // namespace bellwether
