#include <gmock/gmock.h>

#include <cmath>

#include "discussion_fixture.hpp"
#include "links/explicit_links.hpp"
#include "links/similarity_links.hpp"
#include "packed_words.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct LinkFixture {
  explicit LinkFixture(const std::vector<CommentRow>& rows, SimilarityOptions options = {})
      : discussion(make_discussion(rows)),
        corpus(tokenize_texts(get_language_data(), discussion->text).finish()),
        content_terms(extract_content_terms(get_language_data(), corpus).finish()),
        explicit_links(find_explicit_links(get_language_data(), *discussion, corpus, content_terms).finish()),
        links(add_similarity_links(explicit_links, *discussion, content_terms, options).finish()) {}

  std::vector<Index> get_targets(Index comment, LinkKind kind, bool responses_only = false) const {
    std::vector<Index> targets;
    for (const Link& link : links[comment])
      if (link.kind == kind && (link.is_response || !responses_only)) targets.push_back(link.to);
    return targets;
  }

  std::shared_ptr<Discussion> discussion;
  Corpus corpus;
  ContentTerms content_terms;
  Links explicit_links, links;
};

TEST(Links, MentionTargetsTheAuthorsLatestCommentInTheThread) {
  const LinkFixture fixture({{no_index, "Ann", 0, "one"},
                             {no_index, "Ann", 1, "two"},
                             {no_index, "Ann", 2, "elsewhere", 1},
                             {no_index, "小明", 3, "你好"},
                             {no_index, "bo", 4, "ask @ann and @ANN and @bo and @nobody"},
                             {0, "cy", 5, "@Ann yes"},
                             {no_index, "di", 6, "回复@小明:说得对"}});
  EXPECT_THAT(fixture.get_targets(4, LinkKind::mention), ElementsAre(1));
  EXPECT_THAT(fixture.get_targets(5, LinkKind::mention), IsEmpty());
  EXPECT_THAT(fixture.get_targets(5, LinkKind::reply), ElementsAre(0));
  EXPECT_THAT(fixture.get_targets(6, LinkKind::mention), ElementsAre(3));
}

TEST(Links, QuotationTargetsItsSourceUnlessTheParentContainsIt) {
  const std::string sentence = "The late bus is always full of nurses.";
  const LinkFixture fixture({{no_index, "a", 0, "Listen. " + sentence},
                             {no_index, "b", 1, "Something else."},
                             {1, "c", 2, "> " + sentence + "\n\nNot on Sundays."},
                             {no_index, "d", 3, sentence},
                             {3, "e", 4, "> " + sentence + "\n\nTrue."}});
  EXPECT_THAT(fixture.get_targets(2, LinkKind::quotation), ElementsAre(0));
  EXPECT_THAT(fixture.get_targets(4, LinkKind::quotation), IsEmpty());
}

TEST(Links, DuplicatesAndWeakOverlapsAreNotResponses) {
  const LinkFixture fixture({{no_index, "a", 0, "library heating budget doubled winter"},
                             {no_index, "b", 1, "library heating budget worries council"},
                             {no_index, "c", 2, "pelican"},
                             {no_index, "d", 3, "pelican feathers"},
                             {no_index, "e", 4, "banana rocket sandwich"},
                             {no_index, "f", 5, "banana rocket sandwich"},
                             {no_index, "g", 6, "banana rocket sandwich tuba"}});
  EXPECT_THAT(fixture.get_targets(1, LinkKind::similar, true), ElementsAre(0));
  for (const Index comment : {3, 5, 6}) {
    EXPECT_THAT(fixture.get_targets(comment, LinkKind::similar), testing::Not(IsEmpty()));
    EXPECT_THAT(fixture.get_targets(comment, LinkKind::similar, true), IsEmpty());
  }
}

std::vector<std::map<Index, double>> compute_unit_vectors(const Corpus& corpus, const SimilarityOptions& options) {
  const double size = corpus.tokens.size();
  std::vector<std::map<Index, double>> vectors(corpus.tokens.size());
  std::map<Index, double> document_frequency;
  for (Index comment = 0; comment < vectors.size(); ++comment)
    for (const Token token : corpus.tokens[comment])
      if (token.is_own() && corpus.vocabulary.is_content(token.term) && vectors[comment][token.term]++ == 0)
        ++document_frequency[token.term];
  for (auto& vector : vectors) {
    std::erase_if(vector, [&](auto entry) {
      return document_frequency[entry.first] > options.max_document_fraction * size &&
             document_frequency[entry.first] > options.min_frequency_cutoff;
    });
    double squared_norm = 0;
    for (auto& [term, weight] : vector) {
      weight = (1 + std::log(weight)) * (1 + std::log((1 + size) / (1 + document_frequency[term])));
      squared_norm += weight * weight;
    }
    for (auto& [term, weight] : vector) weight /= std::sqrt(squared_norm);
  }
  return vectors;
}

TEST(Links, SimilarityLinksMatchBruteForce) {
  Random random(5);
  std::size_t comparison_count = 0;
  for (int round = 0; round < 12; ++round) {
    const SimilarityOptions options{.window_size = 5 + random.uniform_int(60), .max_document_fraction = 0.3};
    const LinkFixture fixture(generate_random_rows(random, 150, 20, 1 + round % 3), options);
    const auto vectors = compute_unit_vectors(fixture.corpus, options);
    for (Index later = 0; later < vectors.size(); ++later) {
      std::map<Index, double> cosines;
      for (Index earlier = later, visited_count = 0; earlier-- > 0 && visited_count < options.window_size;) {
        if (fixture.discussion->thread[earlier] != fixture.discussion->thread[later]) continue;
        ++visited_count;
        for (const auto& [term, weight] : vectors[earlier])
          if (earlier != fixture.discussion->parent[later] && vectors[later].contains(term))
            cosines[earlier] += weight * vectors[later].at(term);
      }
      std::vector<double> expected;
      for (const auto [earlier, cosine] : cosines)
        if (cosine >= 0.3) expected.push_back(cosine);
      std::ranges::sort(expected, std::greater());
      expected.resize(std::min<std::size_t>(expected.size(), 5));
      const auto actual = fixture.links[later].subspan(fixture.explicit_links[later].size());
      ASSERT_EQ(actual.size(), expected.size());
      for (std::size_t i = 0; i < expected.size(); ++i, ++comparison_count) {
        EXPECT_NEAR(actual[i].similarity, expected[i], 1e-5);
        EXPECT_NEAR(actual[i].similarity, cosines[actual[i].to], 1e-5);
      }
    }
  }
  EXPECT_GT(comparison_count, 1000U);
}

}  // namespace
}  // namespace bellwether
