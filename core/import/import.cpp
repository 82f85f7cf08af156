#include "import/import.hpp"

#include <cstdlib>
#include <limits>

#include "discussion/discussion_builder.hpp"
#include "import/cells.hpp"
#include "import/import_state.hpp"

namespace bellwether {
namespace {

void report_table_repairs(const CommentTable& source, DiagnosticLog& log) {
  const Table& table = *source.table;
  log.report_occurrences(DiagnosticCode::repeated_headers, source.file, table.repeated_headers);
  log.report_occurrences(DiagnosticCode::stray_quotes, source.file, table.stray_quotes);
  log.report_occurrences(DiagnosticCode::long_rows, source.file, table.long_rows);
  log.report_occurrences(DiagnosticCode::short_rows, source.file, table.short_rows);
  log.report_occurrences(DiagnosticCode::shifted_rows, source.file, table.shifted_rows);
  log.report_occurrences(DiagnosticCode::bad_lines, source.file, table.bad_lines);
}

/// Unassigns the reply columns that are blank in every row, so that they do not disable the other evidence of replies.
void drop_blank_columns(CommentTable& source) {
  for (RoleColumn* const column : {&source.parent, &source.root, &source.level, &source.replied_to})
    if (std::ranges::all_of(column->cells, is_null_cell)) *column = {};
  if (!source.parent) source.key = {};
}

CommentRecord make_comment_record(ImportState& state, const PendingComment& comment, Index parent) {
  const CommentTable& source = state.get_source(comment);
  CommentRecord result{comment.id,
                       parent,
                       state.get_thread_key(comment.thread),
                       comment.author_key,
                       comment.author_name,
                       comment.time,
                       comment.text,
                       comment.parent_inferred,
                       comment.automated};
  if (source.likes) {
    const std::string_view cell = source.likes[comment.row];
    const std::optional<float> likes = parse_count(cell);
    if (!likes && !is_null_cell(cell)) state.report_comment(DiagnosticCode::unreadable_likes, comment);
    result.likes = likes.value_or(std::numeric_limits<float>::quiet_NaN());
  }
  if (source.reply_count) {
    const std::optional<float> count = parse_count(source.reply_count[comment.row]);
    result.reported_reply_count = count && *count >= 0 ? *count : std::numeric_limits<float>::quiet_NaN();
  }
  if (source.label) result.label = source.label[comment.row];
  if (comment.text.empty()) state.report_comment(DiagnosticCode::empty_texts, comment);
  if (comment.automated) state.report_comment(DiagnosticCode::automated_authors, comment);
  if (comment.author_key.empty() && (source.author || source.author_id))
    state.report_comment(comment.has_default_name ? DiagnosticCode::default_names : DiagnosticCode::deleted_authors,
                         comment);
  return result;
}

TimeZone make_fixed_offset_zone(Time offset) {
  const auto format_two_digits = [](Time value) { return std::to_string(100 + value).substr(1); };
  const Time minutes = std::abs(offset) / ms_per_minute;
  return {(offset < 0 ? "-" : "+") + format_two_digits(minutes / 60) + ":" + format_two_digits(minutes % 60),
          {{no_time, offset}}};
}

TimeZone select_period_zone(const ImportState& state, const ImportOptions& options) {
  if (options.zone) return *options.zone;
  if (state.explicit_offset) return make_fixed_offset_zone(*state.explicit_offset);
  const auto found = std::ranges::find_if(state.tables, &CommentTable::is_chinese_platform);
  return found == state.tables.end() ? TimeZone() : found->zone;
}

void report_missing_data(const Discussion& discussion, const ImportOptions& options, DiagnosticLog& log) {
  const Occurrences all_comments{discussion.size()};
  if (std::ranges::all_of(discussion.parent, [](Index parent) { return parent == no_index; }))
    log.report_occurrences(DiagnosticCode::no_replies, "", all_comments);
  if (discussion.author_count() == 0) log.report_occurrences(DiagnosticCode::no_authors, "", all_comments);
  if (!discussion.has_times) log.report_occurrences(DiagnosticCode::no_times, "", all_comments);
  if (!options.reply_setting.empty())
    log.report_occurrences(DiagnosticCode::replies_not_collected, "", all_comments,
                           {{"setting", options.reply_setting}});
}

}  // namespace

Task<Discussion> import_comments(std::vector<CommentTable> tables, ImportOptions options, DiagnosticLog log) {
  ImportState state{std::move(tables), std::move(log)};
  std::vector<std::shared_ptr<const Arena>> storage{state.arena};
  for (CommentTable& source : state.tables) {
    drop_blank_columns(source);
    for (const RoleColumn retained :
         {source.text, source.title, source.id, source.thread, source.author, source.author_id, source.label})
      for (Index column = 0; column < source.table->columns.size(); ++column)
        if (retained && retained.cells.data() == source.table->columns[column].data())
          storage.push_back(source.table->arenas[column]);
    if (source.row_part != CommentTable::RowPart::replies) report_table_repairs(source, state.log);
  }
  co_await collect_rows(state);
  co_await parse_time_columns(state, options.date_order);
  co_await resolve_parent_ids(state);
  convert_parent_ids(state);
  repair_outlying_times(state);
  detect_newest_first(state);
  if (std::ranges::any_of(state.comments, [](const PendingComment& comment) { return comment.parent != no_index; }))
    options.reply_setting.clear();
  co_await resolve_parent_names(state);
  for (const PendingComment& comment : state.comments)
    if (comment.parent_missing && !comment.dropped) state.report_comment(DiagnosticCode::missing_parents, comment);
  std::vector<Index> order = co_await sort_by_time(state, true);
  if (order.empty()) throw InputError(ErrorCode::no_comments, "The input has no comments.");
  complete_reply_trees(state, order);
  co_await make_import_progress(0.8);
  order = sort_parents_first(state, order);

  DiscussionBuilder builder(std::move(storage), static_cast<Index>(order.size()));
  std::vector<Index> sorted_indices(state.size());
  co_await for_each_batched(static_cast<Index>(order.size()), 0.9, [&](Index i) {
    const PendingComment& comment = state.comments[order[i]];
    sorted_indices[order[i]] = i;
    builder.add_comment(
        make_comment_record(state, comment, comment.parent == no_index ? no_index : sorted_indices[comment.parent]));
  });
  Discussion discussion = std::move(builder).build();
  discussion.approximate_times = state.approximate_times;
  discussion.zone = select_period_zone(state, options);
  discussion.attributes = co_await collect_attributes(state, order);
  report_missing_data(discussion, options, state.log);
  discussion.diagnostics = std::move(state.log).take_diagnostics();
  co_return discussion;
}

}  // namespace bellwether
