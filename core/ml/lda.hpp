#pragma once

#include "ml/feature_matrix.hpp"
#include "support/task.hpp"

namespace bellwether {

struct LdaOptions {
  Index topic_count = 16;
  Index sweep_count = 40;
  Index max_token_count = 120'000;  ///< Topics are fitted on evenly spaced documents with about this many tokens.
};

/// Fits latent Dirichlet allocation (Blei, Ng and Jordan 2003) by collapsed Gibbs sampling with a fixed seed.
///
/// \param documents Lists of term indices in [0, `term_count`).
/// \return For each document, the expected number of its tokens in each topic; all 0 for an empty document.
///
/// Time complexity: O(`topic_count` × (`sweep_count` × `max_token_count` + all tokens)).
Task<FeatureMatrix> fit_lda(const JaggedArray<Index>& documents, Index term_count, LdaOptions options = {});

}  // namespace bellwether
