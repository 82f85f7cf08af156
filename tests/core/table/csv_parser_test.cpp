#include "table/csv_parser.hpp"

#include <gmock/gmock.h>

#include <optional>

#include "support/error.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;
using Rows = std::vector<std::vector<std::string>>;

Table read_csv(std::string_view text, std::size_t chunk_size = 1000, char separator = ',') {
  CsvReader reader({separator, 2, {"a", "b", "c"}, {"a", "b", "c"}, {"a", "b", "c"}, "b"});
  for (std::size_t offset = 0; offset < text.size(); offset += chunk_size)
    reader.read_chunk(std::string(text.substr(offset, chunk_size)), false);
  reader.read_chunk("", true);
  return reader.table;
}

Rows get_rows(const Table& table) {
  Rows rows(table.size());
  for (const auto& column : table.columns)
    for (Index row = 0; row < table.size(); ++row) rows[row].emplace_back(column[row]);
  return rows;
}

std::optional<ErrorCode> get_error_code(std::string_view text) try {
  read_csv(text, 1 << 20);
  return std::nullopt;
} catch (const InputError& error) {
  return error.code;
}

TEST(CsvParser, RoundTripsWithAnyChunkSize) {
  Random random(1);
  for (int iteration = 0; iteration < 300; ++iteration) {
    const char separator = ",;\t"[random.uniform_int(3)];
    const std::string line_end = std::vector{"\n", "\r\n", "\r"}[random.uniform_int(3)];
    Rows rows(1 + random.uniform_int(6), std::vector<std::string>(3));
    std::string text = "header" + line_end;
    for (auto& row : rows) {
      for (std::string& cell : row) {
        cell = "x";
        for (Index i = random.uniform_int(40); i > 0; --i)
          cell += "ab ,;\t\"\n\\"[random.uniform_int(random.bernoulli(0.5) ? 2 : 9)];
        cell += "好";
        const bool quoted = random.bernoulli(0.5) || cell.find_first_of(",;\t\"\n") != std::string::npos;
        if (quoted) text += '"';
        for (const char byte : cell) text += byte == '"' ? "\"\"" : byte == '\n' ? line_end : std::string(1, byte);
        if (quoted) text += '"';
        text += &cell == &row.back() ? line_end : std::string(1, separator);
      }
    }
    if (random.bernoulli(0.5)) text.resize(text.size() - line_end.size());
    ASSERT_EQ(get_rows(read_csv(text, 1 + random.uniform_int(50), separator)), rows) << text;
  }
}

TEST(CsvParser, UsesSpreadsheetRowNumbers) {
  const Table table = read_csv("a,b,c\r\n1,\"two\nlines\",3\r\n\r\n, ,\r\na,b,c\r\n4,5,6", 1);
  EXPECT_THAT(table.row_numbers, ElementsAre(2, 6));
  EXPECT_THAT(table.repeated_headers.rows, ElementsAre(5));
}

TEST(CsvParser, RepairsMalformedRows) {
  const Table table = read_csv("a,b,c\n1,yes, and no,3\n1,\"Late\" is bad,3\n1,\"never closed,3\n1, \"x\" ,3,,\n1\n");
  EXPECT_EQ(get_rows(table), (Rows{{"1", "yes, and no", "3"},
                                   {"1", "\"Late\" is bad", "3"},
                                   {"1", "\"never closed", "3"},
                                   {"1", "x", "3"},
                                   {"1", "", ""}}));
  EXPECT_THAT(table.long_rows.rows, ElementsAre(2));
  EXPECT_THAT(table.stray_quotes.rows, ElementsAre(3, 4));
  EXPECT_THAT(table.short_rows.rows, ElementsAre(6));
}

TEST(CsvParser, RecoversRowsEnclosedByStrayQuotesWithAnyChunkSize) {
  for (const std::size_t chunk_size : {1, 7, 1000}) {
    const Table table = read_csv("a,b,c\n1,x,\"open\n2,y,plain\n3,z,27\"\n4,w,\"never\n5,v,end\n", chunk_size);
    EXPECT_EQ(
        get_rows(table),
        (Rows{
            {"1", "x", "\"open"}, {"2", "y", "plain"}, {"3", "z", "27\""}, {"4", "w", "\"never"}, {"5", "v", "end"}}));
    EXPECT_THAT(table.stray_quotes.rows, ElementsAre(2, 5));
  }
}

TEST(CsvParser, KeepsRowLikeTextInAFileThatUsesQuoting) {
  EXPECT_EQ(read_csv("a,b,c\n0,x,\"a, b\"\n1,x,\"see\n2,y,one\n3,z,two\"\n").size(), 2);
}

TEST(CsvParser, RealignsARowThatIsSplitOutsideTheText) {
  const Table table = read_csv("a,b,c\n1,x,2024-03-05\n2,y,2024-03-06,note\n");
  EXPECT_EQ(get_rows(table)[1], (std::vector<std::string>{"2", "y", "2024-03-06"}));
  EXPECT_THAT(table.shifted_rows.rows, ElementsAre(3));
}

TEST(CsvParser, RejectsUnclosedQuotesAndOversizedTexts) {
  EXPECT_EQ(get_error_code("a,b,c\n1,\"cut"), ErrorCode::unclosed_quote);
  EXPECT_EQ(get_error_code("a,b,c\n1," + std::string(max_text_bytes, 'x')), std::nullopt);
  EXPECT_EQ(get_error_code("a,b,c\n1," + std::string(max_text_bytes + 1, 'x')), ErrorCode::text_too_long);
}

TEST(CsvParser, SamplesCompleteRowsAndCodePoints) {
  const auto rows = sample_csv("\n好好好,b\nunfinished", false, ',', 10, 7);
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0].number, 2);
  EXPECT_THAT(rows[0].cells, ElementsAre("好好", "b"));
}

}  // namespace
}  // namespace bellwether
