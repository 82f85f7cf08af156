#include "table/trim_cell.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

TEST(TrimCell, RemovesUnicodeSpacesAndByteOrderMarks) { EXPECT_EQ(trim_cell("\ufeff\t\u3000a b\u00a0\u200b "), "a b"); }

}  // namespace
}  // namespace bellwether
