#include "discussion/periods.hpp"

#include <gmock/gmock.h>

#include <set>

#include "discussion_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

std::shared_ptr<Discussion> make_timed_discussion(const std::vector<double>& minutes) {
  std::vector<CommentRow> rows;
  for (const double time : minutes) rows.push_back({no_index, "a", time});
  return make_discussion(rows);
}

void append_times(std::vector<double>& minutes, double start, int count, double step) {
  for (int i = 0; i < count; ++i) minutes.push_back(start + i * step);
}

std::vector<std::size_t> get_period_sizes(const Periods& periods) {
  std::vector<std::size_t> result;
  for (Index period = 0; period < periods.size(); ++period) result.push_back(periods.comments[period].size());
  return result;
}

TEST(Periods, SplitsUnequalBurstsAtGaps) {
  std::vector<double> minutes;
  append_times(minutes, 0, 150, 1);
  append_times(minutes, 1000, 60, 1);
  append_times(minutes, 2000, 110, 1);
  append_times(minutes, 3000, 80, 1);
  EXPECT_THAT(get_period_sizes(partition_into_periods(*make_timed_discussion(minutes), {})),
              ElementsAre(150, 60, 110, 80));
}

TEST(Periods, SplitsConstantActivityEvenly) {
  std::vector<double> minutes;
  append_times(minutes, 0, 400, 1);
  EXPECT_THAT(get_period_sizes(partition_into_periods(*make_timed_discussion(minutes), {.count = 4})),
              ElementsAre(100, 100, 100, 100));
}

TEST(Periods, DistinguishesASparseTailFromALateBurst) {
  std::vector<double> body;
  append_times(body, 0, 300, 1);
  std::vector<double> sparse_tail = body, burst = body;
  append_times(sparse_tail, 1000, 20, 500);
  append_times(burst, 10'000, 40, 1);
  const Periods sparse = partition_into_periods(*make_timed_discussion(sparse_tail), {});
  EXPECT_TRUE(sparse.list.back().is_sparse_tail);
  EXPECT_EQ(get_period_sizes(sparse).back(), 20U);
  const Periods late = partition_into_periods(*make_timed_discussion(burst), {});
  EXPECT_FALSE(late.list.back().is_sparse_tail);
  EXPECT_EQ(get_period_sizes(late).back(), 40U);
}

TEST(Periods, ReturnsTheRequestedCountUpToTheDistinctTimeCount) {
  Random random(1);
  for (int iteration = 0; iteration < 300; ++iteration) {
    std::vector<double> minutes{0};
    for (Index remaining = random.uniform_int(120); remaining > 0; --remaining)
      minutes.push_back(minutes.back() + (random.bernoulli(0.5) ? 0 : std::floor(std::exp(4 * random.normal()))));
    const auto discussion = make_timed_discussion(minutes);
    const Index count = 1 + random.uniform_int(40);
    for (const PeriodMethod method : {PeriodMethod::bursts, PeriodMethod::counts}) {
      const Periods periods = partition_into_periods(*discussion, {method, count});
      ASSERT_EQ(periods.size(), std::min<std::size_t>(count, std::set(minutes.begin(), minutes.end()).size()));
      EXPECT_THAT(get_period_sizes(periods), testing::Each(testing::Gt(0U)));
      for (Index comment = 0; comment < discussion->size(); ++comment) {
        const Period& period = periods.list[periods.comment_period[comment]];
        EXPECT_TRUE(period.start <= discussion->monotonic_time[comment] &&
                    discussion->monotonic_time[comment] <= period.end);
      }
    }
  }
}

TEST(Periods, EqualSpansMayBeEmpty) {
  EXPECT_THAT(
      get_period_sizes(partition_into_periods(*make_timed_discussion({0, 1, 9, 10, 40}), {PeriodMethod::spans, 4})),
      ElementsAre(3, 1, 0, 1));
}

TEST(Periods, CalendarUnitsFollowTheZone) {
  // 1 January 1970 was a Thursday. At UTC+8, 2 January starts at minute 960.
  const auto discussion = make_timed_discussion({959, 960, 4 * 1440 - 481, 4 * 1440 - 480, 31 * 1440 - 480});
  discussion->zone = {"+08:00", {{no_time, 8 * ms_per_hour}}};
  EXPECT_THAT(get_period_sizes(partition_into_periods(*discussion, {PeriodMethod::day})), ElementsAre(1, 1, 1, 1, 1));
  EXPECT_THAT(get_period_sizes(partition_into_periods(*discussion, {PeriodMethod::week})), ElementsAre(3, 1, 1));
  const Periods months = partition_into_periods(*discussion, {PeriodMethod::month});
  EXPECT_THAT(get_period_sizes(months), ElementsAre(4, 1));
  EXPECT_EQ(months.list[1].end, 59 * ms_per_day - 8 * ms_per_hour);
}

TEST(Periods, CustomBoundariesAreSortedAndNamed) {
  const Periods periods =
      partition_into_periods(*make_timed_discussion({0, 5, 10, 20}),
                             {PeriodMethod::custom, 0, {{20 * ms_per_minute, "late"}, {5 * ms_per_minute, "mid"}}});
  EXPECT_THAT(get_period_sizes(periods), ElementsAre(1, 2, 1));
  EXPECT_EQ(periods.list[1].name, "mid");
}

TEST(Periods, ScopeSelectsThreadDateRangeAndTimeAxis) {
  const auto discussion =
      make_discussion({{no_index, "a", 0}, {0, "b", 90}, {no_index, "c", 600, "", 1}, {2, "d", 610, "", 1}});
  EXPECT_THAT(partition_into_periods(*discussion, {.scope = {.thread = 1}}).comment_period,
              ElementsAre(no_index, no_index, 0, 0));
  EXPECT_THAT(
      partition_into_periods(*discussion, {.scope = {no_index, ms_per_minute, 600 * ms_per_minute}}).comment_period,
      ElementsAre(no_index, 0, 0, no_index));
  EXPECT_THAT(
      partition_into_periods(*discussion, {.method = PeriodMethod::hour, .scope = {.relative_to_thread_start = true}})
          .comment_period,
      ElementsAre(0, 1, 0, 0));
  EXPECT_THROW(partition_into_periods(*discussion, {.scope = {.from = ms_per_day}}), InputError);
}

TEST(Periods, RejectsACountAboveTheLimit) {
  std::vector<double> minutes;
  append_times(minutes, 0, max_period_count + 1, 60);
  EXPECT_THROW(partition_into_periods(*make_timed_discussion(minutes), {PeriodMethod::hour}), InputError);
}

}  // namespace
}  // namespace bellwether
