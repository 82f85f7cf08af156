#pragma once

#include "text/phrase_matcher.hpp"

namespace bellwether {

/// Detects comments that report a death, by the phrases in words/death/. `corpus` must outlive the detector.
class BereavementDetector {
 public:
  BereavementDetector(const LanguageData& language_data, const Corpus& corpus);

  /// Returns whether the author's own text in `comment` contains such a phrase.
  bool mentions_death(Index comment) const;

 private:
  const Corpus& corpus_;
  PhraseMatcher matcher_;
};

}  // namespace bellwether
