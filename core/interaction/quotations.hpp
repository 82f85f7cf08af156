#pragma once

#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

/// Each comment's text, separated into original terms and passages copied from earlier comments of the same thread.
/// Rows are stored thread by thread, in the order in which the comments were scanned.
struct Quotations {
  std::vector<Index> row_by_comment;
  JaggedArray<Index> original_terms;  ///< By row: the terms that the author did not copy.
  JaggedArray<Index> quoted_authors;  ///< By row: the authors of seven or more copied words, marked as a quote or not.

  std::span<const Index> get_quoted_authors(Index comment) const { return quoted_authors[row_by_comment[comment]]; }
};

/// Finds copied passages by hashing every shingle of five words. Costs one hash lookup per token.
Task<Quotations> find_quotations(const Analysis& analysis);

}  // namespace bellwether
