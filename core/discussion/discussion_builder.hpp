#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "discussion/discussion.hpp"
#include "support/string_map.hpp"

namespace bellwether {

/// The fields of one comment, already validated and normalized.
struct CommentRecord {
  std::string_view id;
  Index parent = no_index;  ///< The index of a comment added earlier.
  std::string_view thread;
  std::string_view author_key;   ///< Empty if the comment has no author.
  std::string_view author_name;  ///< Defaults to `author_key` if empty.
  Time time = no_time;
  std::string_view text;
  bool parent_inferred = false;
  bool automated = false;
  std::optional<float> likes;                 ///< The column exists if any comment has a value, even NaN.
  std::optional<std::string_view> label;      ///< The column exists if any comment has a value, even an empty one.
  std::optional<float> reported_reply_count;  ///< The column exists if any comment has a value, even NaN.
};

/// Builds a `Discussion` from comments in insertion order: indexes authors and threads, and computes `monotonic_time`.
class DiscussionBuilder {
 public:
  /// Creates a builder that copies every string.
  DiscussionBuilder();
  /// Creates a builder that copies no string: `storage` must own them all.
  DiscussionBuilder(std::vector<std::shared_ptr<const Arena>> storage, Index expected_size);

  /// Throws `bad_parent` unless `comment.parent` is `no_index` or an earlier comment of the same thread.
  void add_comment(const CommentRecord& comment);
  /// The caller sets `zone`, `approximate_times` and `diagnostics` on the result.
  Discussion build() &&;

 private:
  std::string_view store_string(std::string_view text) { return arena_ ? arena_->store(text) : text; }
  Index intern_author(const CommentRecord& comment);
  Index intern_thread(std::string_view key);

  Discussion discussion_;
  std::shared_ptr<Arena> arena_;
  StringMap<Index> author_indices_, thread_indices_;
};

}  // namespace bellwether
