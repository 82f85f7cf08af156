#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/params.hpp"
#include "support/task.hpp"

namespace bellwether {

class Session;

/// A request from TypeScript: small values as JSON, and bulk data as bytes.
struct Request {
  std::string name;
  Json params;
  std::string bytes;
};

struct Route {
  std::string_view name;
  /// Parses the parameters out of `request`, which it may move from, and starts the handler.
  Task<Json> (*start)(Session& session, Request& request);
};
using Routes = std::vector<Route>;

namespace detail {

inline Task<Json> start_handler(Task<Json> (*handler)(Session&), Session& session, Request&) {
  return handler(session);
}

template <class Params>
Task<Json> start_handler(Task<Json> (*handler)(Session&, Params), Session& session, Request& request) {
  static_assert(!std::is_reference_v<Params>, "A handler is a coroutine, so it must take its parameters by value.");
  Params params{};
  parse_param(request.params, params, {});
  if constexpr (requires { params.bytes; }) params.bytes = RequestBytes{std::move(request.bytes)};
  return handler(session, std::move(params));
}

}  // namespace detail

/// Binds `name` to `handler`, which is a `Task<Json>(Session&, Params)` or a `Task<Json>(Session&)`.
template <auto handler>
Route make_route(std::string_view name) {
  return {name, [](Session& session, Request& request) { return detail::start_handler(handler, session, request); }};
}

}  // namespace bellwether
