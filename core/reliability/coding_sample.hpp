#pragma once

#include <cstdint>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// The variable that a coder labels: a comment's sentiment, or its agreement with its parent.
enum class CodingVariable : std::uint8_t { sentiment, agreement };

/// Both variables have the classes 0 (positive or agree), 1 (neutral) and 2 (negative or disagree).
inline constexpr Index coding_class_count = 3;

struct CodingItem {
  CodingVariable variable;
  Index comment;
};

/// Draws a simple random sample, in random order, of the comments in scope that contain their author's own words; for
/// agreement, of those whose parent has text. For a given `seed`, a smaller sample is a prefix of a larger one.
std::vector<CodingItem> draw_coding_sample(const Analysis& analysis, CodingVariable variable, Index sample_size,
                                           std::uint64_t seed);

/// Returns the class that the analysis predicts for `item` before corrections, since corrected labels would be
/// compared with the user who made them.
Index get_predicted_class(const Analysis& analysis, CodingItem item);

}  // namespace bellwether
