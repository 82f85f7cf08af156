#pragma once

#include <string>
#include <string_view>

#include "discussion/discussion.hpp"

// Appends the records of a project file (see project/record_format.hpp) to `output`.
namespace bellwether {

/// The text fields of a comment record, pseudonymized by the caller if required.
struct CommentStrings {
  std::string_view id, label, text;
};

void write_thread_record(std::string& output, std::string_view key);
void write_author_record(std::string& output, std::string_view key, std::string_view name, bool is_bot);
void write_comment_record(std::string& output, const Discussion& discussion, Index comment,
                          const CommentStrings& strings);

}  // namespace bellwether
