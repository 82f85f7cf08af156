#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "discussion/discussion.hpp"

namespace bellwether {

/// Parses the records of a project file (see project/record_format.hpp) into a discussion. Throws `project_damaged`
/// for a record that is malformed or violates an invariant of `Discussion`.
class RecordReader {
 public:
  /// The contents that the project file's header declares.
  struct ExpectedContents {
    Index comment_count;
    bool has_likes, has_labels;
    bool has_reply_counts = false;
  };

  /// `metadata` supplies every member of the result except the thread, author and comment columns. Its attributes
  /// have their `values`, and an empty `value_index`.
  RecordReader(Discussion metadata, ExpectedContents expected);

  /// Parses the next `chunk` of the input. Chunks may be split at any byte.
  void read_chunk(std::string_view chunk);
  std::shared_ptr<const Discussion> finish();

 private:
  void parse_line(std::string_view line);
  void parse_comment_record();
  std::string_view parse_text_field(std::size_t field_index);
  float parse_count_field(std::size_t field_index) const;
  std::int64_t parse_integer_field(std::size_t field_index, std::int64_t min_value, std::int64_t upper_bound) const;
  Index parse_index_field(std::size_t field_index, std::size_t upper_bound) const;
  [[noreturn]] void throw_damaged(const std::string& cause) const;

  std::shared_ptr<Discussion> discussion_;
  std::shared_ptr<Arena> arena_ = std::make_shared<Arena>();
  ExpectedContents expected_;
  std::string partial_line_;
  std::vector<std::string_view> fields_;
  Index line_number_ = 1;
};

}  // namespace bellwether
