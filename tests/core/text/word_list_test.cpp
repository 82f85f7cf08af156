#include "text/word_list.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(WordList, ParsesValuesAndEntries) {
  const auto lines = parse_word_list("# 1: no\n\n-2.5 graded: a b , :), \\,,\r\ndegree 1.5:c\nempty:\njoy: 好");
  ASSERT_EQ(lines.size(), 3);
  EXPECT_THAT(lines[0].entries, ElementsAre("a b", ":)", "\\,"));
  EXPECT_EQ(std::pair(lines[0].get_name(), lines[0].get_number()), std::pair(std::string_view("graded"), -2.5F));
  EXPECT_EQ(std::pair(lines[1].get_name(), lines[1].get_number()), std::pair(std::string_view("degree"), 1.5F));
  EXPECT_EQ(std::pair(lines[2].get_name(), lines[2].get_number(7)), std::pair(std::string_view("joy"), 7.0F));
}

}  // namespace
}  // namespace bellwether
