#include <algorithm>
#include <cstdint>
#include <utility>

#include "import/cells.hpp"
#include "import/import_state.hpp"

namespace bellwether {
namespace {

struct TimeSortKey {
  Time time;
  Index comment;
};

/// Returns the keys of the retained comments in file order. A missing time takes the previous row's time or, before the
/// first known time, that time.
std::vector<TimeSortKey> make_sort_keys(const ImportState& state) {
  const auto first_known = std::ranges::find_if(state.comments, [](const auto& c) { return c.time != no_time; });
  Time time = first_known == state.comments.end() ? no_time : first_known->time;
  std::vector<TimeSortKey> keys;
  keys.reserve(state.size());
  for (Index i = 0; i < state.size(); ++i) {
    if (state.comments[i].time != no_time) time = state.comments[i].time;
    if (!state.comments[i].dropped) keys.push_back({time, i});
  }
  return keys;
}

void break_reply_cycles(ImportState& state, const std::vector<Index>& order) {
  std::vector<PendingComment>& comments = state.comments;
  std::vector<Index> rank(comments.size()), visited_from(comments.size(), no_index);
  for (Index i = 0; i < order.size(); ++i) rank[order[i]] = i;
  for (const Index start : order) {
    Index current = start;
    for (; current != no_index && visited_from[current] == no_index; current = comments[current].parent)
      visited_from[current] = start;
    if (current == no_index || visited_from[current] != start) continue;
    Index earliest = current;
    for (Index member = comments[current].parent; member != current; member = comments[member].parent)
      if (rank[member] < rank[earliest]) earliest = member;
    comments[earliest].parent = no_index;
    comments[earliest].parent_inferred = false;
    state.report_comment(DiagnosticCode::reply_cycles, comments[earliest]);
  }
}

}  // namespace

Task<std::vector<Index>> sort_by_time(const ImportState& state, bool break_ties_by_id) {
  std::vector<TimeSortKey> keys = make_sort_keys(state);
  const auto is_less = [&](const TimeSortKey& left, const TimeSortKey& right) {
    if (left.time != right.time) return left.time < right.time;
    if (!break_ties_by_id || left.time == no_time) return left.comment < right.comment;
    const PendingComment &first = state.comments[left.comment], &second = state.comments[right.comment];
    if (first.id != second.id) return is_natural_less(first.id, second.id);
    return state.get_thread_key(first.thread) < state.get_thread_key(second.thread);
  };
  // A bottom-up merge sort, so that the task can yield between runs.
  constexpr std::size_t run_length = 1 << 15;
  const auto get_iterator = [&](std::size_t i) {
    return keys.begin() + static_cast<std::ptrdiff_t>(std::min(i, keys.size()));
  };
  for (std::size_t width = run_length; width == run_length || width < 2 * keys.size(); width *= 2) {
    for (std::size_t offset = 0; offset < keys.size(); offset += width) {
      if (std::is_sorted(get_iterator(offset), get_iterator(offset + width), is_less)) continue;
      if (width == run_length)
        std::sort(get_iterator(offset), get_iterator(offset + width), is_less);
      else
        std::inplace_merge(get_iterator(offset), get_iterator(offset + width / 2), get_iterator(offset + width),
                           is_less);
      co_await make_import_progress(0.7);
    }
  }
  std::vector<Index> order(keys.size());
  std::ranges::transform(keys, order.begin(), &TimeSortKey::comment);
  for (const Index table : state.newest_first_tables)
    std::ranges::reverse(std::ranges::equal_range(order, table, {}, [&](Index i) { return state.comments[i].table; }));
  co_return order;
}

void complete_reply_trees(ImportState& state, const std::vector<Index>& order) {
  std::vector<Index> opening_posts(state.threads.size(), no_index);
  for (const Index i : order)
    if (state.comments[i].is_opening_post && opening_posts[state.comments[i].thread] == no_index)
      opening_posts[state.comments[i].thread] = i;
  for (PendingComment& comment : state.comments)
    if (comment.parent == no_index && !comment.parent_missing && !comment.is_opening_post)
      comment.parent = opening_posts[comment.thread];
  break_reply_cycles(state, order);
}

std::vector<Index> sort_parents_first(ImportState& state, const std::vector<Index>& order) {
  // The deferred replies of each comment form a linked list, latest first, so that the stack pops them in order.
  std::vector<Index> first_deferred(state.size(), no_index), next_deferred(state.size(), no_index), sorted, stack;
  std::vector<bool> is_emitted(state.size());
  sorted.reserve(order.size());
  for (const Index i : order) {
    const PendingComment& comment = state.comments[i];
    if (comment.parent != no_index && !is_emitted[comment.parent]) {
      next_deferred[i] = std::exchange(first_deferred[comment.parent], i);
      if (comment.time != no_time && comment.time < state.comments[comment.parent].time)
        state.report_comment(DiagnosticCode::replies_before_parents, comment);
      continue;
    }
    for (stack.push_back(i); !stack.empty();) {
      const Index next = stack.back();
      stack.pop_back();
      sorted.push_back(next);
      is_emitted[next] = true;
      for (Index reply = first_deferred[next]; reply != no_index; reply = next_deferred[reply]) stack.push_back(reply);
    }
  }
  return sorted;
}

}  // namespace bellwether
