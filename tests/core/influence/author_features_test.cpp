#include "influence/author_features.hpp"

#include <gmock/gmock.h>

#include "influence/leader_predictions.hpp"
#include "interaction/interaction_fixture.hpp"
#include "ml/ranking_metrics.hpp"
#include "packed_words.hpp"

namespace bellwether {
namespace {

TEST(AuthorFeatures, MatchManualCalculation) {
  const InteractionFixture fixture({{no_index, "a", 0, "what a wonderful day"},
                                    {0, "b", 10, "awful lol"},
                                    {1, "a", 30, "rain"},
                                    {0, "c", 2 * 24 * 60, "sun"},
                                    {no_index, "a", 3 * 24 * 60, "snow", 1}});
  const Corpus corpus = tokenize_texts(get_language_data(), fixture.discussion->text).finish();
  const AuthorFeatures features =
      compute_author_features(get_language_data(), fixture.graph, corpus, Lexicon(get_language_data(), corpus, {}))
          .finish();
  ASSERT_EQ(features.names.size(), features.matrix.column_count);
  const auto get_feature = [&](Index row, const char* name) {
    return features.matrix[row][std::ranges::find(features.names, name) - features.names.begin()];
  };
  for (const auto& [name, value] : std::map<std::string, double>{{"threads_started", 2},
                                                                 {"replies", 1},
                                                                 {"threads", 2},
                                                                 {"posts_after", 2},
                                                                 {"response_delay_minutes", (10 + 2850) / 2},
                                                                 {"total_bytes", 28},
                                                                 {"active_days", 2},
                                                                 {"span_days", 4},
                                                                 {"posts_per_day", 0.75},
                                                                 {"in_degree", 2},
                                                                 {"out_degree", 1},
                                                                 {"betweenness", 1},
                                                                 {"positive_share", 0.25 / 3},
                                                                 {"total_bytes_vs_neighbours", 28 / (28 + 6.0)},
                                                                 {"threads_vs_community", 2 / (2 + 4.0 / 3)}})
    EXPECT_FLOAT_EQ(get_feature(0, name.c_str()), value) << name;
  EXPECT_EQ(get_feature(1, "negative_share"), 0.5);
  EXPECT_EQ(get_feature(1, "slang_share"), 0.5);
}

TEST(LeaderPredictions, RecoverLeadersWithEqualCommentCountsButNotPermutedLabels) {
  Random random(3);
  FeatureMatrix features(70, 4);
  Labels labels;
  for (Index row = 0; row < features.row_count(); ++row) {
    labels.values.push_back(row < 5);
    for (Index column = 0; column < 4; ++column)
      features[row][column] = std::exp(random.normal() / 2 + (row < 5 && column > 0 ? 3 : 0));
  }
  const std::vector<Index> comment_counts(features.row_count(), 1);
  for (const std::vector<float>& scores : predict_leaders(features, labels, comment_counts).finish().scores)
    EXPECT_GE(compute_recall_at_k(scores, labels.values, 7), 0.8);
  random.shuffle(labels.values);
  for (const std::vector<float>& scores : predict_leaders(features, labels, comment_counts).finish().scores)
    EXPECT_LE(compute_recall_at_k(scores, labels.values, 7), 0.4);
}

}  // namespace
}  // namespace bellwether
