#pragma once

#include "discussion_fixture.hpp"
#include "packed_words.hpp"
#include "pipeline/pipeline.hpp"

namespace bellwether {

inline std::shared_ptr<const Analysis> analyze_discussion(std::shared_ptr<const Discussion> discussion,
                                                          const Settings& settings = {},
                                                          std::shared_ptr<const Analysis> previous = nullptr) {
  return std::make_shared<const Analysis>(
      run_pipeline(get_language_data(), std::move(discussion), settings, std::move(previous)).finish());
}

inline const std::vector<std::string> neutral_replies{
    "The ferry stops running at dusk.",    "Nurses finish their shifts late.",    "Heating doubled over the winter.",
    "Students revise there every spring.", "Parking vanished behind the market.", "Volunteers already cover weekends."};

/// Appends a top-level comment and its `replies`, each by a new author.
inline void add_comment_with_replies(std::vector<CommentRow>& rows, const std::string& author, const std::string& text,
                                     const std::vector<std::string>& replies, Index thread = 0) {
  const auto root = static_cast<Index>(rows.size());
  rows.push_back({no_index, author, static_cast<double>(root), text, thread});
  for (const std::string& reply : replies)
    rows.push_back({root, "responder" + std::to_string(rows.size()), static_cast<double>(rows.size()), reply, thread});
}

}  // namespace bellwether
