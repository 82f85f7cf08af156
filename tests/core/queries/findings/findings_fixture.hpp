#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {

/// Returns a text that shares no content word with that of another `index`.
inline std::string make_unique_text(std::size_t index) {
  std::string word;
  for (std::size_t remaining = index + 1; remaining > 0; remaining /= 20)
    word += static_cast<char>('b' + remaining % 20);
  return "The za" + word + " should replace every zo" + word + " because it is zu" + word + ".";
}

/// Appends a comment a minute after the last one, and returns its index.
inline Index append_comment(std::vector<CommentRow>& rows, Index parent, const std::string& author, Index thread = 0) {
  rows.push_back({parent, author, rows.empty() ? 0 : rows.back().minutes + 1, make_unique_text(rows.size()), thread});
  return static_cast<Index>(rows.size() - 1);
}

/// Appends a top-level comment by each of `authors`, then `reply_count` replies to each in turn. Each responder writes
/// once, or once per call if `responder_prefix` is not empty.
inline void append_debate(std::vector<CommentRow>& rows, const std::vector<std::string>& authors, Index reply_count,
                          Index thread = 0, const std::string& responder_prefix = "") {
  const auto first = static_cast<Index>(rows.size());
  for (const std::string& author : authors) append_comment(rows, no_index, author, thread);
  for (Index reply = 0; reply < reply_count * authors.size(); ++reply)
    append_comment(
        rows, first + reply % static_cast<Index>(authors.size()),
        responder_prefix.empty() ? "user" + std::to_string(rows.size()) : responder_prefix + std::to_string(reply),
        thread);
}

inline std::vector<std::string> get_author_names(const Analysis& analysis, const std::vector<Index>& authors) {
  std::vector<std::string> names;
  for (const Index author : authors) names.emplace_back(analysis.discussion->authors.name[author]);
  return names;
}

}  // namespace bellwether
