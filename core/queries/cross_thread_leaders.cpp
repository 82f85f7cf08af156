#include "queries/cross_thread_leaders.hpp"

#include <algorithm>

#include "support/hash_map.hpp"

namespace bellwether {

bool CrossThreadLeader::is_positive_leader() const {
  return std::ranges::count_if(threads, [](const ThreadRank& entry) { return entry.support > entry.opposition; }) > 1;
}

Task<std::vector<CrossThreadLeader>> find_cross_thread_leaders(const Analysis& analysis) {
  constexpr Index max_leader_rank = 3;
  const Discussion& discussion = *analysis.discussion;
  const JaggedArray<Index> threads = group_by(discussion.thread, discussion.thread_count());
  HashMap<Index, std::vector<CrossThreadLeader::ThreadRank>> ranks_by_author;
  for (Index thread = 0; threads.size() > 1 && thread < threads.size(); ++thread) {
    if (threads[thread].size() < 3) continue;
    const std::vector<ScoreEntry> authors = analysis.rank_comments(threads[thread]).authors;
    for (std::size_t index = 0; index < authors.size() && get_rank(authors, index) <= max_leader_rank; ++index) {
      const ScoreEntry& entry = authors[index];
      if (entry.responder_count() >= 2)
        ranks_by_author[entry.subject].push_back(
            {thread, get_rank(authors, index), entry.score, entry.support, entry.opposition});
    }
    co_await Progress{"threads", static_cast<double>(thread) / threads.size()};
  }
  std::vector<CrossThreadLeader> leaders;
  for (auto& [author, thread_ranks] : ranks_by_author) {
    std::ranges::stable_sort(thread_ranks, std::greater(), &CrossThreadLeader::ThreadRank::score);
    if (thread_ranks.size() > 1) leaders.push_back({author, std::move(thread_ranks)});
  }
  std::ranges::stable_sort(leaders, std::greater(), [](const CrossThreadLeader& leader) {
    return std::pair(leader.threads.size(), leader.threads.front().score);
  });
  co_return leaders;
}

}  // namespace bellwether
