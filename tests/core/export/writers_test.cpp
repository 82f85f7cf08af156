#include <gmock/gmock.h>

#include <cmath>

#include "export/table_writer.hpp"

namespace bellwether {
namespace {

using namespace std::literals;
using testing::HasSubstr;

std::string format_csv_cell(Cell cell, const TimeZone& time_zone = {}) {
  std::string output;
  create_csv_writer(output, time_zone)->write_row({&cell, 1});
  return output.substr(0, output.size() - 2);
}

std::string format_worksheet_cell(Cell cell, const TimeZone& time_zone = {}) {
  std::string output;
  create_worksheet_writer(output, time_zone)->write_row({&cell, 1});
  return output;
}

TEST(CsvWriter, QuotesDelimitersAndNewlines) {
  EXPECT_EQ(format_csv_cell("好 plain"sv), "好 plain");
  EXPECT_EQ(format_csv_cell("a,\"b\"\n"sv), "\"a,\"\"b\"\"\n\"");
  EXPECT_EQ(format_csv_cell("a;b"sv), "\"a;b\"");
}

TEST(CsvWriter, EscapesFormulas) {
  for (const std::string_view formula : {"=1+1", "+1", "-1", "@SUM(A1)", "  =1", "＝1"})
    EXPECT_EQ(format_csv_cell(formula), "'" + std::string(formula));
  EXPECT_EQ(format_csv_cell("\t=1"sv), "\"'\t=1\"");
  EXPECT_EQ(format_csv_cell(-1.5), "-1.5");
}

TEST(CsvWriter, PreventsNumericConversionOfIds) {
  for (const std::string_view id : {"1234567890123456789", "007", "12e345", "3-4", "1.50"})
    EXPECT_EQ(format_csv_cell(id), '"' + std::string(id) + "\t\"");
  for (const std::string_view id : {"0", "12345678901", "e67e0yb"}) EXPECT_EQ(format_csv_cell(id), id);
}

TEST(CsvWriter, PreventsConversionOfDatesAmountsAndConstants) {
  for (const std::string_view text :
       {"May 5", "5-Sept", "Dec2020", "3 pm", "TRUE", "false", "$5", "5 €", "(5)", ".5", " 5", "50%", "5月5日", "#N/A"})
    EXPECT_EQ(format_csv_cell(text), '"' + std::string(text) + "\t\"");
  for (const std::string_view text : {"May", "5 cats", "truest", "t1", "p5", "(a)", "$", "5个"})
    EXPECT_EQ(format_csv_cell(text), text);
}

TEST(CsvWriter, WritesNumbersAndTimes) {
  EXPECT_EQ(format_csv_cell(1200.0), "1200");
  EXPECT_EQ(format_csv_cell(0.0500004), "0.05");
  EXPECT_EQ(format_csv_cell(-1e-9), "0");
  EXPECT_EQ(format_csv_cell(double{NAN}), "");
  EXPECT_EQ(format_csv_cell(Timestamp{no_time}), "");
  EXPECT_EQ(format_csv_cell(Timestamp{-1}), "1969-12-31T23:59:59.999Z");
  EXPECT_EQ(format_csv_cell(Timestamp{1'709'164'800'000}, {"", {{no_time, -210 * ms_per_minute}}}),
            "2024-02-28T20:30:00-03:30");
}

TEST(WorksheetWriter, WritesLocalDatesAndEscapesXml) {
  EXPECT_THAT(format_worksheet_cell(Timestamp{0}, {"", {{no_time, 6 * ms_per_hour}}}), HasSubstr("<v>25569.25</v>"));
  EXPECT_THAT(format_worksheet_cell("<a>&\x01\xEF\xBF\xBF"sv), HasSubstr("<t>&lt;a&gt;&amp;\uFFFD\uFFFD</t>"));
  EXPECT_THAT(format_worksheet_cell("a_x0041_ b_xy"sv), HasSubstr("<t>a_x005F_x0041_ b_xy</t>"));
}

TEST(WorksheetWriter, TruncatesTextAtTheExcelLimit) {
  const std::string max_length_text(32'767, 'a'), oversized_text = max_length_text.substr(2) + "😀b";
  EXPECT_TRUE(format_worksheet_cell(max_length_text).contains(">" + max_length_text + "<"));
  EXPECT_TRUE(format_worksheet_cell(oversized_text).contains(">" + max_length_text.substr(2) + "…<"));
}

}  // namespace
}  // namespace bellwether
