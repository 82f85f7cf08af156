#pragma once

#include <functional>
#include <string>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// A word or a fixed phrase.
struct Keyword {
  std::vector<Index> terms;
  std::string text;  ///< Normalized, like the terms.
};

/// Returns up to `limit` keywords that characterize `comments`.
///
/// A content term that occurs in k of these m comments and in K of all n scores `k · ln((k / m) / (K / n))`, times the
/// cosine between its word vector and that of the comments. It is extended by each neighbor that accompanies two thirds
/// of its occurrences, which restores names that segmentation split. Omits terms with K = 1, generic and very short
/// terms, parts of identifiers and smiley codes, inflections of an earlier keyword, and terms for which `is_excluded`
/// returns true. Reads a bounded sample of the discussion.
std::vector<Keyword> extract_keywords(const LanguageData& language_data, const Analysis& analysis,
                                      std::span<const Index> comments, std::size_t limit,
                                      const std::function<bool(Index term)>& is_excluded);

}  // namespace bellwether
