#include "import/time_parser.hpp"

#include <gtest/gtest.h>

namespace bellwether {
namespace {

const TimeZone beijing{"+08:00", {{no_time, 8 * ms_per_hour}}};
constexpr Time expected_time = 1'709'629'200'000;  // 2024-03-05 09:00 UTC, which is 17:00 in Beijing.

ParsedTime parse_in_beijing(std::string_view cell, DateOrder order = DateOrder::month) {
  return parse_time(cell, {beijing, expected_time + 2 * ms_per_day, order});
}

TEST(TimeParser, ParsesOneInstantInManyFormats) {
  for (const char* cell : {"1709629200",
                           "1709629200.0",
                           "1709629200000",
                           "1709629200000000",
                           "1709629200000000000",
                           "1.7096292E+09",
                           "1709629200,0",
                           "2024-03-05T09:00:00Z",
                           "2024-03-05T09:00:00.000Z",
                           "2024-03-05 17:00:00+08:00",
                           "2024-03-05T04:00-0500",
                           "2024-03-05 14:30:00 +05:30",
                           "2024-03-05 09:00:00 UTC",
                           "20240305T090000Z",
                           "Tue Mar 05 17:00:00 +0800 2024",
                           "Tue, 05 Mar 2024 09:00:00 GMT",
                           "Tue Mar 05 2024 17:00:00 GMT+0800 (中国标准时间)",
                           "March 5th, 2024 at 4:00 AM EST",
                           "2024-03-05 17:00:00",
                           "2024-3-5 17:00",
                           "2024/3/5 下午5:00",
                           "2024.03.05 17.00",
                           "2024年3月5日 17:00",
                           "２０２４年３月５日 １７：００",
                           "24年3月5日17时00分",
                           "2024年03月05日 星期二 17点",
                           "发布于 2024-03-05 17:00・IP 属地浙江",
                           "20240305170000",
                           "202403051700",
                           "45356.708333333",
                           "3/5/2024 5:00:00 PM",
                           "03/05/24 17:00",
                           "5 March 2024, 5 pm",
                           "05-Mar-24 17:00",
                           "Tuesday, 5 March 2024, 5:00 p.m.",
                           "5:00 PM · Mar 5, 2024",
                           "martes, 5 de marzo de 2024, 17:00",
                           "mardi 5 mars 2024, 17:00",
                           "Dienstag, 5. März 2024, 17:00",
                           "2024. 3. 5. 오후 5:00",
                           "17:00 2024-03-05"})
    EXPECT_EQ(parse_in_beijing(cell).time, expected_time) << cell;
  EXPECT_EQ(parse_in_beijing("2024-03-05T09:00:00.123456789Z").time, expected_time + 123);
  EXPECT_EQ(parse_in_beijing("1709629200.123").time, expected_time + 123);
  EXPECT_EQ(parse_in_beijing("2024-03-05 12:30 AM").time, expected_time - 17 * ms_per_hour + 30 * ms_per_minute);
}

TEST(TimeParser, AppliesChinesePeriodsOfTheDay) {
  for (const auto& [cell, expected] : {std::pair{"2024年3月5日 中午1:30", "2024-03-05 13:30"},
                                       {"2024年3月5日 中午11:30", "2024-03-05 11:30"},
                                       {"2024年3月5日 中午12:30", "2024-03-05 12:30"},
                                       {"2024年3月5日 晚上8:30", "2024-03-05 20:30"},
                                       {"2024年3月5日 晚上12:30", "2024-03-06 00:30"},
                                       {"2024年3月5日 凌晨12:30", "2024-03-05 00:30"}})
    EXPECT_EQ(parse_in_beijing(cell).time, parse_in_beijing(expected).time) << cell;
}

TEST(TimeParser, ResolvesRelativeTimesFromTheReferenceTime) {
  for (const char* cell : {"2 days ago", "2 days ago (edited)", "48h", "2d", "2天前", "48小时前", "2880分钟前",
                           "前天 17:00", "03-05 17:00", "3月5日 17:00", "Mar 5 at 5:00 PM"}) {
    EXPECT_EQ(parse_in_beijing(cell).time, expected_time) << cell;
    EXPECT_EQ(parse_in_beijing(cell).format, ParsedTime::Format::relative) << cell;
  }
  EXPECT_EQ(parse_in_beijing("an hour ago").time, expected_time + 47 * ms_per_hour);
  EXPECT_EQ(parse_in_beijing("3个月前").time, expected_time - 88 * ms_per_day);
  EXPECT_EQ(parse_in_beijing("刚刚").time, expected_time + 2 * ms_per_day);
  EXPECT_EQ(parse_in_beijing("12-31").time, parse_in_beijing("2023-12-31").time);
}

TEST(TimeParser, ReportsDependenceOnDateOrder) {
  EXPECT_EQ(parse_in_beijing("05/03/2024 17:00", DateOrder::day).time, expected_time);
  EXPECT_EQ(parse_in_beijing("24-03-05 17:00", DateOrder::year).time, expected_time);
  EXPECT_TRUE(parse_in_beijing("13/03/2024").depends_on_order);
  EXPECT_EQ(parse_in_beijing("13/03/2024").time, no_time);
  EXPECT_EQ(parse_in_beijing("05.03.2024").time, no_time);
  EXPECT_FALSE(parse_in_beijing("2024/03/05").depends_on_order);
}

TEST(TimeParser, RejectsInvalidTimes) {
  for (const char* cell : {"", "0", "-5", "nan", "inf", "1e400", "17", "soon", "2023-02-29", "2024-03-05 25:00",
                           "0000-00-00 00:00:00", "17:00", "999999 years ago"})
    EXPECT_EQ(parse_in_beijing(cell).time, no_time) << cell;
}

}  // namespace
}  // namespace bellwether
