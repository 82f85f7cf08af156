#pragma once

#include "discussion/discussion.hpp"

namespace bellwether {

/// Returns the default decay half-life in milliseconds: a multiple of the median reply delay, and at least one day.
double estimate_half_life_ms(const Discussion& discussion);

}  // namespace bellwether
