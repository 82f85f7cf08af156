#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/error.hpp"
#include "support/index.hpp"

namespace bellwether {

/// Every diagnostic code. The enumerator names are the public code strings and are stored in project files, so
/// renaming one is a breaking change. magic_enum reflects values up to 63 (see CMakeLists.txt).
enum class DiagnosticCode : std::uint8_t {
  // Files and columns
  skipped_tables,
  hidden_sheets,
  caption_tables,
  guessed_encoding,
  title_rows,
  no_header,
  short_header,
  guessed_columns,
  rejected_columns,
  reply_columns,
  embedded_replies,
  private_columns,
  markup_removed,
  // Rows
  repeated_headers,
  stray_quotes,
  long_rows,
  short_rows,
  shifted_rows,
  bad_lines,
  skipped_records,
  empty_rows,
  system_notices,
  unpublished,
  private_replies,
  unfetched_comments,
  // Ids
  duplicates,
  repeated_ids,
  missing_ids,
  damaged_ids,
  // Parents
  missing_parents,
  own_parents,
  converted_parents,
  reply_cycles,
  replies_by_level,
  replies_by_name,
  ties_by_file_order,
  unknown_names,
  replies_before_parents,
  no_replies,
  replies_not_collected,
  // Authors and texts
  no_authors,
  deleted_authors,
  default_names,
  automated_authors,
  empty_texts,
  // Times and likes
  no_times,
  newest_first,
  unreadable_times,
  outlying_times,
  approximate_times,
  zone_assumed,
  unreadable_likes,
  // Analysis
  other_language,
  separate_audiences,
  account_bursts,
};

/// A non-fatal report of input that was skipped, repaired or inferred.
struct Diagnostic {
  DiagnosticCode code{};
  Index count = 0;
  std::string message;
  MessageValues values;
  std::vector<Index> rows;  ///< Example row numbers in the user's file.
};

}  // namespace bellwether
