#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// Returns the comments whose predicted sentiment would change if the discussion were analyzed again without the user's
/// model and with `saved_texts` (by comment) as its texts. A pseudonymous project stores these as corrections.
Task<std::vector<Index>> find_model_overrides(const LanguageData& language_data, const Analysis& analysis,
                                              std::span<const std::string> saved_texts);

}  // namespace bellwether
