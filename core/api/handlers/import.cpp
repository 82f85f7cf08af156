#include "import/import.hpp"

#include <algorithm>
#include <map>

#include "api/router.hpp"
#include "api/serializers/diagnostic.hpp"
#include "api/table_import_state.hpp"

namespace bellwether {

struct ZoneTableParams {
  struct Shift {
    std::optional<Time> from;  ///< Ignored for the first shift.
    Time offset;
  };

  std::string name;
  std::vector<Shift> shifts;
};

/// The `TablePlan` of wasm/protocol/import.ts.
struct TablePlanParams {
  /// The column name for each role of `CommentTable`.
  struct Columns {
    std::optional<std::string> text, title, id, thread, author, author_id, time, likes, label, parent, root, key, level,
        replied_to, alias, automated, collected, clock, reply_count, floor;
  };
  struct Skip {
    std::string column;
    std::optional<std::vector<std::string>> except, only;
    DiagnosticCode code;
  };

  int table;
  std::string file;
  Columns columns;
  std::vector<Skip> skip;
  std::optional<std::string> path_separator;
  bool exact_parents, approximate_times, year_first, is_chinese_platform;
  std::optional<std::vector<std::string>> attribute_columns;
  std::optional<CommentTable::RowPart> half;
  std::optional<ZoneTableParams> zone;
  std::optional<double> modified;  ///< File systems report fractional milliseconds.
};

struct ImportTablesParams {
  struct FileDiagnostic {
    DiagnosticCode code;
    std::string file;
    Index count;
    std::vector<Index> rows;
    std::map<std::string, std::string> values;
  };

  std::vector<TablePlanParams> tables;
  std::vector<FileDiagnostic> diagnostics;
  std::optional<ZoneTableParams> zone;
  std::optional<DateOrder> date_order;
  std::optional<std::string> reply_setting;
};

namespace {

TimeZone to_time_zone(const ZoneTableParams& params) {
  if (params.shifts.empty()) throw_invalid_param("zone.shifts", "a non-empty array", Json::array());
  TimeZone zone{params.name, {{no_time, params.shifts.front().offset}}};
  for (const auto& [from, offset] : std::span(params.shifts).subspan(1)) {
    if (!from) throw_invalid_param("zone.shifts[].from", "an integer", nullptr);
    zone.transitions.push_back({*from, offset});
  }
  return zone;
}

CommentTable to_comment_table(const Table& table, const TablePlanParams& plan) {
  const auto find_role = [&](const std::optional<std::string>& name) {
    return name ? RoleColumn{table.find_column(*name)} : RoleColumn{};
  };
  const TimeZone china_zone{"+08:00", {{no_time, 8 * ms_per_hour}}};
  const TablePlanParams::Columns& columns = plan.columns;
  CommentTable result{.table = &table,
                      .file = plan.file,
                      .text = find_role(columns.text),
                      .title = find_role(columns.title),
                      .id = find_role(columns.id),
                      .thread = find_role(columns.thread),
                      .author = find_role(columns.author),
                      .author_id = find_role(columns.author_id),
                      .time = find_role(columns.time),
                      .likes = find_role(columns.likes),
                      .label = find_role(columns.label),
                      .reply_count = find_role(columns.reply_count),
                      .parent = find_role(columns.parent),
                      .root = find_role(columns.root),
                      .key = find_role(columns.key),
                      .level = find_role(columns.level),
                      .floor = find_role(columns.floor),
                      .replied_to = find_role(columns.replied_to),
                      .alias = find_role(columns.alias),
                      .automated = find_role(columns.automated),
                      .clock = find_role(columns.clock),
                      .collected = find_role(columns.collected),
                      .row_part = plan.half.value_or(CommentTable::RowPart::whole),
                      .attribute_columns = plan.attribute_columns.value_or(std::vector<std::string>()),
                      .path_separator = plan.path_separator.value_or("")[0],
                      .exact_parents = plan.exact_parents,
                      .approximate_times = plan.approximate_times,
                      .year_first = plan.year_first,
                      .is_chinese_platform = plan.is_chinese_platform,
                      .zone = plan.zone                  ? to_time_zone(*plan.zone)
                              : plan.is_chinese_platform ? china_zone
                                                         : TimeZone(),
                      .zone_known = plan.zone.has_value(),
                      .modified_time = plan.modified ? static_cast<Time>(*plan.modified) : no_time};
  for (const auto& [column, except, only, code] : plan.skip)
    result.skip_rules.push_back({{table.find_column(column)},
                                 except.value_or(std::vector<std::string>()),
                                 code,
                                 only.value_or(std::vector<std::string>())});
  return result;
}

Task<Json> import_tables(Session& session, ImportTablesParams params) {
  // Keeps the tables alive if they are discarded during the import.
  std::vector<std::shared_ptr<TableReader>> readers;
  std::vector<CommentTable> tables;
  for (const TablePlanParams& plan : params.tables) {
    readers.push_back(session.table_import_state.get().get_reader(plan.table));
    tables.push_back(to_comment_table(readers.back()->table, plan));
  }
  ImportOptions options{.date_order = params.date_order, .reply_setting = params.reply_setting.value_or("")};
  if (params.zone) options.zone = to_time_zone(*params.zone);
  DiagnosticLog log;
  for (const auto& [code, file, count, rows, values] : params.diagnostics)
    log.report_occurrences(code, file, {count, rows}, MessageValues(values.begin(), values.end()));

  const auto discussion = std::make_shared<const Discussion>(
      co_await import_comments(std::move(tables), std::move(options), std::move(log)));
  session.pending_discussion = discussion;
  Json diagnostics = Json::array();
  for (const Diagnostic& diagnostic : discussion->diagnostics) diagnostics.push_back(serialize_diagnostic(diagnostic));
  co_return Json{{"commentCount", discussion->size()},
                 {"authorCount", discussion->author_count()},
                 {"threadCount", discussion->thread_count()},
                 {"replyCount", discussion->size() - std::ranges::count(discussion->parent, no_index)},
                 {"zone", discussion->zone.name},
                 {"diagnostics", std::move(diagnostics)}};
}

}  // namespace

Routes get_import_routes() { return {make_route<import_tables>("importTables")}; }

}  // namespace bellwether
