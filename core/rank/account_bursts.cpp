#include "rank/account_bursts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "support/hash_map.hpp"
#include "support/jagged_array.hpp"

namespace bellwether {
namespace {

constexpr std::size_t min_burst_size = 10;
constexpr float max_likes_per_account = 3;
constexpr Time max_burst_duration = 10 * ms_per_minute;

/// Returns the maximal runs of `replies` in which every reply is among `min_burst_size` that span at most a minute.
std::vector<std::span<const Index>> find_dense_runs(const Discussion& discussion, std::span<const Index> replies) {
  std::vector<std::span<const Index>> runs;
  std::size_t run_begin = 0, run_end = 0;
  for (std::size_t begin = 0, end = min_burst_size; end <= replies.size(); ++begin, ++end) {
    if (discussion.time[replies[end - 1]] - discussion.time[replies[begin]] > ms_per_minute) continue;
    if (begin >= run_end) {
      run_begin = begin;
      runs.emplace_back();
    }
    run_end = end;
    runs.back() = replies.subspan(run_begin, run_end - run_begin);
  }
  return runs;
}

/// `siblings` are all the replies to the comment that `run` replies to, in time order.
bool stops_abruptly(const Discussion& discussion, std::span<const Index> run, std::span<const Index> siblings) {
  const auto get_time = [&](Index comment) { return discussion.monotonic_time[comment]; };
  const Time start = get_time(run.front()), end = get_time(run.back());
  if (end == start || end - start > max_burst_duration) return false;
  // A crawl that ends, or that fetches only the first replies, also cuts a run short.
  if (discussion.monotonic_time.back() < end + max_burst_duration ||
      discussion.get_reported_reply_count(discussion.parent[run.front()]) > 2 * static_cast<float>(siblings.size()))
    return false;
  const auto nearby_count =
      static_cast<std::size_t>(std::ranges::upper_bound(siblings, end + ms_per_hour, {}, get_time) -
                               std::ranges::lower_bound(siblings, start - ms_per_hour, {}, get_time));
  return 4 * (nearby_count - run.size()) <= run.size();
}

/// Short replies such as "RIP" repeat without coordination, so a template needs three terms per reply on average.
bool follows_template(const ContentTerms& content_terms, std::span<const Index> run) {
  HashMap<Index, std::size_t> reply_counts;
  for (const Index reply : run)
    for (const ContentTerms::TermCount entry : content_terms.terms[reply]) ++reply_counts[Index{entry.term}];
  std::size_t total = 0, repeated_total = 0;
  for (const auto& [term, count] : reply_counts) {
    total += count;
    if (count >= 3) repeated_total += count;
  }
  return total >= 3 * run.size() && 5 * repeated_total >= 4 * total;
}

}  // namespace

AccountBursts detect_account_bursts(const Discussion& discussion, const ContentTerms& content_terms) {
  AccountBursts bursts;
  if (!discussion.has_times || discussion.approximate_times) return bursts;
  std::vector<Index> comment_counts(discussion.author_count());
  for (const Index author : discussion.author)
    if (author != no_index) ++comment_counts[author];
  const auto one_off_count = static_cast<double>(std::ranges::count(comment_counts, 1U));
  const auto is_improbable = [&](std::span<const Index> run) {
    const auto size = static_cast<double>(run.size());
    const double one_off_share = (one_off_count - size + 1) / (discussion.size() - size + 1);
    return one_off_share < 0.5 && std::pow(one_off_share, size) < 1e-6;
  };

  const JaggedArray<Index> replies = group_by(discussion.parent, discussion.size());
  std::vector<Index> one_off_replies;
  for (Index parent = 0; parent < replies.size(); ++parent) {
    if (replies[parent].size() < min_burst_size) continue;
    one_off_replies.clear();
    for (const Index reply : replies[parent])
      if (const Index author = discussion.author[reply];
          author != no_index && comment_counts[author] == 1 && discussion.time[reply] != no_time)
        one_off_replies.push_back(reply);
    for (const std::span<const Index> run : find_dense_runs(discussion, one_off_replies)) {
      const bool is_widely_liked =
          discussion.get_likes(parent) > max_likes_per_account * static_cast<float>(run.size());
      if (is_widely_liked || !stops_abruptly(discussion, run, replies[parent])) continue;
      if (!is_improbable(run) && !follows_template(content_terms, run)) continue;
      std::vector<Index>& representatives = bursts.author_representatives;
      if (representatives.empty()) {
        representatives.resize(discussion.author_count());
        std::iota(representatives.begin(), representatives.end(), 0);
      }
      for (const Index reply : run) representatives[discussion.author[reply]] = discussion.author[run.front()];
      bursts.account_count += static_cast<Index>(run.size());
    }
  }
  return bursts;
}

}  // namespace bellwether
