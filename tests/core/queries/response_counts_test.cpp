#include "queries/response_counts.hpp"

#include <gmock/gmock.h>

#include "queries/query_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(ResponseCounts, ExcludeSelfReplies) {
  EXPECT_THAT(count_received_responses(analyze_with_periods(make_small_discussion())), ElementsAre(2, 1, 0, 0, 0, 0));
}

}  // namespace
}  // namespace bellwether
