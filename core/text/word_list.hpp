#pragma once

#include <string_view>
#include <vector>

namespace bellwether {

/// One line of a word list, `VALUE: entry, entry`. words/README.md describes the format.
struct WordListLine {
  std::string_view value;
  std::vector<std::string_view> entries;

  /// Returns the first number in `value`, as in `-2` or `degree 1.5`, or `fallback` if it has none.
  float get_number(float fallback = 0) const;
  /// Returns `value` without that number.
  std::string_view get_name() const;
};

/// Returns the lines of `word_list` that have entries, as views into it.
std::vector<WordListLine> parse_word_list(std::string_view word_list);

}  // namespace bellwether
