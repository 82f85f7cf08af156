#pragma once

#include <vector>

#include "discussion/discussion.hpp"

namespace bellwether {

/// Returns, by comment, how many replies the file counts but does not hold; empty if it has no reply counts. Platforms
/// differ in whether a count includes indirect replies, so every descendant, held or missing, is subtracted.
std::vector<float> count_missing_replies(const Discussion& discussion);

}  // namespace bellwether
