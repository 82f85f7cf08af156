#include <string>

#include "import/cells.hpp"
#include "import/import_state.hpp"
#include "support/ascii.hpp"
#include "support/string_compare.hpp"
#include "support/utf8.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_name_bytes = 90;

std::string_view strip_at_sign(std::string_view name) {
  name = trim_cell(name);
  while (consume_prefix(name, "@") || consume_prefix(name, "＠")) name = trim_cell(name);
  return name;
}

/// Returns the name in a leading `回复@name:`, `回复 name :` or `Reply to @name:`, or an empty view.
std::string_view parse_reply_prefix(std::string_view text) {
  if (!consume_prefix(text, "回复") && !consume_prefix(text, "回覆") && !consume_prefix(text, "回復") &&
      !consume_prefix(text, "Reply to ") && !consume_prefix(text, "Replying to "))
    return {};
  text = text.substr(0, max_name_bytes);
  const std::size_t colon = std::min(text.find(':'), text.find("："));
  if (colon != std::string_view::npos) return strip_at_sign(text.substr(0, colon));
  const std::string_view rest = strip_at_sign(text);
  return rest.size() < trim_cell(text).size() ? rest.substr(0, rest.find(' ')) : std::string_view();
}

/// Returns what follows a leading `@` or, as YouTube once wrote it, `+`. Returns `text` if it has neither.
std::string_view strip_mention_sign(std::string_view text) {
  return text.size() > 1 && text[0] == '+' && !is_digit(text[1]) && text[1] != ' ' ? text.substr(1)
                                                                                   : strip_at_sign(text);
}

/// Masks `name` as MediaCrawler does: `青*`, `小***草`.
std::string mask_name(std::string_view name) {
  std::size_t second_offset = 1, last_offset = name.size() - 1;
  while (second_offset < name.size() && is_utf8_continuation(name[second_offset])) ++second_offset;
  while (last_offset > 0 && is_utf8_continuation(name[last_offset])) --last_offset;
  if (last_offset == 0) return "*";
  return std::string(name.substr(0, second_offset))
      .append(second_offset >= last_offset ? "*" : "***")
      .append(second_offset >= last_offset ? "" : name.substr(last_offset));
}

bool has_reply_structure(const CommentTable& source) {
  return source.parent || source.root || source.level || source.floor || source.path_separator != 0 ||
         source.row_part != CommentTable::RowPart::whole;
}

bool is_word_byte(char byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }

/// Returns, by table, whether it refers to parents and none of them was found.
std::vector<bool> find_unusable_parents(const ImportState& state) {
  std::vector<bool> is_unusable(state.tables.size());
  for (const PendingComment& comment : state.comments)
    if (comment.parent_missing) is_unusable[comment.table] = true;
  for (const PendingComment& comment : state.comments)
    if (!comment.dropped && comment.parent != no_index) is_unusable[comment.table] = false;
  return is_unusable;
}

/// Processes comments in time order, and tracks the latest comment of each name per scope: a thread, or the replies
/// under one top-level comment.
class ParentNameResolver {
 public:
  ParentNameResolver(ImportState& state, std::vector<bool> is_flat_table)
      : state_(state), is_flat_table_(std::move(is_flat_table)), has_unusable_parents_(find_unusable_parents(state)) {}

  void process_comment(Index i) {
    PendingComment& comment = state_.comments[i];
    const CommentTable& source = state_.get_source(comment);
    const Index root = is_flat_table_[comment.table] ? comment.parent : no_index;
    const bool is_unlinked =
        comment.parent == no_index && (!comment.parent_missing || has_unusable_parents_[comment.table]);
    if (root != no_index || is_unlinked) resolve_parent(comment, root);
    for (const std::string_view name : {comment.author_name, comment.author_key, source.alias[comment.row]}) {
      if (name.empty() || comment.author_key.empty()) continue;
      const Index name_index =
          name_indices_.try_emplace(fold_case(strip_at_sign(name)), static_cast<Index>(name_indices_.size()))
              .first->second;
      latest_comments_[make_pair_key(get_thread_scope(comment), name_index)] = i;
      if (has_reply_structure(source)) latest_comments_[make_pair_key(root == no_index ? i : root, name_index)] = i;
    }
  }

 private:
  Index get_thread_scope(const PendingComment& comment) const { return state_.size() + comment.thread; }

  const std::string& fold_case(std::string_view name) {
    folded_.assign(name.substr(0, max_name_bytes));
    for (char& byte : folded_) byte = to_lower(byte);
    return folded_;
  }

  Index find_latest_comment(Index scope, std::string_view name) {
    const auto name_index = name_indices_.find(fold_case(name));
    if (name_index == name_indices_.end()) return no_index;
    const auto found = latest_comments_.find(make_pair_key(scope, name_index->second));
    return found == latest_comments_.end() ? no_index : found->second;
  }

  /// Returns the latest comment of the author whose name starts `text`. Names have no delimiter and may contain spaces,
  /// so the longest name known in `scope` is used.
  Index find_mentioned_comment(Index scope, std::string_view text) {
    for (std::size_t size = std::min(text.size(), max_name_bytes); size > 0; --size) {
      if (size < text.size() &&
          (is_utf8_continuation(text[size]) || (is_word_byte(text[size]) && is_word_byte(text[size - 1]))))
        continue;
      if (const Index found = find_latest_comment(scope, text.substr(0, size)); found != no_index) return found;
    }
    return no_index;
  }

  bool is_authored_by(Index i, std::string_view name) const {
    return strip_at_sign(state_.comments[i].author_name) == name || state_.comments[i].author_key == name;
  }

  void resolve_parent(PendingComment& comment, Index root) {
    const CommentTable& source = state_.get_source(comment);
    const Index scope = root == no_index ? get_thread_scope(comment) : root;
    const bool uses_text = is_flat_table_[comment.table];
    std::string_view name = uses_text ? parse_reply_prefix(comment.text) : std::string_view();
    Index target = no_index;
    // If the table has reply structure, a leading @name in a top-level comment is only a mention.
    if (const std::string_view rest = strip_mention_sign(comment.text);
        name.empty() && uses_text && rest.size() < comment.text.size() &&
        (root != no_index || comment.parent_missing || !(has_reply_structure(source) || source.replied_to)))
      target = find_mentioned_comment(scope, rest);
    // If the table has levels, the `replied_to` cell of a top-level comment is the post's author.
    if (name.empty() && target == no_index && is_truthy_cell(source.replied_to[comment.row]) &&
        (root != no_index || !(source.level || source.floor))) {
      name = strip_at_sign(normalize_id(source.replied_to[comment.row], *state_.arena));
      if (root != no_index && is_authored_by(root, name)) return;
    }
    if (!name.empty()) {
      target = find_latest_comment(scope, name);
      if (target == no_index) target = find_latest_comment(scope, mask_name(name));
      if (target == no_index && (root == no_index || !is_authored_by(root, name)))
        state_.report_comment(DiagnosticCode::unknown_names, comment);
    }
    if (target == no_index || target == root) return;
    comment.parent = target;
    comment.parent_inferred = true;
    comment.parent_missing = false;
    state_.report_comment(DiagnosticCode::replies_by_name, comment);
    if (comment.time != no_time && comment.time == state_.comments[target].time)
      state_.report_comment(DiagnosticCode::ties_by_file_order, comment);
  }

  ImportState& state_;
  std::vector<bool> is_flat_table_, has_unusable_parents_;
  StringMap<Index, std::string> name_indices_;
  HashMap<std::uint64_t, Index> latest_comments_;
  std::string folded_;
};

/// Returns, by table, whether no reply has a reply, which means that the platform attaches all replies to the top-level
/// comment.
std::vector<bool> find_flat_tables(const ImportState& state) {
  std::vector<bool> is_flat_table;
  for (const CommentTable& source : state.tables) is_flat_table.push_back(!source.exact_parents);
  for (const PendingComment& comment : state.comments)
    if (is_flat_table[comment.table] && !comment.dropped && comment.parent != no_index &&
        state.comments[comment.parent].parent != no_index)
      is_flat_table[comment.table] = false;
  return is_flat_table;
}

}  // namespace

Task<bool> resolve_parent_names(ImportState& state) {
  std::vector<bool> is_flat_table = find_flat_tables(state);
  const auto has_addressee = [&](const PendingComment& comment) {
    return !state.get_source(comment).replied_to[comment.row].empty() ||
           (is_flat_table[comment.table] && (strip_mention_sign(comment.text).size() < comment.text.size() ||
                                             !parse_reply_prefix(comment.text).empty()));
  };
  if (std::ranges::none_of(state.comments, has_addressee)) co_return false;
  const std::vector<Index> order = co_await sort_by_time(state, false);
  ParentNameResolver resolver(state, std::move(is_flat_table));
  co_return co_await for_each_batched(static_cast<Index>(order.size()), 0.6,
                                      [&](Index i) { resolver.process_comment(order[i]); });
}

}  // namespace bellwether
