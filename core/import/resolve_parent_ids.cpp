#include <string>
#include <utility>

#include "import/cells.hpp"
#include "import/import_state.hpp"
#include "support/jagged_array.hpp"

namespace bellwether {
namespace {

bool is_top_level_marker(std::string_view parent) {
  return !is_truthy_cell(parent) || strings_equal(parent, "-1") || strings_equal(parent, "root");
}

/// Returns whether two rows with one id are the same comment. Between crawls, its text may have been edited or its
/// estimated time may have changed.
bool is_duplicate(const PendingComment& first, const PendingComment& second) {
  if (first.author_key != second.author_key && !first.author_key.empty() && !second.author_key.empty()) return false;
  const bool has_same_time = first.time != no_time && first.time == second.time;
  if (is_rounded_id(first.id)) return first.text == second.text && first.time == second.time;
  return first.text == second.text || (has_same_time && (!first.author_key.empty() || !second.author_key.empty()));
}

class ParentIdResolver {
 public:
  explicit ParentIdResolver(ImportState& state)
      : state_(state), comments_(state.comments), is_zero_an_id_(state.tables.size()) {
    by_id_.reserve(state.size());
    unnamed_thread_ = state.threads.contains("") && state.threads.size() > 1 ? state.intern_thread("") : no_index;
    for (Index table = 0; table < state.tables.size(); ++table)
      is_zero_an_id_[table] = std::ranges::any_of(
          state.tables[table].parent.cells, [](std::string_view cell) { return is_null_cell(cell) || cell == "-1"; });
  }

  Task<bool> resolve_all() {
    co_await for_each_batched(state_.size(), 0.4, [&](Index i) {
      if (!comments_[i].is_opening_post) register_comment(i);
    });
    // Register opening posts last, so that comments keep their ids if both are numbered from 1.
    co_await for_each_batched(state_.size(), 0.5, [&](Index i) {
      if (comments_[i].is_opening_post) register_comment(i);
    });
    co_await for_each_batched(state_.size(), 0.5, [&](Index i) {
      if (!comments_[i].dropped) resolve_parent(i);
    });
    if (unnamed_thread_ != no_index) propagate_threads();
    for (const Index i : pending_id_comments_) generate_id(i);
    drop_empty_rows();
    co_return true;
  }

 private:
  void register_comment(Index i) {
    PendingComment& comment = comments_[i];
    const CommentTable& source = state_.get_source(comment);
    if (source.replies_to_row()) link_to_same_row(i);
    // Resolving during registration finds the nearest preceding row, which matters if the numbering restarts.
    if (const std::string_view id = get_parent_id(comment); source.key || !strings_equal(id, comment.id))
      if (const Index parent = find_by_id(comment, id); parent != no_index) comment.parent = parent;
    const bool uses_levels = (source.level || source.floor) && !source.parent && !source.root;
    if (comment.id.empty() || is_scientific_notation(comment.id))
      register_without_id(i);
    else
      register_with_id(i);
    if (comment.dropped) {
      // Replies that follow a duplicate attach to the original.
      if (uses_levels) link_by_level(comment.parent);
      return;
    }
    if (source.key) by_key_[{comment.thread, normalize_id(source.key[comment.row], *state_.arena)}] = i;
    if (uses_levels) link_by_level(i);
  }

  void register_with_id(Index i) {
    PendingComment& comment = comments_[i];
    const auto [entry, inserted] = by_id_.try_emplace({comment.thread, comment.id}, i);
    if (inserted) return;
    if (is_duplicate(comments_[entry->second], comment)) return drop_duplicate(i, entry->second);
    intern_content(entry->second);
    if (const Index first = intern_content(i); first != i) return drop_duplicate(i, first);
    pending_id_comments_.push_back(i);
    if (comment.is_opening_post) return;
    if (is_rounded_id(comment.id)) rounded_ids_.insert(comment.id);
    state_.report_comment(is_rounded_id(comment.id) ? DiagnosticCode::damaged_ids : DiagnosticCode::repeated_ids,
                          comment);
    entry->second = i;
  }

  void register_without_id(Index i) {
    PendingComment& comment = comments_[i];
    if (const Index first = intern_content(i); first != i) return drop_duplicate(i, first);
    if (state_.get_source(comment).id)
      state_.report_comment(comment.id.empty() ? DiagnosticCode::missing_ids : DiagnosticCode::damaged_ids, comment);
    pending_id_comments_.push_back(i);
  }

  /// Returns the first comment with the same thread, author, time and text as comment `i`, or `i` if it is new. The
  /// text alone is insufficient, because many authors write just "Agreed".
  Index intern_content(Index i) {
    const PendingComment& comment = comments_[i];
    if (comment.author_key.empty() || comment.time == no_time) return i;
    const std::uint64_t digest = hash_string(comment.text) + 3 * hash_string(comment.author_key, comment.thread) +
                                 5 * hash_string(comment.id, static_cast<std::uint64_t>(comment.time));
    const Index first = by_content_.try_emplace(digest, i).first->second;
    const PendingComment& other = comments_[first];
    const bool is_equal = other.text == comment.text && other.author_key == comment.author_key &&
                          other.time == comment.time && other.thread == comment.thread;
    return is_equal ? first : i;
  }

  /// Drops comment `i`, and stores `original` in its `parent`.
  void drop_duplicate(Index i, Index original) {
    comments_[i].dropped = true;
    comments_[i].parent = original;
    state_.report_comment(DiagnosticCode::duplicates, comments_[i]);
  }

  /// Links reply `i` to the comment in the same row or, failing that, the nearest preceding row.
  void link_to_same_row(Index i) {
    PendingComment& reply = comments_[i];
    const auto get_row_key = [&](const PendingComment& comment) {
      return make_pair_key(comment.table, state_.get_row_number(comment));
    };
    const auto next_comment = std::ranges::upper_bound(
        comments_, make_pair_key(reply.table - 1, state_.get_row_number(reply)), {}, get_row_key);
    if (next_comment == comments_.begin() || next_comment[-1].table + 1 != reply.table) return;
    reply.parent =
        next_comment[-1].dropped ? next_comment[-1].parent : static_cast<Index>(next_comment - comments_.begin() - 1);
    reply.thread = next_comment[-1].thread;
  }

  void link_by_level(Index i) {
    PendingComment& comment = comments_[i];
    const CommentTable& source = state_.get_source(comment);
    const std::optional<int> level = source.level                              ? parse_level(source.level[comment.row])
                                     : is_null_cell(source.floor[comment.row]) ? 2
                                                                               : 1;
    if (!level) return;
    while (!ancestor_stack_.empty() &&
           (ancestor_stack_.back().first >= *level || comments_[ancestor_stack_.back().second].table != comment.table ||
            comments_[ancestor_stack_.back().second].thread != comment.thread))
      ancestor_stack_.pop_back();
    if (!ancestor_stack_.empty() && comment.parent == no_index && ancestor_stack_.back().second != i) {
      comment.parent = ancestor_stack_.back().second;
      state_.report_comment(DiagnosticCode::replies_by_level, comment);
    }
    ancestor_stack_.emplace_back(*level, i);
  }

  /// Returns the id of the parent of `comment`, or an empty view for a top-level comment.
  std::string_view get_parent_id(const PendingComment& comment) {
    const CommentTable& source = state_.get_source(comment);
    if (source.path_separator != 0 && !source.parent) {
      const std::size_t separator_offset = comment.id.rfind(source.path_separator);
      return comment.id.substr(0, separator_offset == std::string_view::npos ? 0 : separator_offset);
    }
    const std::string_view parent = normalize_id(source.parent[comment.row], *state_.arena);
    return is_top_level_marker(parent) && !(parent == "0" && is_zero_an_id_[comment.table]) ? std::string_view()
                                                                                            : parent;
  }

  Index find_by_id(const PendingComment& comment, std::string_view id) const {
    if (id.empty()) return no_index;
    const auto& lookup = state_.get_source(comment).key ? by_key_ : by_id_;
    const auto found = lookup.find({comment.thread, id});
    return found == lookup.end() ? no_index : found->second;
  }

  /// Like `find_by_id`, but a row without a thread can be the parent or the reply of a row in any thread.
  Index find_across_threads(const PendingComment& comment, std::string_view id) {
    if (const Index found = find_by_id(comment, id); found != no_index || unnamed_thread_ == no_index || id.empty())
      return found;
    if (comment.thread != unnamed_thread_) return find_by_id({.table = comment.table, .thread = unnamed_thread_}, id);
    if (by_unscoped_id_.empty())
      for (const auto& [key, index] : by_id_) by_unscoped_id_.try_emplace(key.id, index);
    const auto found = by_unscoped_id_.find(id);
    return found == by_unscoped_id_.end() ? no_index : found->second;
  }

  void resolve_parent(Index i) {
    PendingComment& comment = comments_[i];
    const CommentTable& source = state_.get_source(comment);
    if (comment.parent != no_index && rounded_ids_.empty()) return;
    const std::string_view id = get_parent_id(comment);
    if (id.empty() && !source.root) return;
    if (is_scientific_notation(id) || rounded_ids_.contains(id)) {
      comment.parent = no_index;
      if (!is_scientific_notation(comment.id) && !rounded_ids_.contains(comment.id))
        state_.report_comment(DiagnosticCode::damaged_ids, comment);
      return;
    }
    if (!id.empty() && id == comment.id && !source.key) {
      comment.parent = no_index;
      return state_.report_comment(DiagnosticCode::own_parents, comment);
    }
    if (comment.parent == no_index) comment.parent = find_across_threads(comment, id);
    const std::string_view root = normalize_id(source.root[comment.row], *state_.arena);
    const bool has_root = !is_top_level_marker(root) && root != comment.id && !rounded_ids_.contains(root);
    if (comment.parent == no_index && has_root) comment.parent = find_across_threads(comment, root);
    if (comment.parent == i) comment.parent = no_index;
    const std::string_view referenced_id = id.empty() && has_root ? root : id;
    comment.parent_missing = comment.parent == no_index && !is_top_level_marker(referenced_id) &&
                             referenced_id != state_.get_thread_key(comment.thread);
  }

  /// Assigns each row without a thread to the thread of a comment that it is linked to, by breadth-first search.
  void propagate_threads() {
    const JaggedArray<Index> replies =
        group_by(comments_.size(), comments_.size(), [&](Index i) { return comments_[i].parent; });
    std::vector<Index> queue;
    for (Index i = 0; i < comments_.size(); ++i)
      if (comments_[i].thread != unnamed_thread_ && !comments_[i].dropped) queue.push_back(i);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const PendingComment& current = comments_[queue[next]];
      const auto assign_thread = [&](Index i) {
        if (i == no_index || comments_[i].thread != unnamed_thread_ || comments_[i].dropped) return;
        comments_[i].thread = current.thread;
        const auto [entry, inserted] = by_id_.try_emplace({current.thread, comments_[i].id}, i);
        if (!inserted && is_duplicate(comments_[entry->second], comments_[i]) && replies[i].empty()) {
          return drop_duplicate(i, entry->second);
        }
        if (!inserted) pending_id_comments_.push_back(i);
        queue.push_back(i);
      };
      assign_thread(current.parent);
      for (const Index reply : replies[queue[next]]) assign_thread(reply);
    }
    for (PendingComment& comment : comments_) {
      if (comment.dropped || comment.parent == no_index) continue;
      if (comments_[comment.parent].thread == comment.thread && !comments_[comment.parent].dropped) continue;
      comment.parent = no_index;
      comment.parent_missing = true;
    }
  }

  /// Gives comment `i` a unique id that contains its row number, so that the user can locate it.
  void generate_id(Index i) {
    PendingComment& comment = comments_[i];
    std::string id(comment.id);
    if (!id.empty() || state_.get_source(comment).id) id += '~';
    if (state_.tables.size() > 1) (id += std::to_string(comment.table + 1)) += ':';
    id += std::to_string(state_.get_row_number(comment));
    // Several JSON objects on one line share a row number.
    if (by_id_.contains({comment.thread, id})) (id += '~') += std::to_string(i);
    while (by_id_.contains({comment.thread, id})) id += '~';
    comment.id = state_.arena->store(id);
    by_id_.try_emplace({comment.thread, comment.id}, i);
  }

  /// Drops the rows without text, author, time or links, such as a total or a footnote.
  void drop_empty_rows() {
    std::vector<bool> has_reply(comments_.size());
    for (const PendingComment& comment : comments_)
      if (comment.parent != no_index && !comment.dropped) has_reply[comment.parent] = true;
    for (Index i = 0; i < comments_.size(); ++i) {
      PendingComment& comment = comments_[i];
      if (!comment.text.empty() || !comment.author_key.empty() || comment.time != no_time ||
          comment.parent != no_index || has_reply[i] || comment.dropped)
        continue;
      comment.dropped = true;
      state_.report_comment(DiagnosticCode::empty_rows, comment);
    }
  }

  ImportState& state_;
  std::vector<PendingComment>& comments_;
  std::vector<bool> is_zero_an_id_;  ///< By table: the top level has another marker, so parent 0 is an id.
  Index unnamed_thread_;             ///< The thread of rows without a key, if other rows have one; else `no_index`.
  ScopedIdMap by_id_, by_key_;
  StringMap<Index> by_unscoped_id_;
  HashMap<std::uint64_t, Index> by_content_;
  HashSet<std::string_view> rounded_ids_;
  std::vector<Index> pending_id_comments_;
  std::vector<std::pair<int, Index>> ancestor_stack_;  ///< The level and index of each candidate parent.
};

}  // namespace

Task<bool> resolve_parent_ids(ImportState& state) {
  ParentIdResolver resolver(state);
  co_return co_await resolver.resolve_all();
}

}  // namespace bellwether
