#pragma once

#include <vector>

#include "stance/author_phrases.hpp"

namespace bellwether {

/// Returns each author's text evidence in half log odds of "for", from the phrase model and the word vectors. Both are
/// trained on `polarities`, soft labels from 1 (for) to -1 (against), and score each author without their own label.
///
/// The two scores are stacked by non-negative least squares (Breiman 1996). Opponents share topics, so in a debate the
/// vectors often predict nothing beyond the phrases, and then get no weight.
Task<std::vector<double>> compute_text_evidence(const AuthorPhrases& phrases, std::vector<double> polarities);

}  // namespace bellwether
