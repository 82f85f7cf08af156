#include <array>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "queries/network_frame.hpp"
#include "queries/network_layout.hpp"

namespace bellwether {

struct NetworkParams {
  GraphLevel level;
  Index limit;
  std::optional<Index> period;  ///< For `getNetworkFrame`.
};

/// The latest layout of each `GraphLevel`.
struct NetworkCache {
  struct Entry {
    Index limit;
    std::shared_ptr<const NetworkLayout> layout;
  };
  std::array<Entry, 2> entries{};
};

namespace {

Task<std::shared_ptr<const NetworkLayout>> get_cached_layout(Snapshot& snapshot, NetworkParams params) {
  constexpr Index max_node_count = 20'000;
  check_index("limit", params.limit, max_node_count + 1);
  NetworkCache::Entry& entry = snapshot.network_cache.get().entries[std::to_underlying(params.level)];
  if (!entry.layout || entry.limit != params.limit) {
    entry.layout = std::make_shared<NetworkLayout>(
        co_await compute_network_layout(*snapshot.analysis, params.level, params.limit));
    entry.limit = params.limit;
  }
  co_return entry.layout;
}

Task<Json> get_network_layout(Session& session, NetworkParams params) {
  constexpr std::size_t max_excerpt_bytes = 150;
  const auto snapshot = session.get_snapshot();
  const auto network = co_await get_cached_layout(*snapshot, params);
  const bool is_author_level = params.level == GraphLevel::authors;
  std::vector<Index> authors;
  Json names = Json::array(), texts = Json::array();
  for (const Index subject : network->subjects) {
    const Index author = is_author_level ? subject : snapshot->analysis->discussion->author[subject];
    authors.push_back(author);
    names.push_back(author == no_index ? Json() : Json(snapshot->presenter.get_author_name(author)));
    if (!is_author_level)
      texts.push_back(truncate_text(snapshot->presenter.get_comment_text(subject), max_excerpt_bytes));
  }
  co_return Json{{"indexes", serialize_typed_array(network->subjects)},
                 {"authors", serialize_typed_array(authors)},
                 {"names", std::move(names)},
                 {"texts", std::move(texts)},
                 {"x", serialize_typed_array(network->layout.x)},
                 {"y", serialize_typed_array(network->layout.y)},
                 {"communities", serialize_typed_array(network->community)},
                 {"linkedNodeCount", network->connected_count}};
}

Task<Json> get_network_frame(Session& session, NetworkParams params) {
  const auto snapshot = session.get_snapshot();
  const Index period = snapshot->check_period(params.period);
  const auto layout = co_await get_cached_layout(*snapshot, params);
  const NetworkFrame frame = compute_network_frame(*snapshot->analysis, *layout, params.level, period);
  co_return Json{
      {"scores", serialize_typed_array(frame.scores)},   {"active", serialize_typed_array(frame.is_active)},
      {"from", serialize_typed_array(frame.from)},       {"to", serialize_typed_array(frame.to)},
      {"weights", serialize_typed_array(frame.weights)}, {"agreements", serialize_typed_array(frame.agreements)},
      {"totalEdgeCount", frame.total_edge_count}};
}

}  // namespace

Routes get_network_routes() {
  return {make_route<get_network_layout>("getNetworkLayout"), make_route<get_network_frame>("getNetworkFrame")};
}

}  // namespace bellwether
