#include "queries/network_statistics.hpp"

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"

namespace bellwether {

struct GetCentralitiesParams {
  std::optional<Index> period;
  Index offset;
  Index limit;
};

/// The centralities of the most recently requested period.
struct CentralityCache {
  std::optional<Index> period;
  AuthorCentralities centralities;
};

namespace {

/// JSON serializes NaN as null.
Json serialize_network_structure(const NetworkStructure& structure) {
  return {{"authorCount", structure.author_count},
          {"edgeCount", structure.edge_count},
          {"density", structure.density},
          {"reciprocity", structure.reciprocity},
          {"centralization", structure.centralization},
          {"clustering", structure.clustering},
          {"modularity", structure.modularity},
          {"coreSize", structure.core_size},
          {"coreFit", structure.core_fit},
          {"disagreementShare", structure.disagreement_share}};
}

Task<Json> get_network_structure(Session& session) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  Json periods = Json::array();
  for (Index period = 0; period < analysis.periods->size(); ++period) {
    co_await Progress{"betweenness", 1.0 * period / analysis.periods->size()};
    periods.push_back(serialize_network_structure(compute_network_structure(analysis, period)));
  }
  co_return Json{{"periods", std::move(periods)},
                 {"whole", serialize_network_structure(compute_network_structure(analysis, no_index))}};
}

Task<Json> get_centralities(Session& session, GetCentralitiesParams params) {
  const auto snapshot = session.get_snapshot();
  const Index period = snapshot->check_period(params.period);
  CentralityCache& cache = snapshot->centrality_cache.get();
  if (cache.period != period) {
    cache.centralities = co_await compute_author_centralities(*snapshot->analysis, period);
    cache.period = period;
  }
  const std::vector<AuthorCentrality>& authors = cache.centralities.authors;
  Json rows = Json::array();
  for (std::size_t i = params.offset; i < authors.size() && rows.size() < params.limit; ++i)
    rows.push_back({{"author", serialize_author(*snapshot, authors[i].author)},
                    {"inDegree", authors[i].in_degree},
                    {"outDegree", authors[i].out_degree},
                    {"betweenness", authors[i].betweenness},
                    {"closeness", authors[i].closeness},
                    {"eigenvector", authors[i].eigenvector},
                    {"pageRank", authors[i].pagerank},
                    {"coreness", authors[i].coreness},
                    {"isCore", authors[i].is_core}});
  co_return Json{{"rows", std::move(rows)}, {"authorCount", authors.size()}, {"isExact", cache.centralities.is_exact}};
}

}  // namespace

Routes get_network_statistics_routes() {
  return {make_route<get_network_structure>("getNetworkStructure"), make_route<get_centralities>("getCentralities")};
}

}  // namespace bellwether
