#include "support/task.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "support/error.hpp"

namespace bellwether {
namespace {

Task<int> count_to(int end, std::shared_ptr<int> counter) {
  if (end < 0) throw InputError(ErrorCode::bad_request, "Parameter \"end\" must not be negative.");
  for (int i = 0; i < end; ++i) {
    ++*counter;
    co_await Progress{"count", double(i) / end};
  }
  co_return end;
}

Task<int> sum_counts(int first, int second, std::shared_ptr<int> counter) {
  const int left = co_await count_to(first, counter);
  co_return left + co_await count_to(second, counter);
}

TEST(Task, ReturnsTheResultOfNestedTasks) { EXPECT_EQ(sum_counts(3, 4, std::make_shared<int>()).finish(), 7); }

TEST(Task, PropagatesExceptions) { EXPECT_THROW(sum_counts(3, -1, std::make_shared<int>()).finish(), InputError); }

TEST(Task, ReportsNestedProgressAndDestroysFramesOnCancellation) {
  const auto counter = std::make_shared<int>();
  {
    auto task = sum_counts(4, 4, counter);
    while (task.step().fraction < 0.5) {
    }
    EXPECT_EQ(*counter, 3);
  }
  EXPECT_EQ(counter.use_count(), 1);
}

}  // namespace
}  // namespace bellwether
