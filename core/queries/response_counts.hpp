#pragma once

#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// Counts the replies, mentions and quotations that each comment received in the whole discussion, excluding those
/// from its own author and from bots. Includes the replies that the file counts but does not hold.
std::vector<Index> count_received_responses(const Analysis& analysis);

}  // namespace bellwether
