#include "queries/network_statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

/// Author i writes comment i; then each edge is one reply. Author 7 is isolated.
std::shared_ptr<const Analysis> analyze_reference_network() {
  std::vector<CommentRow> rows;
  for (Index author = 0; author < 8; ++author)
    rows.push_back({no_index, "a" + std::to_string(author), 1.0 * author, "Hello"});
  for (const auto& [source, target] : std::vector<std::pair<Index, Index>>{
           {1, 0}, {2, 0}, {3, 0}, {0, 1}, {2, 1}, {4, 3}, {5, 4}, {3, 5}, {6, 2}, {0, 2}})
    rows.push_back({target, "a" + std::to_string(source), static_cast<double>(rows.size()), "Hello"});
  return analyze_discussion(make_discussion(rows));
}

// The expected values are those of python-igraph for the same graph.
TEST(NetworkStatistics, StructureMatchesIgraph) {
  const NetworkStructure structure = compute_network_structure(*analyze_reference_network(), no_index);
  EXPECT_EQ(structure.author_count, 8U);
  EXPECT_DOUBLE_EQ(structure.density, 10.0 / 56);
  EXPECT_DOUBLE_EQ(structure.reciprocity, 0.4);
  EXPECT_DOUBLE_EQ(structure.clustering, 0.5);
  EXPECT_NEAR(structure.modularity, 0.355, 1e-12);
  EXPECT_DOUBLE_EQ(structure.centralization, (8.0 * 3 - 10) / 49);
}

TEST(NetworkStatistics, CentralitiesMatchIgraph) {
  const std::vector<double> betweenness{7, 0, 2, 7, 4, 1, 0, 0};
  const std::vector<double> closeness{2.0 / 3, 0.5, 6.0 / 11, 0.6, 3.0 / 7, 3.0 / 7, 0.375, 0};
  const std::vector<double> pagerank{0.336274, 0.241130, 0.181728, 0.077884, 0.066947, 0.054080, 0.020979, 0.020979};
  const std::vector<double> eigenvector{1, 0.743540, 0.841263, 0.891543, 0.603885, 0.603885, 0.339720, 0};
  const std::vector<Index> coreness{2, 2, 2, 2, 2, 2, 1, 0};
  const AuthorCentralities result = compute_author_centralities(*analyze_reference_network(), no_index).finish();
  EXPECT_TRUE(result.is_exact);
  ASSERT_EQ(result.authors.size(), 8U);
  EXPECT_EQ(result.authors[0].in_degree, 3U);
  EXPECT_EQ(result.authors[0].out_degree, 2U);
  for (const AuthorCentrality& entry : result.authors) {
    EXPECT_DOUBLE_EQ(entry.betweenness, betweenness[entry.author]);
    // igraph leaves out the Wasserman-Faust factor, which is 6/7 here.
    EXPECT_NEAR(entry.closeness, closeness[entry.author] * 6 / 7, 1e-12);
    EXPECT_NEAR(entry.pagerank, pagerank[entry.author], 1e-6);
    EXPECT_NEAR(entry.eigenvector, eigenvector[entry.author], 1e-6);
    EXPECT_EQ(entry.coreness, coreness[entry.author]);
  }
}

TEST(NetworkStatistics, SimilarTextsMakeNoEdge) {
  const auto analysis =
      analyze_discussion(make_discussion({{no_index, "ann", 0, "Ferry nurses heating students parking"},
                                          {no_index, "bo", 1, "Parking students nurses ferry volunteers"}}));
  const NetworkStructure structure = compute_network_structure(*analysis, no_index);
  EXPECT_EQ(structure.edge_count, 0U);
  EXPECT_TRUE(std::isnan(structure.reciprocity));
  EXPECT_TRUE(std::isnan(structure.disagreement_share));
}

}  // namespace
}  // namespace bellwether
