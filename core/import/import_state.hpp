#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <vector>

#include "import/import.hpp"
#include "support/string_map.hpp"

// The stages of `import_comments`, in order, and their shared state.
namespace bellwether {

/// A comment's id within its thread.
struct ScopedId {
  Index thread;
  std::string_view id;
  bool operator==(const ScopedId& other) const { return thread == other.thread && strings_equal(id, other.id); }
};

struct ScopedIdHash {
  using is_avalanching = void;
  std::uint64_t operator()(const ScopedId& key) const { return hash_string(key.id, key.thread); }
};

using ScopedIdMap = ankerl::unordered_dense::map<ScopedId, Index, ScopedIdHash>;

/// A comment during import. `parent` indexes `ImportState::comments`.
struct PendingComment {
  Time time = no_time;
  std::string_view id, text, author_key, author_name;
  Index table = 0, row = 0;
  Index thread = 0;
  Index parent = no_index;
  bool dropped = false;
  bool is_opening_post = false;  ///< The post to which the top-level comments of its thread reply.
  bool automated = false;
  bool has_default_name = false;  ///< It has no author, because many people share the name and there is no id.
  bool parent_inferred = false;
  bool parent_missing = false;  ///< It refers to a parent that is not in the data.
};

struct ImportState {
  std::vector<CommentTable> tables;
  DiagnosticLog log;
  std::shared_ptr<Arena> arena = std::make_shared<Arena>();
  std::vector<PendingComment> comments;  ///< In file order.
  StringMap<Index> threads;
  std::vector<Index> newest_first_tables;  ///< Set only if no comment has a time.
  bool approximate_times = false;
  std::optional<Time> explicit_offset;  ///< The first nonzero UTC offset written in a time cell.

  Index size() const { return static_cast<Index>(comments.size()); }
  const CommentTable& get_source(const PendingComment& comment) const { return tables[comment.table]; }
  Index get_row_number(const PendingComment& comment) const {
    return get_source(comment).table->row_numbers[comment.row];
  }
  Index intern_thread(std::string_view key) {
    return threads.try_emplace(key, static_cast<Index>(threads.size())).first->second;
  }
  std::string_view get_thread_key(Index thread) const { return threads.values()[thread].first; }
  void report_comment(DiagnosticCode code, const PendingComment& comment) {
    log.report_row(code, get_source(comment).file, get_row_number(comment));
  }
};

/// Maps `fraction` to the last 20% of the "reading" stage; parsing the files takes the first 80%.
inline Progress make_import_progress(double fraction) { return {"reading", 0.8 + 0.2 * fraction}; }

template <class Visit>
[[gnu::noinline]] void for_each_in_range(Index begin, Index end, Visit& visit) {
  for (Index i = begin; i < end; ++i) visit(i);
}

/// Calls `visit` for each index in [0, `count`), and yields with progress `fraction` after each batch.
template <class Visit>
Task<bool> for_each_batched(Index count, double fraction, Visit visit) {
  constexpr Index batch_size = 8192;
  for (Index begin = 0; begin < count; begin += batch_size) {
    for_each_in_range(begin, std::min(count, begin + batch_size), visit);
    co_await make_import_progress(fraction);
  }
  co_return true;
}

/// Creates a comment, with its id, text, author and thread, for each row that is not skipped.
Task<bool> collect_rows(ImportState& state);
/// Parses the time column of each table. If `order` is unset, infers it from the whole column.
Task<bool> parse_time_columns(ImportState& state, std::optional<DateOrder> order);
/// Drops duplicates, makes ids unique within each thread, and resolves the parents given by id or level.
Task<bool> resolve_parent_ids(ImportState& state);
/// Resolves the missing parents whose id is written in another form: with or without a prefix, as a URL, or in base 10.
void convert_parent_ids(ImportState& state);
/// Replaces each time that is far from the rest, and contradicted by other evidence, by an estimate. Cost: O(n).
void repair_outlying_times(ImportState& state);
/// If no comment has a time, finds the tables whose replies precede their parents.
void detect_newest_first(ImportState& state);
/// Resolves the parents given only by author name, in a column or at the start of the text.
Task<bool> resolve_parent_names(ImportState& state);
/// Returns the indices of the retained comments, sorted by time. Ties are in id order if `break_ties_by_id`, else in
/// file order. If no comment has a time, the result is in file order, reversed within `newest_first_tables`.
Task<std::vector<Index>> sort_by_time(const ImportState& state, bool break_ties_by_id);
/// Attaches the top-level comments of each thread to its opening post, and breaks reply cycles.
void complete_reply_trees(ImportState& state, const std::vector<Index>& order);
/// Returns `order` with each reply that precedes its parent moved to just after that parent.
std::vector<Index> sort_parents_first(ImportState& state, const std::vector<Index>& order);
/// Returns the source file and the `attribute_columns` of the comments in `order`, if they have 2 to 250 values.
Task<std::vector<Attribute>> collect_attributes(const ImportState& state, const std::vector<Index>& order);

}  // namespace bellwether
