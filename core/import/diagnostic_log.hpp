#pragma once

#include <string_view>
#include <vector>

#include "discussion/diagnostic.hpp"
#include "table/table.hpp"

namespace bellwether {

/// Accumulates the diagnostics of an import, one per code.
class DiagnosticLog {
 public:
  /// The first report of a `code` fixes its `values`, and the `file` from which its example rows are taken.
  void report_occurrences(DiagnosticCode code, std::string_view file, const Occurrences& occurrences,
                          MessageValues values = {});
  void report_row(DiagnosticCode code, std::string_view file, Index row_number);

  /// Returns the diagnostics in order of first report, with their English messages.
  std::vector<Diagnostic> take_diagnostics() &&;

 private:
  Diagnostic& find_or_add(DiagnosticCode code, std::string_view file, MessageValues values);

  std::vector<Diagnostic> diagnostics_;
};

}  // namespace bellwether
