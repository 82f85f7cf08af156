#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "reliability/coding_sample.hpp"

namespace bellwether {

/// Returns a code such as `T42-9c1e`: the variable, the comment number and a checksum that identifies the discussion.
/// It depends on no name or text, so pseudonyms do not affect it. Coding sheets store it, so the format is frozen.
std::string format_item_code(const Discussion& discussion, CodingItem item);

/// Parses `code` case-insensitively. Returns `nullopt` if it is malformed or belongs to another discussion.
std::optional<CodingItem> parse_item_code(const Discussion& discussion, std::string_view code);

}  // namespace bellwether
