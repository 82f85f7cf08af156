#include "queries/robustness.hpp"

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"

namespace bellwether {

struct GetRobustnessParams {
  Index limit;
};

namespace {

Task<Json> get_robustness(Session& session, GetRobustnessParams params) {
  const auto snapshot = session.get_snapshot();
  const Robustness robustness = co_await compute_robustness(session.language_data, snapshot->analysis, params.limit);
  Json variations = Json::array(), periods = Json::array();
  for (const Variation variation : robustness.variations) variations.push_back(get_enum_name(variation));
  for (const std::vector<LeaderRobustness>& leaders : robustness.periods) {
    Json list = Json::array();
    for (const LeaderRobustness& leader : leaders) {
      Json ranks = Json::array();
      for (const Index rank : leader.varied_ranks) ranks.push_back(serialize_index(rank));
      list.push_back({{"author", serialize_author(*snapshot, leader.author)},
                      {"rank", leader.rank},
                      {"variedRanks", std::move(ranks)}});
    }
    periods.push_back(std::move(list));
  }
  co_return Json{{"variations", std::move(variations)}, {"periods", std::move(periods)}};
}

}  // namespace

Routes get_robustness_routes() { return {make_route<get_robustness>("getRobustness")}; }

}  // namespace bellwether
