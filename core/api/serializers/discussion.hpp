// Serializers for `Author` and `Comment` in wasm/protocol/common.ts.
#pragma once

#include <string>

#include "api/session.hpp"

namespace bellwether {

/// Truncates `text` to at most `max_bytes` bytes and appends an ellipsis. Returns a shorter `text` unchanged.
std::string truncate_text(std::string text, std::size_t max_bytes);
/// Returns milliseconds, or null for `no_time`.
Json serialize_time(Time time);
/// Returns null for `no_index`.
Json serialize_author(const Snapshot& snapshot, Index author);
/// Returns null for `no_index`. The text is truncated to `max_text_size` bytes.
Json serialize_comment(const Snapshot& snapshot, Index comment, std::size_t max_text_size = 1200);
/// Returns the agreement of `comment` with its parent, or null if it has no parent.
Json serialize_parent_agreement(const Analysis& analysis, Index comment);

}  // namespace bellwether
