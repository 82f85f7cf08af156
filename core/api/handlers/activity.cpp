#include "queries/activity.hpp"

#include "api/router.hpp"
#include "api/session.hpp"

namespace bellwether {

struct GetActivityParams {
  Index max_bin_count;
};

namespace {

Task<Json> get_activity(Session& session, GetActivityParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  Json periods = Json::array();
  for (Index period = 0; period < analysis.periods->size(); ++period) {
    Json& bins = periods.emplace_back(Json::array());
    for (const auto& [start, counts] : compute_activity_histogram(analysis, period, params.max_bin_count))
      bins.push_back({{"start", start}, {"negative", counts[0]}, {"neutral", counts[1]}, {"positive", counts[2]}});
  }
  co_return periods;
}

}  // namespace

Routes get_activity_routes() { return {make_route<get_activity>("getActivity")}; }

}  // namespace bellwether
