#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "discussion/discussion.hpp"
#include "import/diagnostic_log.hpp"
#include "import/time_parser.hpp"
#include "support/task.hpp"
#include "table/table.hpp"

namespace bellwether {

/// The column that fills a role. An absent column reads as empty cells.
struct RoleColumn {
  std::span<const std::string_view> cells;

  explicit operator bool() const { return !cells.empty(); }
  std::string_view operator[](Index row) const { return cells.empty() ? std::string_view() : cells[row]; }
};

/// Skips the rows whose cell in `column` is truthy and not in `allowed_values`, and reports them under `code`.
struct SkipRule {
  RoleColumn column;
  std::vector<std::string> allowed_values;
  DiagnosticCode code{};
  std::vector<std::string> only_values;  ///< If not empty, a row is skipped only if its cell is one of these.
};

/// A table with the mapping from its columns to comment fields.
struct CommentTable {
  const Table* table = nullptr;
  std::string file;

  RoleColumn text, title, id, thread, author, author_id, time, likes, label;
  RoleColumn reply_count;  ///< The number of replies that the platform reports.
  RoleColumn parent;
  RoleColumn root;        ///< The top-level comment: the fallback parent.
  RoleColumn key;         ///< The value that `parent` refers to, if not `id`: a floor number, or the text itself.
  RoleColumn level;       ///< The reply depth. Without `parent`, a reply follows its parent at a greater depth.
  RoleColumn floor;       ///< A floor number, which only top-level comments have. An alternative to `level`.
  RoleColumn replied_to;  ///< The name or id of the parent's author.
  RoleColumn alias;       ///< Another name by which replies may address the author.
  RoleColumn automated;
  RoleColumn clock;      ///< The time of day, if `time` holds only the date.
  RoleColumn collected;  ///< The time at which the row was crawled.

  /// A row may hold a comment and, in other columns, a reply to it. Such a table is passed twice: first with
  /// `comments`, then with `replies`. An `embedded` table holds the replies that were listed inside the cells of the
  /// previous table, under the row numbers of those cells.
  enum class RowPart : std::uint8_t { whole, comments, replies, embedded } row_part = RowPart::whole;

  std::vector<SkipRule> skip_rules;
  std::vector<std::string> attribute_columns;  ///< The names of the columns that may become `Discussion::attributes`.
  char path_separator = 0;     ///< If nonzero, ids are paths, and the parent's id precedes the last separator.
  bool exact_parents = false;  ///< The platform records true parents, so names in the text never override them.
  bool approximate_times = false;
  bool year_first = false;           ///< Prefers `DateOrder::year` if the dates allow it.
  bool is_chinese_platform = false;  ///< Enables the default names of those platforms.
  TimeZone zone;
  bool zone_known = false;
  Time modified_time = no_time;  ///< The file's modification time: the fallback for `collected`.

  /// Returns whether each comment replies to the previous table's comment with the same row number.
  bool replies_to_row() const { return row_part == RowPart::replies || row_part == RowPart::embedded; }
};

struct ImportOptions {
  std::optional<DateOrder> date_order;
  std::optional<TimeZone> zone;  ///< For periods. Defaults to the offset written in the times, else a table's.
  std::string reply_setting;     ///< The crawler setting to report if replies are counted but absent.
};

/// Merges `tables` into one discussion: removes duplicates, resolves parents by id and then by name, and sorts the
/// comments. Appends its diagnostics to those of `log`, and returns them in `Discussion::diagnostics`.
/// Throws `no_comments`, and `ambiguous_dates` if `options.date_order` is unset and a column allows several orders.
/// Cost: O(n log n).
Task<Discussion> import_comments(std::vector<CommentTable> tables, ImportOptions options, DiagnosticLog log);

}  // namespace bellwether
