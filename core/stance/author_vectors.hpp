#pragma once

#include <span>
#include <vector>

#include "interaction/quotations.hpp"
#include "semantics/word_vectors.hpp"

namespace bellwether {

/// Returns by author the direction of the summed word vectors of their original terms, less the mean over the authors.
/// Its length is √(n / (n + 100)) for n terms, so it is zero without text. Costs one vector addition per term.
Task<std::vector<WordVector>> embed_authors(const LanguageData& language_data, const Corpus& corpus,
                                            const Quotations& quotations, const JaggedArray<Index>& comments_by_author);

/// Returns each author's projection on the difference between the two stances' centroids, computed without that author.
/// `polarities` are soft labels from 1 (for) to -1 (against). Costs O(authors · dimension).
std::vector<double> score_author_vectors(std::span<const WordVector> vectors, std::span<const double> polarities);

}  // namespace bellwether
