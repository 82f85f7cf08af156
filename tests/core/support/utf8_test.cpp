#include "support/utf8.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

TEST(Utf8, TruncatesAtCodePointBoundaries) {
  EXPECT_EQ(truncate_utf8("a中文", 7), "a中文");
  EXPECT_EQ(truncate_utf8("a中文", 6), "a中");
  EXPECT_EQ(truncate_utf8("a中文", 3), "a");
  EXPECT_EQ(truncate_utf8("中文", 2), "");
}

}  // namespace
}  // namespace bellwether
