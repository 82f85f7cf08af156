#pragma once

#include <span>
#include <vector>

#include "text/corpus.hpp"

namespace bellwether {

/// Detects the language of a text from its scripts and function words.
class LanguageDetector {
 public:
  LanguageDetector(const LanguageData& language_data, const Vocabulary& vocabulary);

  /// Uses the author's own `tokens`, or the others if there are none. Mixed text gets its majority language.
  Language detect_language(std::span<const Token> tokens) const;

 private:
  std::vector<std::uint8_t> term_evidence_;  ///< By term.
};

}  // namespace bellwether
