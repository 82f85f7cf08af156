#pragma once

#include <memory>

#include "export/cell.hpp"
#include "support/index.hpp"

namespace bellwether {

/// Appends a table to an output string, which the caller may clear between rows.
class TableWriter {
 public:
  virtual ~TableWriter() = default;
  virtual void write_header(std::span<const std::string_view> column_names) = 0;
  virtual void write_row(Cells cells) = 0;
  virtual void finish() {}
  /// Returns the format's limit on rows, excluding the header, or `no_index` if it has none.
  virtual Index max_row_count() const { return no_index; }
};

/// Creates a writer of RFC 4180 CSV, with the byte order mark that Excel needs to detect UTF-8. Text that a spreadsheet
/// would evaluate as a formula is prefixed with `'`; text that it would convert to a number or a date, such as a long
/// id, is suffixed with a tab.
std::unique_ptr<TableWriter> create_csv_writer(std::string& output, const TimeZone& time_zone);

/// Creates a writer of one xlsx worksheet, with inline strings so that it can be streamed. Timestamps are written as
/// local dates in `time_zone`. Text is truncated to Excel's limit of 32,767 characters. Style indices refer to
/// lib/export/workbook.ts.
std::unique_ptr<TableWriter> create_worksheet_writer(std::string& output, const TimeZone& time_zone,
                                                     bool wrap_text = false);

}  // namespace bellwether
