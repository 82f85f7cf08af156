#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "privacy/name_lexicon.hpp"

namespace bellwether {

/// How a variant derives from a name, in descending order of specificity.
enum class VariantKind : std::uint8_t {
  full,           ///< The name, also without its titles, trailing digits or symbols.
  personal_part,  ///< A given name or surname: `Ada` of `ada.byron`, `小明` of `王小明`.
  handle_part,    ///< A word of any other name: `sentinel` of `sourdough_sentinel`.
  nickname,       ///< `Bill` for `William Byron`.
  surname,        ///< A one-character Chinese surname, which is a name only in forms such as `王同学` and `小王`.
};

struct NameVariant {
  std::string text;
  VariantKind kind;
  bool is_personal;  ///< The name has the form of a person's real name.
};

/// Returns the forms in which texts may refer to the owner of `folded_name`. The first is the name itself.
std::vector<NameVariant> derive_name_variants(const NameLexicon& lexicon, std::string_view folded_name);

}  // namespace bellwether
