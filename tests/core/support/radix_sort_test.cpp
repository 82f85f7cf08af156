#include "support/radix_sort.hpp"

#include <gmock/gmock.h>

#include "support/hash_map.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

TEST(RadixSort, MatchesStdSort) {
  Random random(1);
  for (const Index size : {0U, 999U, 5000U}) {
    std::vector<std::uint64_t> keys;
    for (Index i = 0; i < size; ++i)
      keys.push_back(make_pair_key(static_cast<Index>(random.next_u64()) >> random.uniform_int(32), i));
    std::vector<std::uint64_t> expected = keys;
    std::ranges::sort(expected);
    radix_sort_by_high_bits(keys);
    EXPECT_EQ(keys, expected);
  }
}

}  // namespace
}  // namespace bellwether
