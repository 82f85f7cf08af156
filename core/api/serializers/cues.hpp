#pragma once

#include <span>
#include <string_view>

#include "api/json.hpp"
#include "sentiment/sentiment_scores.hpp"
#include "text/corpus.hpp"

namespace bellwether {

/// Returns the bytes that `cue` spans, or an empty range if it applies to the whole text. `token_ranges` is the result
/// of `locate_tokens`.
ByteRange get_cue_range(const Cue& cue, std::span<const ByteRange> token_ranges);
/// Returns each cue's value and the substring of `text` that it spans.
Json serialize_cues(std::span<const Cue> cues, std::string_view text, std::span<const ByteRange> token_ranges);

}  // namespace bellwether
