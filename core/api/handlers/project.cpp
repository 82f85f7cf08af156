#include <map>
#include <utility>

#include "api/router.hpp"
#include "api/serializers/diagnostic.hpp"
#include "pipeline/labels.hpp"
#include "project/record_reader.hpp"
#include "queries/model_overrides.hpp"

namespace bellwether {

/// The `DiscussionHeader` of wasm/protocol/project.ts. Its member names are keys of the project file.
struct DiscussionHeaderParams {
  struct SavedZone {
    std::string name;
    Time offset;
    std::vector<std::pair<Time, Time>> shifts;
  };
  struct SavedDiagnostic {
    std::string code;
    Index count;
    std::string message;
    std::map<std::string, std::string> values;
    std::vector<Index> rows;
  };
  struct SavedAttribute {
    std::string name;
    bool is_source_file;
    std::vector<std::string> values;
  };

  Index comments;
  bool has_times, approximate_times, has_likes, has_labels, has_reply_counts;
  std::vector<SavedAttribute> attributes;
  SavedZone zone;
  std::vector<SavedDiagnostic> problems;
};

struct FeedRecordsParams {
  RequestBytes bytes;
};

struct EndRecordImportParams {
  bool discard;
};

struct RecordImportState {
  std::optional<RecordReader> reader;
};

namespace {

Json serialize_attributes(const Discussion& discussion, const Presenter& presenter) {
  Json attributes = Json::array();
  for (const Attribute& attribute : discussion.attributes) {
    // Exporters name a file after the account or the post.
    const bool is_numbered = attribute.is_source_file && presenter.uses_pseudonyms();
    Json values = Json::array();
    for (const std::string& value : attribute.values)
      values.push_back(is_numbered ? "file " + std::to_string(values.size() + 1) : presenter.pseudonymize_text(value));
    attributes.push_back({{"name", presenter.pseudonymize_text(attribute.name)},
                          {"isSourceFile", attribute.is_source_file},
                          {"values", std::move(values)}});
  }
  return attributes;
}

Task<Json> get_discussion_header(Session& session) {
  const auto snapshot = session.get_snapshot();
  const Discussion& discussion = *snapshot->analysis->discussion;
  const TimeZone& zone = discussion.zone;
  Json shifts = Json::array();
  for (const auto& [start, offset] : std::span(zone.transitions).subspan(1))
    shifts.push_back(Json::array({start, offset}));
  co_return Json{{"comments", discussion.size()},
                 {"hasTimes", discussion.has_times},
                 {"approximateTimes", discussion.approximate_times},
                 {"hasLikes", !discussion.likes.empty()},
                 {"hasLabels", !discussion.label.empty()},
                 {"hasReplyCounts", !discussion.reported_reply_counts.empty()},
                 {"attributes", serialize_attributes(discussion, snapshot->presenter)},
                 {"zone", {{"name", zone.name}, {"offset", zone.transitions.front().offset}, {"shifts", shifts}}},
                 {"problems", serialize_import_diagnostics(*snapshot)}};
}

Task<Json> get_model_overrides(Session& session) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  std::vector<std::string> saved_texts;
  for (Index comment = 0; comment < analysis.discussion->size(); ++comment)
    saved_texts.push_back(snapshot->presenter.get_comment_text(comment));
  const std::vector<Index> comments = co_await find_model_overrides(session.language_data, analysis, saved_texts);
  Json overrides = Json::array();
  for (const Index comment : comments)
    overrides.push_back(
        {{"comment", comment}, {"sentiment", get_enum_name(get_predicted_sentiment(analysis)[comment])}});
  co_return overrides;
}

Task<Json> begin_record_import(Session& session, DiscussionHeaderParams header) {
  Discussion metadata;
  metadata.has_times = header.has_times;
  metadata.approximate_times = header.approximate_times;
  metadata.zone = {header.zone.name, {{no_time, header.zone.offset}}};
  for (const auto& [start, offset] : header.zone.shifts) metadata.zone.transitions.push_back({start, offset});
  // A later release may have saved a code that this one lacks; the project still opens, without that diagnostic.
  for (const auto& [name, count, message, values, rows] : header.problems)
    if (const auto code = magic_enum::enum_cast<DiagnosticCode>(name))
      metadata.diagnostics.push_back({*code, count, message, MessageValues(values.begin(), values.end()), rows});
  for (auto& [name, is_source_file, values] : header.attributes)
    metadata.attributes.push_back({std::move(name), is_source_file, std::move(values), {}});
  session.record_import_state.get().reader.emplace(
      std::move(metadata),
      RecordReader::ExpectedContents{header.comments, header.has_likes, header.has_labels, header.has_reply_counts});
  co_return nullptr;
}

RecordReader& require_record_reader(std::optional<RecordReader>& reader) {
  if (!reader)
    throw InputError(ErrorCode::bad_request, "No record import is in progress; send beginRecordImport first.");
  return *reader;
}

Task<Json> feed_records(Session& session, FeedRecordsParams params) {
  require_record_reader(session.record_import_state.get().reader).read_chunk(params.bytes.data);
  co_return nullptr;
}

Task<Json> end_record_import(Session& session, EndRecordImportParams params) {
  auto reader = std::exchange(session.record_import_state.get().reader, std::nullopt);
  if (!params.discard) session.pending_discussion = require_record_reader(reader).finish();
  co_return nullptr;
}

}  // namespace

Routes get_project_routes() {
  return {make_route<get_discussion_header>("getDiscussionHeader"),
          make_route<get_model_overrides>("getModelOverrides"), make_route<begin_record_import>("beginRecordImport"),
          make_route<feed_records>("feedRecords"), make_route<end_record_import>("endRecordImport")};
}

}  // namespace bellwether
