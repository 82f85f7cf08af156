#include "api/export/graph_export.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "api/export/export_tables.hpp"
#include "queries/network_frame.hpp"

namespace bellwether {
namespace {

/// Writes the attribute values in the order of `edge_attributes` in `export_graph`.
void write_response_edge(GraphWriter& writer, const ResponseEdge& edge) {
  const auto get_count = [&](Agreement agreement) -> double {
    return edge.response_counts[std::to_underlying(agreement)];
  };
  const double agree = get_count(Agreement::agree), disagree = get_count(Agreement::disagree);
  const int sign = (agree > disagree) - (agree < disagree);
  writer.write_edge({edge.from, edge.to, edge.weight}, sign,
                    std::to_array<Cell>({static_cast<double>(sign), agree, disagree, get_count(Agreement::neutral),
                                         get_count(Agreement::repost)}));
}

std::size_t find_column_index(const ExportTable& table, std::string_view name) {
  return std::ranges::find(table.columns, name, &GraphAttribute::name) - table.columns.begin();
}

}  // namespace

ExportTask export_graph(const Snapshot& snapshot, GraphExportParams params, std::string& output) {
  const Analysis& analysis = *snapshot.analysis;
  const Index period = snapshot.check_period(params.period);
  const auto create_node_table = params.level == GraphLevel::authors ? create_author_table : create_comment_table;
  const ExportTable table = create_node_table(snapshot, period);
  const std::vector<ResponseEdge> edges = build_response_edges(analysis, params.level, period);
  const std::vector<Index> nodes = list_active_subjects(analysis, params.level, period, edges);
  std::vector<GraphAttribute> edge_attributes;
  for (const char* name : {"sign", "agree", "disagree", "unclear", "repost"})
    edge_attributes.push_back({name, GraphAttribute::integer});
  const auto create_writer = params.format == GraphFormat::gexf ? create_gexf_writer : create_graphml_writer;
  const std::string description = params.description.value_or("");
  const auto writer = create_writer(output, analysis.discussion->zone, {table.columns, edge_attributes, description});

  const auto ranking = analysis.get_ranking(period);
  double max_score = 1e-9;
  for (const ScoreEntry& entry : get_score_entries(*ranking, params.level))
    max_score = std::max(max_score, std::abs(entry.score));
  const std::size_t label_column = find_column_index(table, "author"), score_column = find_column_index(table, "score");
  co_await write_items(nodes.size(), [&](Index node) {
    table.visit_row(nodes[node], [&](Cells cells) {
      writer->write_node(nodes[node], std::get<std::string_view>(cells[label_column]),
                         std::abs(std::get<double>(cells[score_column])) / max_score, cells);
    });
  });
  writer->begin_edges();
  co_await write_items(edges.size(), [&](Index edge) { write_response_edge(*writer, edges[edge]); });
  writer->finish();
  co_return no_index;
}

}  // namespace bellwether
