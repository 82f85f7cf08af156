#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/hash_map.hpp"
#include "text/language_data.hpp"

namespace bellwether {

/// A text in the form in which names are searched. It is surrounded by zero bytes, for lookbehind and lookahead.
struct FoldedText {
  static constexpr Index padding = 16;

  std::string buffer;
  std::vector<Index> source_offsets;  ///< By folded byte, and for the end. Empty if folding moved no byte.

  const char* begin() const { return buffer.data() + padding; }
  const char* end() const { return buffer.data() + buffer.size() - padding; }
  std::string_view view() const { return {begin(), end()}; }
  /// Returns the byte offset in the source text of `cursor`, which is in [`begin()`, `end()`].
  Index get_source_offset(const char* cursor) const {
    const auto offset = static_cast<Index>(cursor - begin());
    return source_offsets.empty() ? offset : source_offsets[offset];
  }
};

/// Decodes percent-encoding, applies `normalize_text`, and removes accents and invisible characters. Latin letters keep
/// their case, which is evidence of a name. Accepts arbitrary bytes. Cost: linear in the text length.
class TextFolder {
 public:
  explicit TextFolder(LanguageData language_data);

  FoldedText fold_text(std::string_view text) const;

 private:
  LanguageData language_data_;
  HashMap<char32_t, std::string> ascii_by_letter_;  ///< The unaccented spelling of each lowercase Latin letter.
};

}  // namespace bellwether
