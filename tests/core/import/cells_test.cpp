#include "import/cells.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace bellwether {
namespace {

TEST(Cells, ParsesCounts) {
  const std::pair<const char*, float> cases[] = {{"12", 12},      {"-3", -3},       {"12.0", 12},     {"1,234", 1234},
                                                 {"1.234", 1234}, {"1 234", 1234},  {"1.2万", 12000}, {"1.2w", 12000},
                                                 {"1.2K", 1200},  {"1,2 k", 1200},  {"3M", 3e6},      {"10+", 10},
                                                 {"7 likes", 7},  {"2 members", 2}, {"赞(5)", 5},     {"赞", 0}};
  for (const auto& [cell, count] : cases) EXPECT_EQ(parse_count(cell), count) << cell;
  EXPECT_EQ(parse_count("1.234万"), 12'340);
  EXPECT_EQ(parse_count("1,234k"), 1'234'000);
  for (const char* cell : {"1.25E+03", "1,25E+03", "125e1", "１２５０", "１，２５０"})
    EXPECT_EQ(parse_count(cell), 1250) << cell;
  EXPECT_EQ(parse_count("-3E+00"), -3);
  for (const char* cell : {"", "-", "many", "nan(e)"}) EXPECT_FALSE(parse_count(cell)) << cell;
}

TEST(Cells, NormalizesIds) {
  Arena arena;
  const std::pair<const char*, const char*> cases[] = {{"12.0", "12"},
                                                       {"=\"012\"", "012"},
                                                       {"'12", "12"},
                                                       {"t1_kt9aaa1", "kt9aaa1"},
                                                       {"t1_2", "t1_2"},
                                                       {"7512e10", "7512e10"},
                                                       {"1709629200.000100", "1709629200.000100"},
                                                       {"5.008600000000101e+15", "5008600000000101"},
                                                       {"5.2412E+15", "5.2412E+15"},
                                                       {"7.342800000000000101e+18", "7.342800000000000101e+18"},
                                                       {"NaN", ""}};
  for (const auto& [cell, id] : cases) EXPECT_EQ(normalize_id(cell, arena), id);
  EXPECT_TRUE(is_scientific_notation("5E+15"));
  EXPECT_FALSE(is_scientific_notation("713752e1"));
  EXPECT_TRUE(is_rounded_id("5008600000000100"));
  EXPECT_FALSE(is_rounded_id("5008600000000101"));
}

TEST(Cells, ComparesIdsInNaturalOrder) {
  const std::vector<std::string_view> ordered{"", "1_a", "2", "10", "c", "c9", "c9_2", "c9_10", "c10", "d", "好"};
  for (std::size_t i = 0; i < ordered.size(); ++i)
    for (std::size_t k = 0; k < ordered.size(); ++k) EXPECT_EQ(is_natural_less(ordered[i], ordered[k]), i < k);
}

TEST(Cells, ParsesReplyLevelsAsDeeperThanCommentLevels) {
  const std::pair<const char*, const char*> cases[] = {{"0", "1"},           {"一级评论", "二级评论"},
                                                       {"根评论", "子评论"}, {"Comment", "Reply"},
                                                       {"False", "True"},    {"no", "yes"}};
  for (const auto& [top, reply] : cases) EXPECT_LT(parse_level(top).value(), parse_level(reply).value()) << top;
}

}  // namespace
}  // namespace bellwether
