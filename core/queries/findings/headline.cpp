#include "queries/findings/headline.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "queries/findings/data_coverage.hpp"
#include "queries/thread_statistics.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_holder_count = 2;

/// Consecutive periods with a leader in common.
struct LeadInterval {
  std::vector<Index> leaders;       ///< Those who led or shared every period of the interval that has a leader.
  Index first_thread, last_thread;  ///< Of the top author's best comment, in the first and the last period.
};

Task<std::vector<LeadInterval>> find_lead_intervals(LeaderFindings& findings) {
  const Analysis& analysis = findings.get_analysis();
  std::vector<LeadInterval> intervals;
  for (Index period = 0; period < analysis.periods->size(); ++period) {
    co_await Progress{"ranks", static_cast<double>(period) / analysis.periods->size()};
    const std::vector<Index>& leaders = findings.get_finding(period).leaders;
    if (leaders.empty() || leaders.size() > max_holder_count) continue;
    const Index thread = analysis.discussion->thread[analysis.get_ranking(period)->authors[0].best_comment];
    std::vector<Index> continuing;
    if (!intervals.empty())
      std::ranges::copy_if(intervals.back().leaders, std::back_inserter(continuing),
                           [&](Index author) { return std::ranges::contains(leaders, author); });
    if (continuing.empty())
      intervals.push_back({leaders, thread, thread});
    else
      intervals.back() = {std::move(continuing), intervals.back().first_thread, thread};
  }
  co_return intervals;
}

bool has_thread_turnover(const Discussion& discussion, std::span<const LeadInterval> intervals) {
  std::vector<std::pair<Index, Index>> thread_pairs;
  for (std::size_t index = 1; index < intervals.size(); ++index)
    if (const Index from = intervals[index - 1].last_thread, to = intervals[index].first_thread; from != to)
      thread_pairs.emplace_back(std::minmax(from, to));
  if (thread_pairs.empty()) return false;
  std::ranges::sort(thread_pairs);
  thread_pairs.erase(std::ranges::unique(thread_pairs).begin(), thread_pairs.end());
  const JaggedArray<Index> threads = group_by(discussion.thread, discussion.thread_count());
  return std::ranges::any_of(thread_pairs, [&](const std::pair<Index, Index>& pair) {
    return compute_author_overlap(discussion, threads[pair.first], threads[pair.second]) < 0.5;
  });
}

Headline build_period_headline(LeaderFindings& findings, Index period) {
  const LeaderFinding& finding = findings.get_finding(period);
  if (finding.clarity == LeaderClarity::apart) return {HeadlineKind::leader, {finding.leaders}};
  if (finding.clarity == LeaderClarity::tie) return {HeadlineKind::shared, {finding.leaders}};
  if (finding.clarity == LeaderClarity::close) return {HeadlineKind::no_leader};
  const DataCoverage& coverage = findings.get_null_model().get_coverage();
  if (!coverage.has_authors) return {HeadlineKind::no_authors};
  const bool uses_counts = coverage.has_reply_counts && findings.get_analysis().settings.preset != Preset::paper;
  const bool has_evidence = coverage.has_replies || uses_counts || findings.get_null_model().uses_likes();
  return {has_evidence ? HeadlineKind::too_few : HeadlineKind::no_replies};
}

}  // namespace

Task<Headline> compute_headline(LeaderFindings& findings, Index period) {
  const Analysis& analysis = findings.get_analysis();
  Headline headline = build_period_headline(findings, period);
  if (period != no_index || analysis.periods->size() == 1) co_return headline;

  const std::vector<LeadInterval> intervals = co_await find_lead_intervals(findings);
  headline.is_thread_turnover = has_thread_turnover(*analysis.discussion, intervals);
  if (intervals.size() > 1 && !headline.is_thread_turnover) {
    headline = {HeadlineKind::succession};
    for (const LeadInterval& interval : intervals) headline.leader_groups.push_back(interval.leaders);
  } else if (headline.leader_groups.empty() && headline.is_thread_turnover) {
    headline.kind = HeadlineKind::thread_leaders;
  } else if (headline.leader_groups.empty() && !intervals.empty()) {
    headline = {HeadlineKind::period_leader, {intervals[0].leaders}};
  }
  for (Index index = 0; index < analysis.periods->size() && !headline.leader_groups.empty(); ++index)
    if (std::ranges::contains(findings.get_finding(index).leaders, headline.leader_groups[0][0]))
      ++headline.led_period_count;
  co_return headline;
}

}  // namespace bellwether
