// The only class exposed to JavaScript. It passes requests in and results out.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <map>
#include <new>

#include "api/router.hpp"
#include "api/session.hpp"

namespace bellwether {
namespace {

using emscripten::val;

/// Copies a JavaScript Uint8Array into the WebAssembly heap.
std::string copy_bytes(const val& bytes) {
  std::string copy;
  copy.resize_and_overwrite(bytes["length"].as<std::size_t>(), [&](char* data, std::size_t size) {
    val(emscripten::typed_memory_view(size, reinterpret_cast<std::uint8_t*>(data))).call<void>("set", bytes);
    return size;
  });
  return copy;
}

/// Appends a copy of each binary value in `value` to `arrays`, and replaces it with a placeholder holding its index.
void extract_typed_arrays(Json& value, val& arrays) {
  if (value.is_structured()) {
    for (Json& item : value) extract_typed_arrays(item, arrays);
  } else if (value.is_binary()) {
    const auto& bytes = value.get_binary();
    const val copy = val(emscripten::typed_memory_view(bytes.size(), bytes.data())).call<val>("slice");
    value = {{"$array", arrays.call<int>("push", copy) - 1}, {"type", bytes.subtype()}};
  }
}

Json serialize_error(ErrorCode code, const std::string& message, const MessageValues& values = {}) {
  return {{"error",
           {{"code", magic_enum::enum_name(code)},
            {"message", message},
            {"values", std::map(values.begin(), values.end())}}}};
}

class EngineBinding {
 public:
  explicit EngineBinding(const val& packed_language_data) : session_(copy_bytes(packed_language_data)) {}

  void start_job(int job_id, std::string name, std::string params_json, const val& bytes) {
    jobs_.emplace(job_id, run_request(std::move(name), std::move(params_json), bytes));
  }

  /// Runs a job for about `time_slice_ms`. Returns JSON with exactly one of `progress`, `result` and `error`.
  std::string step_job(int job_id, double time_slice_ms, val arrays) {
    Json reply = run_until(jobs_.at(job_id), emscripten_get_now() + time_slice_ms);
    extract_typed_arrays(reply, arrays);
    return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
  }

  void destroy_job(int job_id) { jobs_.erase(job_id); }

 private:
  /// A coroutine, so that a failure to parse or copy the arguments is reported by `step_job`.
  Task<Json> run_request(std::string name, std::string params_json, val bytes) {
    co_return co_await dispatch_request(session_, {std::move(name), Json::parse(params_json), copy_bytes(bytes)});
  }

  static Json run_until(Task<Json>& task, double deadline_ms) try {
    while (!task.done()) {
      const Progress progress = task.step();
      if (emscripten_get_now() > deadline_ms && !task.done())
        return {{"progress", {{"stage", progress.stage}, {"fraction", progress.fraction}}}};
    }
    Json reply;
    reply["result"] = task.finish();
    return reply;
  } catch (const InputError& error) {
    return serialize_error(error.code, error.what(), error.values);
  } catch (const Json::exception& error) {
    return serialize_error(ErrorCode::bad_request, error.what());
  } catch (const std::bad_alloc&) {
    return serialize_error(ErrorCode::out_of_memory, "There is not enough memory for this file.");
  } catch (const std::exception& error) {
    return serialize_error(ErrorCode::internal, error.what());
  }

  Session session_;
  std::map<int, Task<Json>> jobs_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(bellwether) {
  emscripten::class_<EngineBinding>("EngineBinding")
      .constructor<const val&>()
      .function("startJob", &EngineBinding::start_job)
      .function("stepJob", &EngineBinding::step_job)
      .function("destroyJob", &EngineBinding::destroy_job);
}

}  // namespace bellwether
