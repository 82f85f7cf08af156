#pragma once

#include <span>
#include <vector>

#include "agreement/agreement.hpp"
#include "discussion/discussion.hpp"
#include "links/links.hpp"
#include "text/corpus.hpp"

namespace bellwether {

/// A response that says that its target changed its author's mind.
struct Concession {
  Index link;
  Index first_token = 0, token_count = 0;  ///< The conceding phrase in the response; empty if only the model found it.
};

/// Returns the concessions by ascending link index. Only a comment's first link can have one, and only if it is
/// explicit and leads to another author. The response must contain an uncanceled phrase of words/concession/, or have a
/// high `concession` in `probabilities`, which is indexed by link. Award markers such as `!delta` are not read.
Task<std::vector<Concession>> find_concessions(const LanguageData& language_data, const Discussion& discussion,
                                               const Corpus& corpus, const Links& links,
                                               std::span<const AgreementProbabilities> probabilities);

}  // namespace bellwether
