#include "api/router.hpp"

#include <algorithm>

#include "discussion/diagnostic.hpp"
#include "support/error.hpp"

namespace bellwether {
namespace {

const Routes& get_all_routes();

Task<Json> list_routes(Session&) {
  Json names = Json::array();
  for (const Route& route : get_all_routes()) names.push_back(route.name);
  co_return names;
}

template <class Enum>
Json serialize_enumerator_names() {
  return magic_enum::enum_names<Enum>();
}

Task<Json> list_message_codes(Session&) {
  co_return Json{{"errors", serialize_enumerator_names<ErrorCode>()},
                 {"diagnostics", serialize_enumerator_names<DiagnosticCode>()}};
}

const Routes& get_all_routes() {
  static const Routes all_routes = [] {
    Routes routes{make_route<list_routes>("listRoutes"), make_route<list_message_codes>("listMessageCodes")};
    for (const Routes& group : {get_activity_routes(),
                                get_analysis_routes(),
                                get_author_table_routes(),
                                get_cell_routes(),
                                get_coding_routes(),
                                get_comment_context_routes(),
                                get_comment_table_routes(),
                                get_compare_routes(),
                                get_conformity_routes(),
                                get_export_routes(),
                                get_graph_partition_routes(),
                                get_import_routes(),
                                get_influence_routes(),
                                get_leader_routes(),
                                get_lesson_routes(),
                                get_document_routes(),
                                get_lookup_routes(),
                                get_mood_routes(),
                                get_network_routes(),
                                get_network_statistics_routes(),
                                get_opinion_routes(),
                                get_robustness_routes(),
                                get_project_routes(),
                                get_result_routes(),
                                get_score_breakdown_routes(),
                                get_stance_routes(),
                                get_table_reading_routes(),
                                get_train_routes(),
                                get_word_routes()})
      routes.insert(routes.end(), group.begin(), group.end());
    return routes;
  }();
  return all_routes;
}

}  // namespace

Task<Json> dispatch_request(Session& session, Request request) {
  const Routes& routes = get_all_routes();
  const auto route = std::ranges::find(routes, request.name, &Route::name);
  if (route == routes.end()) throw_invalid_param("name", "the name of a route", request.name);
  co_return co_await route->start(session, request);
}

}  // namespace bellwether
