#include <string>

#include "import/cells.hpp"
#include "import/import_state.hpp"

namespace bellwether {
namespace {

const SkipRule* find_skip_rule(const CommentTable& source, Index row) {
  for (const SkipRule& rule : source.skip_rules) {
    const std::string_view cell = rule.column[row];
    if (is_truthy_cell(cell) && !std::ranges::contains(rule.allowed_values, cell) &&
        (rule.only_values.empty() || std::ranges::contains(rule.only_values, cell)))
      return &rule;
  }
  return nullptr;
}

std::string_view read_text(const CommentTable& source, Index row, Arena& arena) {
  const std::string_view title = source.title[row];
  const std::string_view text = is_removal_notice(source.text[row]) ? "" : source.text[row];
  if (title.empty() || is_null_cell(title) || text.starts_with(title)) return text;
  return text.empty() ? title : arena.store(std::string(title).append("\n\n").append(text));
}

void read_author(const CommentTable& source, PendingComment& comment, Arena& arena) {
  std::string_view name = source.author[comment.row];
  std::string_view key = source.author_id ? normalize_id(source.author_id[comment.row], arena) : "";
  if (key == "0" || key == "-1" || is_scientific_notation(key)) key = {};
  if (is_null_cell(name)) name = {};
  const AccountKind account = classify_account(name.empty() ? key : name);
  if (account == AccountKind::deleted || (account == AccountKind::anonymous && (key.empty() || name.empty()))) return;
  comment.has_default_name = key.empty() && is_default_name(name, source.is_chinese_platform);
  if (comment.has_default_name) return;
  comment.author_key = key.empty() ? name : key;
  comment.author_name = name.empty() ? key : name;
  comment.automated =
      account == AccountKind::automated || (source.automated && is_truthy_cell(source.automated[comment.row]));
}

/// For a table with a comment and a reply per row, returns whether the current part of `row` is blank, or repeats the
/// previous row's comment beside another reply.
bool is_padding_row(const CommentTable& source, Index row) {
  if (source.row_part == CommentTable::RowPart::whole || source.row_part == CommentTable::RowPart::embedded)
    return false;
  if (is_null_cell(source.text[row]) && is_null_cell(source.author[row])) return true;
  const auto equals_previous_row = [&](RoleColumn column) { return column[row] == column[row - 1]; };
  return source.row_part == CommentTable::RowPart::comments && row > 0 && equals_previous_row(source.text) &&
         equals_previous_row(source.author) && equals_previous_row(source.id) && equals_previous_row(source.time) &&
         equals_previous_row(source.thread);
}

void collect_row(ImportState& state, Index table, Index row) {
  const CommentTable& source = state.tables[table];
  PendingComment comment{.table = table, .row = row};
  if (is_padding_row(source, row)) return;
  if (const SkipRule* const rule = find_skip_rule(source, row)) return state.report_comment(rule->code, comment);
  comment.id = normalize_id(source.id[row], *state.arena);
  // If only replies have an id, the `root` cell of a top-level comment is its id.
  if (source.root && !source.parent && !is_truthy_cell(comment.id))
    comment.id = normalize_id(source.root[row], *state.arena);
  comment.text = read_text(source, row, *state.arena);
  comment.thread = state.intern_thread(normalize_id(source.thread[row], *state.arena));
  comment.is_opening_post = source.thread && source.thread.cells.data() == source.id.cells.data();
  read_author(source, comment, *state.arena);
  state.comments.push_back(comment);
}

/// Marks a row as an opening post if it has no thread and other rows give its id as their thread.
void find_opening_posts(ImportState& state, Index unnamed_thread) {
  if (state.threads.size() == 1) return;
  std::vector<bool> is_post_table(state.tables.size());
  const auto may_be_opening_post = [&](const PendingComment& comment) {
    const CommentTable& source = state.get_source(comment);
    return comment.thread == unnamed_thread && !comment.id.empty() && !source.replies_to_row() &&
           !is_truthy_cell(source.parent[comment.row]);
  };
  for (PendingComment& comment : state.comments) {
    if (!may_be_opening_post(comment) || !state.threads.contains(comment.id)) continue;
    comment.thread = state.intern_thread(comment.id);
    comment.is_opening_post = true;
    is_post_table[comment.table] = !state.get_source(comment).thread;
  }
  for (PendingComment& comment : state.comments)
    if (is_post_table[comment.table] && may_be_opening_post(comment)) comment.thread = state.intern_thread(comment.id);
}

/// Files without thread keys form one thread. If they mostly reuse ids for different comments, gives each file its own
/// thread.
void separate_conflicting_files(ImportState& state, Index unnamed_thread) {
  StringMap<const PendingComment*> first_with_id;
  Index duplicate_count = 0, conflict_count = 0;
  for (const PendingComment& comment : state.comments) {
    if (comment.thread != unnamed_thread || comment.id.empty() || state.get_source(comment).replies_to_row()) continue;
    const PendingComment& first = *first_with_id.try_emplace(comment.id, &comment).first->second;
    if (first.table != comment.table) ++(first.text == comment.text ? duplicate_count : conflict_count);
  }
  if (conflict_count <= duplicate_count) return;
  std::vector<Index> table_threads;
  for (const CommentTable& source : state.tables)
    table_threads.push_back(state.intern_thread(state.arena->store(source.file)));
  for (PendingComment& comment : state.comments)
    if (comment.thread == unnamed_thread) comment.thread = table_threads[comment.table];
}

/// If only some files have author ids, applies them to the other files for each name that has exactly one id.
void propagate_author_ids(ImportState& state) {
  const auto has_ids = [](const CommentTable& source) { return static_cast<bool>(source.author_id); };
  if (std::ranges::all_of(state.tables, has_ids) || std::ranges::none_of(state.tables, has_ids)) return;
  StringMap<std::string_view> keys_by_name;
  for (const PendingComment& comment : state.comments) {
    if (!has_ids(state.get_source(comment))) continue;
    std::string_view& key = keys_by_name.try_emplace(comment.author_name, comment.author_key).first->second;
    if (key != comment.author_key) key = comment.author_name;
  }
  for (PendingComment& comment : state.comments)
    if (const auto found = keys_by_name.find(comment.author_name);
        found != keys_by_name.end() && !has_ids(state.get_source(comment)))
      comment.author_key = found->second;
}

}  // namespace

Task<bool> collect_rows(ImportState& state) {
  std::size_t row_count = 0;
  for (const CommentTable& source : state.tables) row_count += source.table->size();
  state.comments.reserve(row_count);
  for (Index table = 0; table < state.tables.size(); ++table)
    co_await for_each_batched(state.tables[table].table->size(), 0.1,
                              [&](Index row) { collect_row(state, table, row); });
  if (state.threads.contains("")) {
    find_opening_posts(state, state.intern_thread(""));
    if (state.tables.size() > 1) separate_conflicting_files(state, state.intern_thread(""));
  }
  propagate_author_ids(state);
  co_return true;
}

}  // namespace bellwether
