#include "ml/lda.hpp"

#include <gmock/gmock.h>

#include "ml/classifier.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

TEST(Lda, SeparatesTwoDisjointVocabularies) {
  Random random(4);
  JaggedArray<Index> documents;
  for (Index document = 0; document < 60; ++document) {
    for (int token = 0; token < 12; ++token) documents.items.push_back(document % 2 * 10 + random.uniform_int(10));
    documents.end_row();
  }
  const FeatureMatrix topic_counts = fit_lda(documents, 20, {.topic_count = 2}).finish();
  const Index first_topic = argmax(topic_counts[0]);
  for (Index document = 0; document < 60; ++document) {
    EXPECT_GT(topic_counts[document][(first_topic + document) % 2], 11.5);
    EXPECT_NEAR(topic_counts[document][0] + topic_counts[document][1], 12, 1e-3);
  }
}

}  // namespace
}  // namespace bellwether
