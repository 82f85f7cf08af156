#include "support/dense_index_map.hpp"

#include <gmock/gmock.h>

namespace bellwether {
namespace {

TEST(DenseIndexMap, AssignsIndicesInInsertionOrderWhenDenseOrSparse) {
  for (const std::size_t expected_size : {1U, 1000U}) {
    DenseIndexMap indices(1000, expected_size);
    EXPECT_EQ(indices.insert(700), std::pair(0U, true));
    EXPECT_EQ(indices.insert(3), std::pair(1U, true));
    EXPECT_EQ(indices.insert(700), std::pair(0U, false));
    EXPECT_EQ(indices.find(3), 1U);
    EXPECT_EQ(indices.find(4), no_index);
  }
}

}  // namespace
}  // namespace bellwether
