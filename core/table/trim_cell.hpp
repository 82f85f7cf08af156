#pragma once

#include <string_view>

#include "support/ascii.hpp"
#include "support/string_compare.hpp"

namespace bellwether {

/// Removes control characters, spaces (including no-break, zero-width and ideographic) and byte order marks from both
/// ends of `text`.
inline std::string_view trim_cell(std::string_view text) {
  while (!text.empty()) {
    if (is_space_or_control(text.front()))
      text.remove_prefix(1);
    else if (is_space_or_control(text.back()))
      text.remove_suffix(1);
    else if (((text.front() | text.back()) & 0x80) == 0)
      break;
    else if (has_suffix(text, "\u00a0"))
      text.remove_suffix(2);
    else if (has_suffix(text, "\u3000") || has_suffix(text, "\u200b") || has_suffix(text, "\ufeff"))
      text.remove_suffix(3);
    else if (!consume_prefix(text, "\u00a0") && !consume_prefix(text, "\u3000") && !consume_prefix(text, "\u200b") &&
             !consume_prefix(text, "\ufeff"))
      break;
  }
  return text;
}

}  // namespace bellwether
