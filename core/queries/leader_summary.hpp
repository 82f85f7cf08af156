#pragma once

#include <functional>

#include "pipeline/analysis.hpp"
#include "queries/keywords.hpp"

namespace bellwether {

/// An extractive summary of one author's comments in a period, and of the responses to them.
struct LeaderSummary {
  /// The author's comments that were written or received points in the period, by descending score.
  std::vector<Index> comments;
  /// The comment of `key_sentence`, or `no_index` if the author wrote no words of their own.
  Index key_comment = no_index;
  /// The passage that best states the author's position, among their five highest-scoring comments.
  ByteRange key_sentence{};
  /// The most representative agreeing and disagreeing direct responses, by source weight and term overlap.
  Index agreeing_reply = no_index, disagreeing_reply = no_index;
  /// The earliest response that concedes.
  Index conceding_reply = no_index;
  /// The author's own terms that best characterize their comments and the direct responses.
  std::vector<Keyword> keywords;
};

/// Returns a summary for each of `authors` in `period`. If `is_excluded_term` is empty, the keywords and the
/// representative replies are not computed.
std::vector<LeaderSummary> summarize_leaders(const LanguageData& language_data, const Analysis& analysis, Index period,
                                             std::span<const Index> authors,
                                             const std::function<bool(Index term)>& is_excluded_term);

}  // namespace bellwether
