#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "queries/ranking_comparison.hpp"
#include "queries/response_graph.hpp"
#include "queries/top_scores.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

struct CompareRankingsParams {
  std::optional<Index> period;
  Index limit;
};

struct CompareCache {
  AnalysisVariants variants;
  HashMap<std::uint64_t, Json> results;  ///< By `make_pair_key(period, limit)`.
};

namespace {

std::string get_measure_name(Measure measure) {
  return measure == Measure::reach ? get_enum_name(Preset::reach) : get_enum_name(measure);
}

Json serialize_comparison_table(const Snapshot& snapshot, std::span<const MeasureScores> columns, GraphLevel level,
                                std::size_t limit) {
  Json rows = Json::array(), top_rows, ndcg;
  HashSet<Index> subjects;  // Iterates in insertion order.
  for (const MeasureScores& column : columns) {
    const std::string name = get_measure_name(column.measure);
    top_rows[name] = Json::array();
    for (const Index subject : select_top_indices(column.scores, limit)) {
      const auto row = subjects.insert(subject).first;
      top_rows[name].push_back(row - subjects.begin());
    }
    if (column.ndcg) ndcg[name] = *column.ndcg;
  }
  const bool is_author_level = level == GraphLevel::authors;
  for (const Index subject : subjects)
    rows.push_back(
        {{"author",
          serialize_author(snapshot, is_author_level ? subject : snapshot.analysis->discussion->author[subject])},
         {"comment", is_author_level ? Json() : serialize_comment(snapshot, subject, 300)}});
  for (const MeasureScores& column : columns) {
    const std::vector<RankPosition> positions = compute_rank_positions(subjects.values(), column.scores);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const double score = column.scores[subjects.values()[row]];
      rows[row]["ranks"][get_measure_name(column.measure)] =
          score == 0 ? Json() : Json{{"rank", positions[row].rank}, {"tied", positions[row].is_tied}, {"score", score}};
    }
  }
  return {{"rows", std::move(rows)}, {"topRows", std::move(top_rows)}, {"ndcg", std::move(ndcg)}};
}

Task<Json> compare_rankings(Session& session, CompareRankingsParams params) {
  const auto snapshot = session.get_snapshot();
  const Index period = snapshot->check_period(params.period);
  CompareCache& cache = snapshot->compare_cache.get();
  const std::uint64_t key = make_pair_key(period, params.limit);
  if (cache.results.contains(key)) co_return cache.results.at(key);

  const RankingComparison comparison =
      co_await compute_ranking_comparison(session.language_data, snapshot->analysis, period, cache.variants);
  co_return cache.results[key] = {
      {"authors", serialize_comparison_table(*snapshot, comparison.authors, GraphLevel::authors, params.limit)},
      {"comments", serialize_comparison_table(*snapshot, comparison.comments, GraphLevel::comments, params.limit)}};
}

}  // namespace

Routes get_compare_routes() { return {make_route<compare_rankings>("compareRankings")}; }

}  // namespace bellwether
