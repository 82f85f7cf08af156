#include "support/string_compare.hpp"

#include <gmock/gmock.h>

#include "support/random.hpp"
#include "support/simd.hpp"
#include "support/string_map.hpp"

namespace bellwether {
namespace {

TEST(StringPrimitives, MatchTheStandardLibrary) {
  Random random(2);
  for (int iteration = 0; iteration < 2000; ++iteration) {
    std::string first(random.uniform_int(40), 'a');
    std::string second = first;
    if (!first.empty() && random.bernoulli(0.7))
      second[random.uniform_int(first.size())] = "b\xff"[random.uniform_int(2)];
    ASSERT_EQ(strings_equal(first, second), first == second);
    ASSERT_EQ(hash_string(first) == hash_string(second), first == second);
    ASSERT_EQ(find_any_byte(second.data(), second.data() + second.size(), 'b', '\xff') - second.data(),
              std::min(second.size(), second.find_first_of("b\xff")));
  }
}

}  // namespace
}  // namespace bellwether
