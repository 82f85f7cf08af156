#pragma once

#include <cstdint>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// What a file says about who replied to whom.
enum class ReplyCoverage : std::uint8_t {
  complete,  ///< It holds replies, and no more than 5% are known to be missing.
  partial,   ///< It holds replies, but states that there are more.
  counted,   ///< It holds no replies, only their number for each comment.
  inferred,  ///< It holds no replies or counts; some comments mention or quote others.
  none,
};

/// The kinds of data that a discussion has, regardless of the scope. A measure that needs a missing kind is unknown,
/// not zero.
struct DataCoverage {
  bool has_authors = false, has_times = false, has_likes = false;
  /// Some comment replies to, mentions or quotes another. Similar texts do not count.
  bool has_replies = false;
  bool has_reply_counts = false;  ///< The file states a positive reply count for some comment.
  /// A comment without a response in the data had none: the replies are complete, or the missing ones are counted.
  bool can_identify_unanswered = false;
  ReplyCoverage replies = ReplyCoverage::none;
};

/// Cost: O(comments + links).
DataCoverage get_data_coverage(const Analysis& analysis);

}  // namespace bellwether
