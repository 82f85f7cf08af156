#include "import/diagnostic_log.hpp"

#include <algorithm>
#include <utility>

namespace bellwether {
namespace {

/// Returns the English message of `code`, with `{name}` placeholders.
std::string_view get_message_template(DiagnosticCode code) {
  using enum DiagnosticCode;
  switch (code) {
    case skipped_tables: return "Files or sheets left out because they hold no comments: {count} ({names}).";
    case hidden_sheets: return "Hidden sheets, left out: {count} ({names}).";
    case caption_tables:
      return "Files or sheets of danmaku (on-screen captions), left out: {count} ({names}). Open one alone to read it.";
    case guessed_encoding:
      return "The text is not UTF-8 and was read as {encoding}. If it looks garbled, specify the encoding.";
    case title_rows: return "Rows above the header, left out: {count}.";
    case no_header: return "There is no header row, so the columns were told apart by their values.";
    case short_header:
      return "The header has fewer names than the rows have cells, so it was aligned by the values. Unnamed: "
             "{columns}.";
    case guessed_columns: return "Chosen by their values, not their names: {columns}.";
    case rejected_columns:
      return "Not used, because their values do not fit the role that their names suggest: {columns}.";
    case reply_columns: return "Each row also holds a reply to its comment, read from: {columns}.";
    case embedded_replies: return "Replies read from a list inside a cell: {count} ({columns}).";
    case private_columns: return "Columns of e-mail or IP addresses, not read: {columns}.";
    case markup_removed: return "Texts whose HTML tags or entities were turned into plain text: {count}.";
    case repeated_headers: return "Repeats of the header, left out: {count}.";
    case stray_quotes: return "Rows with an unpaired quotation mark, read as written: {count}.";
    case long_rows: return "Rows with more cells than the header, whose surplus was joined to the text: {count}.";
    case short_rows: return "Rows with fewer cells than the header, or cut short: {count}.";
    case shifted_rows: return "Rows whose cells are shifted into other columns, realigned: {count}.";
    case bad_lines: return "Lines that are not valid JSON, or are cut short, left out: {count}.";
    case skipped_records: return "Records outside the comments, left out: {count} ({names}).";
    case empty_rows: return "Rows with no text, author, time or reply, left out: {count}.";
    case system_notices: return "System notices, left out: {count}.";
    case unpublished: return "Spam, trashed or unapproved comments, left out: {count}.";
    case private_replies: return "Private replies, left out: {count}.";
    case unfetched_comments: return "Comments that the export refers to but does not hold: {count}.";
    case duplicates: return "Repeats of an earlier comment, counted once: {count}.";
    case repeated_ids: return "Different comments with the id of an earlier one, kept under a new id: {count}.";
    case missing_ids: return "Rows without an id, named by their row number: {count}.";
    case damaged_ids:
      return "Rows whose ids a spreadsheet rounded (as in 5.2412E+15): {count}. The comments are kept apart, but their "
             "reply "
             "links are lost. Open the original export, or import the id columns into the spreadsheet as text.";
    case missing_parents: return "Replies to a comment that is not in the data, kept without a link: {count}.";
    case own_parents: return "Comments given as their own parent, read as top-level: {count}.";
    case converted_parents:
      return "Replies whose parent id is written differently from the ids (prefix, base or URL), linked: {count}.";
    case reply_cycles: return "Circles of replies, each broken at its earliest comment: {count}.";
    case replies_by_level: return "Replies linked to the nearest row above them of a higher level: {count}.";
    case replies_by_name: return "Replies linked to the latest comment of the person that they name: {count}.";
    case ties_by_file_order:
      return "Named replies whose target has the same time, so that the file's order decided: {count}.";
    case unknown_names: return "Replies that name someone with no earlier comment there: {count}.";
    case replies_before_parents: return "Replies dated before their parent, placed just after it: {count}.";
    case no_replies:
      return "No comment replies to another, so the ranking rests on mentions, quotations and similar wording.";
    case replies_not_collected:
      return "The comments have replies that were not collected. Crawl again with {setting} turned on.";
    case no_authors: return "No authors are given, so comments are ranked but people are not.";
    case deleted_authors: return "Comments by deleted or unnamed authors, credited to nobody: {count}.";
    case default_names:
      return "Comments under a default name that many people share (such as \"momo\"), credited to nobody: {count}.";
    case automated_authors: return "Comments by bots or system accounts, which do not lead: {count}.";
    case empty_texts: return "Comments with no text, kept for their links: {count}.";
    case no_times: return "No times are given, so periods follow the order of the rows.";
    case newest_first:
      return "The rows run from newest to oldest, as replies precede their parents, so they were reversed.";
    case unreadable_times: return "Times that are blank or cannot be read, placed by the rows around them: {count}.";
    case outlying_times: return "Times far outside the rest, re-dated from the neighboring rows and replies: {count}.";
    case approximate_times:
      return "Times that are estimates, as from \"2 years ago\": {count}. Periods are approximate.";
    case zone_assumed: return "Times that name no zone, read as {zone}: {count}.";
    case unreadable_likes: return "Like counts that cannot be read, left blank: {count}.";
    // The analysis reports these with its own messages.
    case other_language:
    case account_bursts:
    case separate_audiences: break;
  }
  return {};
}

std::string format_message(const Diagnostic& diagnostic) {
  std::string_view pattern = get_message_template(diagnostic.code);
  std::string message;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = std::min(pattern.find('}', open), pattern.size() - 1);
    const std::string_view name = pattern.substr(open + 1, close - open - 1);
    message += pattern.substr(0, open);
    if (name == "count") message += std::to_string(diagnostic.count);
    for (const auto& [key, value] : diagnostic.values)
      if (key == name) message += value;
    pattern.remove_prefix(close + 1);
  }
  return message += pattern;
}

/// Records `row_number` if it is in the diagnostic's own file, which is the last of its `values`.
void add_example_row(Diagnostic& diagnostic, std::string_view file, Index row_number) {
  if (diagnostic.rows.size() < Occurrences::max_example_count && diagnostic.values.back().second == file)
    diagnostic.rows.push_back(row_number);
}

}  // namespace

Diagnostic& DiagnosticLog::find_or_add(DiagnosticCode code, std::string_view file, MessageValues values) {
  const auto found = std::ranges::find(diagnostics_, code, &Diagnostic::code);
  if (found != diagnostics_.end()) return *found;
  values.emplace_back("file", file);
  return diagnostics_.emplace_back(Diagnostic{.code = code, .values = std::move(values)});
}

void DiagnosticLog::report_occurrences(DiagnosticCode code, std::string_view file, const Occurrences& occurrences,
                                       MessageValues values) {
  if (occurrences.count == 0) return;
  Diagnostic& diagnostic = find_or_add(code, file, std::move(values));
  diagnostic.count += occurrences.count;
  for (const Index row_number : occurrences.rows) add_example_row(diagnostic, file, row_number);
}

void DiagnosticLog::report_row(DiagnosticCode code, std::string_view file, Index row_number) {
  Diagnostic& diagnostic = find_or_add(code, file, {});
  ++diagnostic.count;
  add_example_row(diagnostic, file, row_number);
}

std::vector<Diagnostic> DiagnosticLog::take_diagnostics() && {
  for (Diagnostic& diagnostic : diagnostics_) {
    std::ranges::sort(diagnostic.rows);
    diagnostic.message = format_message(diagnostic);
  }
  return std::move(diagnostics_);
}

}  // namespace bellwether
