#pragma once

#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "discussion/diagnostic.hpp"
#include "discussion/time_zone.hpp"
#include "support/arena.hpp"
#include "support/index.hpp"

namespace bellwether {

/// A categorical variable of the comments, for comparing groups: a column with few distinct values (region, gender,
/// level), or the source file. Never holds e-mail or IP addresses.
struct Attribute {
  std::string name;                 ///< The column name; empty if `is_source_file`.
  bool is_source_file = false;      ///< The values are the names of the imported files and sheets.
  std::vector<std::string> values;  ///< Distinct and non-empty, in order of first appearance.
  std::vector<Index> value_index;   ///< By comment: an index into `values`, or `no_index` for a blank cell.
};

/// Comments in columnar form, sorted by time and then id, with every parent before its replies.
struct Discussion {
  std::vector<std::string_view> id;  ///< Unique within a thread.
  std::vector<std::string_view> text;
  std::vector<Index> parent;          ///< An earlier comment, or `no_index`.
  std::vector<bool> parent_inferred;  ///< Resolved from a name: the parent's author is known, the comment inferred.
  std::vector<Index> thread;
  std::vector<Index> author;  ///< `no_index` if deleted or missing.
  std::vector<Time> time;     ///< The value in the file, or `no_time`.
  /// `time` with missing values filled in and made non-decreasing, for periods and decay. If no comment has a time,
  /// it advances one minute per comment.
  std::vector<Time> monotonic_time;
  std::vector<float> likes;             ///< Empty if the file has no such column; NaN for a blank cell.
  std::vector<std::string_view> label;  ///< The user's mood or category column; empty if the file has none.
  /// The number of replies that the file states for each comment, whether or not it holds them. Empty if the file has
  /// no such column; NaN if unknown.
  std::vector<float> reported_reply_counts;
  /// Includes the source file only if the comments come from several files or sheets.
  std::vector<Attribute> attributes;

  /// Authors and threads are indexed in order of first appearance.
  struct Authors {
    std::vector<std::string_view> key;
    std::vector<std::string_view> name;
    std::vector<bool> automated;  ///< A known bot or system account.
  } authors;
  std::vector<std::string_view> thread_key;

  bool has_times = true;
  bool approximate_times = false;
  TimeZone zone;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::shared_ptr<const Arena>> storage;  ///< Owns the bytes behind the string views.

  Index size() const { return static_cast<Index>(id.size()); }
  Index author_count() const { return static_cast<Index>(authors.key.size()); }
  Index thread_count() const { return static_cast<Index>(thread_key.size()); }
  /// Returns the like count of `comment`, or NaN if it is unknown.
  float get_likes(Index comment) const {
    return likes.empty() ? std::numeric_limits<float>::quiet_NaN() : likes[comment];
  }
  /// Returns the reply count that the file states for `comment`, or NaN if it is unknown.
  float get_reported_reply_count(Index comment) const {
    return reported_reply_counts.empty() ? std::numeric_limits<float>::quiet_NaN() : reported_reply_counts[comment];
  }
};

}  // namespace bellwether
