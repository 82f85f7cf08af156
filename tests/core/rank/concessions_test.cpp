#include "rank/concessions.hpp"

#include <gmock/gmock.h>

#include "packed_words.hpp"
#include "rank/rank_fixture.hpp"

namespace bellwether {
namespace {

bool is_concession(const std::string& reply, float probability = 0, const std::string& responder = "bo") {
  const RankFixture fixture({{no_index, "ann", 0, "Libraries should open later."}, {0, responder, 1, reply}});
  const Corpus corpus = tokenize_texts(get_language_data(), fixture.discussion->text).finish();
  const std::vector<AgreementProbabilities> probabilities{{.concession = probability}};
  return !find_concessions(get_language_data(), *fixture.discussion, corpus, fixture.links, probabilities)
              .finish()
              .empty();
}

TEST(Concessions, MatchPhrasesInBothLanguages) {
  for (const char* reply : {"You changed my mind.", "Hm, I hadn't thought of that. But why now?",
                            "No, I stand corrected.", "被你说服了", "确实，是我理解错了"})
    EXPECT_TRUE(is_concession(reply)) << reply;
}

TEST(Concessions, IgnoreCanceledPhrasesAndAwardMarkers) {
  for (const char* reply : {"You haven't really changed my mind.", "If I was wrong, show me.", "So I was wrong?",
                            "Point taken, but the cost remains.", "> You changed my mind.\nNonsense.", "你没有说服我",
                            "难道是我错了", "!delta Δ", "Confirmed: 1 delta awarded to ann."})
    EXPECT_FALSE(is_concession(reply)) << reply;
}

TEST(Concessions, UseTheModelAndNeedAnotherAuthor) {
  EXPECT_TRUE(is_concession("That settles it for me.", 0.9F));
  EXPECT_FALSE(is_concession("That settles it for me.", 0.05F));
  EXPECT_FALSE(is_concession("I was wrong.", 0.9F, "ann"));
}

}  // namespace
}  // namespace bellwether
