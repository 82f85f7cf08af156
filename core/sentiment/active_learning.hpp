#pragma once

#include "sentiment/training.hpp"

namespace bellwether {

/// Selects up to `count` comments to label next, excluding `skipped_comments`, labelled comments and duplicate texts.
///
/// Until `examples` is sufficient for training, it samples the lexicon's three classes round-robin. After that, two in
/// three come from margin-based uncertainty sampling with the n-gram model, and the third is random, which keeps the
/// labelled set representative of the discussion.
Task<std::vector<Index>> select_comments_to_label(ScoredCorpus texts, const SentimentExamples& examples,
                                                  std::span<const Index> skipped_comments, Index count);

}  // namespace bellwether
