#include "queries/thread_statistics.hpp"

#include <algorithm>

#include "support/hash_map.hpp"
#include "support/safe_divide.hpp"

namespace bellwether {

std::vector<std::pair<Index, Index>> sort_threads_by_size(const Discussion& discussion) {
  std::vector<std::pair<Index, Index>> threads;
  for (Index thread = 0; thread < discussion.thread_count(); ++thread) threads.emplace_back(thread, 0);
  for (const Index thread : discussion.thread) ++threads[thread].second;
  std::ranges::stable_sort(threads, std::greater(), &std::pair<Index, Index>::second);
  return threads;
}

bool has_separate_audiences(const Discussion& discussion) {
  if (discussion.thread_count() < 2 || sort_threads_by_size(discussion).front().second < 50) return false;
  std::vector<Index> first_thread(discussion.author_count(), no_index);
  std::vector<bool> has_multiple_threads(discussion.author_count());
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    const Index author = discussion.author[comment];
    if (author == no_index) continue;
    if (first_thread[author] == no_index) first_thread[author] = discussion.thread[comment];
    if (first_thread[author] != discussion.thread[comment]) has_multiple_threads[author] = true;
  }
  return static_cast<double>(std::ranges::count(has_multiple_threads, true)) < 0.15 * discussion.author_count();
}

double compute_author_overlap(const Discussion& discussion, std::span<const Index> left, std::span<const Index> right) {
  const auto collect_authors = [&](std::span<const Index> comments) {
    HashSet<Index> authors;
    for (const Index comment : comments)
      if (discussion.author[comment] != no_index) authors.insert(discussion.author[comment]);
    return authors;
  };
  const HashSet<Index> left_authors = collect_authors(left), right_authors = collect_authors(right);
  const auto common_count =
      std::ranges::count_if(left_authors, [&](Index author) { return right_authors.contains(author); });
  return safe_divide(static_cast<double>(common_count),
                     static_cast<double>(std::min(left_authors.size(), right_authors.size())));
}

}  // namespace bellwether
