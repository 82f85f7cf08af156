#include "table/json_lines_parser.hpp"

#include <gmock/gmock.h>

#include "support/error.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

Table read_json_lines(std::string_view text, JsonLinesLayout layout = {.max_extra_column_count = 100},
                      std::size_t chunk_size = 3) {
  JsonLinesReader reader(std::move(layout));
  for (std::size_t offset = 0; offset < text.size(); offset += chunk_size)
    reader.read_chunk(std::string(text.substr(offset, chunk_size)), false);
  reader.read_chunk("", true);
  return reader.table;
}

TEST(JsonLines, FlattensObjectsAndKeepsNumbersAsWritten) {
  const Table table =
      read_json_lines(R"({"id": 7342800000000000101, "u": {"n": "ann", "x": {}}, "list": [1, "]", {"a": []}], "t": 1.50}
{"id": null, "t": NaN, "late": true})");
  EXPECT_THAT(table.column_names, ElementsAre("id", "u.n", "t", "late"));
  EXPECT_THAT(table.find_column("id"), ElementsAre("7342800000000000101", ""));
  EXPECT_THAT(table.find_column("t"), ElementsAre("1.50", ""));
  EXPECT_THAT(table.find_column("late"), ElementsAre("", "true"));
}

TEST(JsonLines, DecodesEscapeSequences) {
  const Table table = read_json_lines(R"({"\u5185": "a\n\"b\"\\\/ \u00e9\u597d\ud83d\ude0a \ud83d!"})");
  EXPECT_THAT(table.find_column("内"), ElementsAre("a\n\"b\"\\/ é好😊 \ufffd!"));
}

TEST(JsonLines, CountsAndSkipsMalformedLines) {
  const Table table = read_json_lines("{\"a\":1},\r\n\r\nwords\r\n{\"a\":2}{\"a\":3}\n{\"a\":\"cut");
  EXPECT_THAT(table.find_column("a"), ElementsAre("1", "2", "3"));
  EXPECT_THAT(table.row_numbers, ElementsAre(1, 4, 4));
  EXPECT_THAT(table.bad_lines.rows, ElementsAre(3, 5));
}

TEST(JsonLines, StoresOnlySelectedAndExtraColumns) {
  EXPECT_THAT(read_json_lines(R"({"a":1,"b":2,"c":3,"d":4})", {{"d"}, {"a"}, 1}).column_names, ElementsAre("d", "b"));
}

TEST(JsonLines, RejectsNestingAboveTheLimit) {
  const auto make_nested_json = [](Index depth) {
    return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(read_json_lines(make_nested_json(max_nesting_depth), {}, 1000).size(), 1);
  EXPECT_THROW(read_json_lines(make_nested_json(max_nesting_depth + 1), {}, 1000), InputError);
}

}  // namespace
}  // namespace bellwether
