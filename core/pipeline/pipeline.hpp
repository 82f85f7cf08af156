#pragma once

#include <memory>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// Runs the stages in order: periods, tokens, sentiment, links, agreement, ranking. Reuses each output of `previous`
/// whose inputs are unchanged. The comment, author and thread indices in `settings` must be valid for `discussion`.
Task<Analysis> run_pipeline(const LanguageData& language_data, std::shared_ptr<const Discussion> discussion,
                            Settings settings, std::shared_ptr<const Analysis> previous = nullptr);

}  // namespace bellwether
