#include "agreement/agreement_classifier.hpp"

#include <gmock/gmock.h>

#include "agreement/thread_fixture.hpp"

namespace bellwether {
namespace {

using enum Agreement;
using testing::ElementsAre;

void expect_agreement(Agreement expected, const std::string& target, std::vector<std::string> replies) {
  replies.insert(replies.begin(), target);
  const std::vector<Agreement> labels = ThreadFixture(replies).classify_links().labels;
  for (Index i = 0; i < labels.size(); ++i) EXPECT_EQ(labels[i], expected) << replies[i + 1];
}

TEST(Agreement, DetectsAssent) {
  expect_agreement(
      agree, claim,
      {"Exactly.", "This.", "+1", "lol yep", "Oh wow, same here", "I couldn't agree more.", "You're not wrong.",
       "@ann well said", "Parents work all week, so that is a good point.", "AGREED", "👍"});
  expect_agreement(
      agree, chinese_claim,
      {"确实", "对，周末才有空", "说得太对了", "回复@小林:同意", "我也是这么想的", "沒錯", "兄弟，正解", "[支持]"});
}

TEST(Agreement, DetectsObjection) {
  expect_agreement(disagree, claim,
                   {"No.", "Nope, the staff need a rest.", "But the town has one librarian.", "That's simply not true.",
                    "I dont agree", "Absolutely not.", "You missed the point of the budget."});
  expect_agreement(
      disagree, chinese_claim,
      {"不对，馆员也要休息", "但是经费从哪里来", "我不同意", "不敢苟同", "难道馆员不用休息吗？", "开门个屁"});
}

TEST(Agreement, DetectsAgreementThatOnlyAddsToThePoint) {
  expect_agreement(agree, "Rents in this city are out of control.",
                   {"And wages have stayed flat for ten years.", "Mine went up again last month as well.",
                    "Especially for students."});
  expect_agreement(agree, "这里的房租太贵了", {"而且工资还一直不涨", "尤其是市中心"});
}

TEST(Agreement, SincereQuestionsAndLaughterAreNeutral) {
  expect_agreement(neutral, claim,
                   {"", "Which branch?", "Do you live near it?", "What time does it open?", "hahaha", "lol", "😂😂😂"});
  expect_agreement(neutral, chinese_claim, {"几点开？", "是哪个馆", "请问在哪里办卡", "哈哈哈哈哈", "[笑哭]"});
}

TEST(Agreement, ConcessionProbabilityIsHigherForAChangeOfView) {
  const ThreadFixture thread(
      {claim, "I hadn't thought of that. You changed my view.", "Exactly.", "You are wrong about that."});
  const std::vector<AgreementProbabilities> probabilities = thread.classify_links().probabilities;
  EXPECT_GT(probabilities[0].concession, 3 * std::max(probabilities[1].concession, probabilities[2].concession));
}

TEST(Agreement, IgnoresQuotedAndForwardedText) {
  expect_agreement(agree, claim, {"> No, never\nExactly."});
  expect_agreement(agree, chinese_claim, {"同意//@小林:胡说八道"});
}

TEST(Agreement, ClassifiesABareRepostAsRepost) {
  expect_agreement(repost, chinese_claim, {"转发微博", "//@小林:我不同意"});
  const AgreementExplanation explanation = ThreadFixture({chinese_claim, "转发微博"}).explain_link();
  EXPECT_THAT(explanation.reasons, ElementsAre(testing::Field(&AgreementReason::rule, AgreementRule::repost)));
}

TEST(Agreement, SimilarityLinksUseOnlyPairwiseRules) {
  const ThreadFixture thread({"A wonderful plan.", "No. The plan is on the table.", "A lovely plan."},
                             LinkKind::similar);
  const LinkAgreements agreements = thread.classify_links();
  EXPECT_THAT(agreements.labels, ElementsAre(neutral, agree));
  EXPECT_EQ(agreements.probabilities[1].agree, 1);
  EXPECT_FALSE(thread.explain_link().probabilities);
}

TEST(Agreement, UnsupportedLanguageIsNeutral) {
  const ThreadFixture thread({claim, "Библиотека должна работать по воскресеньям."});
  EXPECT_EQ(thread.classify_links().probabilities[0].neutral(), 1);
  EXPECT_FALSE(thread.explain_link().probabilities);
}

TEST(Agreement, NonResponseLinkIsNeutral) {
  ThreadFixture thread({claim, "Exactly.", "Exactly."});
  thread.links.items[0].is_response = false;
  EXPECT_THAT(thread.classify_links().labels, ElementsAre(neutral, agree));
}

TEST(AgreementExplanation, RanksTheDecisiveWordFirst) {
  const ThreadFixture thread({claim, "On that one I disagree."});
  const Cue cue = thread.explain_link().reasons.at(0).cue;
  EXPECT_THAT(join_terms(thread.corpus, thread.corpus.tokens[1].subspan(cue.first_token, cue.token_count)),
              testing::HasSubstr("disagree"));
  EXPECT_LT(cue.value, -1);
}

TEST(AgreementExplanation, MatchesTheClassifierOnRandomTexts) {
  Random random(4);
  for (int round = 0; round < 4; ++round) {
    std::vector<std::string> texts(12);
    for (std::string& text : texts) text = generate_random_text(random, 120);
    const ThreadFixture thread(texts, round ? LinkKind::reply : LinkKind::similar);
    const LinkAgreements agreements = thread.classify_links();
    for (Index link = 0; link < agreements.labels.size(); ++link) {
      const AgreementExplanation explanation = thread.explain_link(link);
      const AgreementProbabilities expected = explanation.probabilities.value_or(to_one_hot(agreements.labels[link]));
      EXPECT_EQ(agreements.probabilities[link].agree, expected.agree);
      EXPECT_EQ(agreements.probabilities[link].disagree, expected.disagree);
      EXPECT_GE(expected.neutral(), -1e-6F);
      for (const AgreementReason& reason : explanation.reasons)
        EXPECT_LE(reason.cue.first_token + reason.cue.token_count, thread.corpus.tokens[link + 1].size());
    }
  }
}

}  // namespace
}  // namespace bellwether
