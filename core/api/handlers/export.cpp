#include <map>

#include "api/export/graph_export.hpp"
#include "api/export/record_export.hpp"
#include "api/export/table_export.hpp"
#include "api/router.hpp"

namespace bellwether {

struct ExportHandleParams {
  Index handle;
};

struct PseudonymizeTextsParams {
  std::vector<std::string> texts;
};

/// An export in progress. `task` refers to the other members.
struct ExportStream {
  std::shared_ptr<Snapshot> snapshot;
  std::string buffer;
  std::optional<ExportTask> task;
};

struct ExportState {
  std::map<Index, ExportStream> streams;  ///< By handle.
  Index next_handle = 0;
};

namespace {

/// Registers the task `start_task(snapshot, buffer)` and returns its `ExportHandle`.
template <class StartTask>
Json open_export_stream(Session& session, StartTask start_task) {
  ExportState& state = session.export_state.get();
  ExportStream& stream = state.streams[state.next_handle] = {session.get_snapshot()};
  stream.task = start_task(*stream.snapshot, stream.buffer);
  return {{"handle", state.next_handle++}};
}

Task<Json> open_table_export(Session& session, TableExportParams params) {
  co_return open_export_stream(session, [&](const Snapshot& snapshot, std::string& output) {
    return export_table(snapshot, std::move(params), output);
  });
}

Task<Json> open_graph_export(Session& session, GraphExportParams params) {
  co_return open_export_stream(
      session, [&](const Snapshot& snapshot, std::string& output) { return export_graph(snapshot, params, output); });
}

Task<Json> open_record_export(Session& session) { co_return open_export_stream(session, export_records); }

Task<Json> read_export_chunk(Session& session, ExportHandleParams params) {
  constexpr std::size_t min_chunk_bytes = 1 << 20;
  auto& streams = session.export_state.get().streams;
  if (!streams.contains(params.handle)) throw_invalid_param("handle", "the handle of an open export", params.handle);
  ExportStream& stream = streams.at(params.handle);
  ExportTask& task = *stream.task;
  double fraction = 0;
  while (!task.done() && stream.buffer.size() < min_chunk_bytes) fraction = task.step().fraction;
  Json chunk{{"done", task.done()},
             {"fraction", fraction},
             {"nextRow", serialize_index(task.done() ? task.finish() : no_index)}};
  chunk["bytes"] = serialize_typed_array(stream.buffer);
  stream.buffer.clear();
  co_return chunk;
}

Task<Json> close_export(Session& session, ExportHandleParams params) {
  session.export_state.get().streams.erase(params.handle);
  co_return nullptr;
}

Task<Json> pseudonymize_texts(Session& session, PseudonymizeTextsParams params) {
  const auto snapshot = session.get_snapshot();
  Json texts = Json::array();
  for (const std::string& text : params.texts) texts.push_back(snapshot->presenter.pseudonymize_text(text));
  co_return texts;
}

}  // namespace

Routes get_export_routes() {
  return {make_route<open_table_export>("openTableExport"),
          make_route<open_graph_export>("openGraphExport"),
          make_route<open_record_export>("openRecordExport"),
          make_route<read_export_chunk>("readExportChunk"),
          make_route<close_export>("closeExport"),
          make_route<pseudonymize_texts>("pseudonymizeTexts")};
}

}  // namespace bellwether
