#include "import/cell_classifier.hpp"

#include <gtest/gtest.h>

namespace bellwether {
namespace {

TEST(CellClassifier, RecognizesNullMarkers) {
  for (const char* cell : {"", "null", "NaT", "#N/A", "\\N", "无"}) EXPECT_TRUE(classify_cell(cell).is_null) << cell;
  for (const char* cell : {"0", "Nan", "no"}) EXPECT_FALSE(classify_cell(cell).is_null) << cell;
}

TEST(CellClassifier, AcceptsOneNumberWithAShortLabelAsACount) {
  for (const char* cell : {"12", "-3", "1,234", "1 234", "1.2万", "7 likes", "赞(5)", "赞", "1.25E+03", "１２５０"})
    EXPECT_TRUE(classify_cell(cell).is_count) << cell;
  for (const char* cell : {"", "many", "2024-03-05", "5008600000000101", "a1b2", "I waited for 2 hours"})
    EXPECT_FALSE(classify_cell(cell).is_count) << cell;
}

TEST(CellClassifier, AcceptsDatesInAnyOrderAndRelativeTimes) {
  for (const char* cell :
       {"2024-03-05T09:00:00Z", "13/03/2024", "05.03.2024", "Tue Mar 05 17:00:00 +0800 2024", "02-29",
        "２０２４年３月５日", "2 days ago (edited)", "48h", "just now", "昨天 17:00", "03-05 浙江"})
    EXPECT_TRUE(classify_cell(cell).is_date) << cell;
}

TEST(CellClassifier, RejectsNumbersAndProseAsDates) {
  for (const char* cell : {"1709629200", "45356", "20240305", "17:00", "2023-02-29", "I like it now",
                           "2 days is enough", "I may have 2 cats"})
    EXPECT_FALSE(classify_cell(cell).is_date) << cell;
}

TEST(CellClassifier, NormalizesIds) {
  EXPECT_EQ(classify_cell("t1_kt9aaa1").normalized_id, "kt9aaa1");
  EXPECT_EQ(classify_cell("5.008600000000101e+15").normalized_id, "5008600000000101");
  EXPECT_EQ(classify_cell("NaN").normalized_id, "");
}

}  // namespace
}  // namespace bellwether
