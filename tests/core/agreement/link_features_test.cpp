#include "agreement/link_features.hpp"

#include <gmock/gmock.h>

#include "agreement/thread_fixture.hpp"

namespace bellwether {
namespace {

using enum Agreement;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

struct RuleFixture {
  explicit RuleFixture(const std::vector<std::string>& texts) : thread(texts) {}

  std::vector<AgreementReason> get_reasons(Index link = 0) const {
    const auto reasons = extractor.extract_reasons(thread.links.items[link]);
    return {reasons.begin(), reasons.end()};
  }
  std::vector<AgreementRule> get_rules() const {
    std::vector<AgreementRule> rules;
    for (const AgreementReason& reason : get_reasons()) rules.push_back(reason.rule);
    return rules;
  }
  float get_score(Index link = 0) const {
    float sum = 0;
    for (const AgreementReason& reason : get_reasons(link)) sum += reason.cue.value;
    return sum;
  }

  ThreadFixture thread;
  mutable LinkFeatureExtractor extractor{get_language_data(), thread.corpus, thread.sentiment};
};

void expect_rule_label(Agreement expected, const std::string& target, std::vector<std::string> replies) {
  replies.insert(replies.begin(), target);
  const RuleFixture fixture(replies);
  for (Index link = 0; link + 1 < replies.size(); ++link) {
    const float score = fixture.get_score(link);
    const Agreement polarity = score > 0 ? agree : disagree;
    EXPECT_EQ(std::abs(score) < rule_score_threshold ? neutral : polarity, expected) << replies[link + 1];
  }
}

TEST(AgreementRules, DetectsAssent) {
  expect_rule_label(
      agree, claim,
      {"Exactly.", "This.", "+1", "lol yep", "Oh wow, same here", "I couldn't agree more.", "You're not wrong.",
       "@ann well said", "Parents work all week, so that is a good point.", "AGREED", "👍"});
  expect_rule_label(
      agree, chinese_claim,
      {"确实", "对，周末才有空", "说得太对了", "回复@小林:同意", "我也是这么想的", "沒錯", "兄弟，正解", "[支持]"});
}

TEST(AgreementRules, DetectsObjection) {
  expect_rule_label(
      disagree, claim,
      {"No.", "Nope, the staff need a rest.", "But the town has one librarian.", "That's simply not true.",
       "I dont agree", "Source?", "Absolutely not.", "You missed the point of the budget."});
  expect_rule_label(
      disagree, chinese_claim,
      {"不对，馆员也要休息", "但是经费从哪里来", "我不同意", "不敢苟同", "难道馆员不用休息吗？", "开门个屁"});
}

TEST(AgreementRules, RepliesWithoutCuesAreNeutral) {
  expect_rule_label(neutral, claim,
                    {"", "...", "Which branch?", "Do you live near it?", "The bus stops outside.", "I went on Tuesday.",
                     "This building dates from 1920.", "No buses run then.", "Right turns are banned there.",
                     "https://example.org/hours"});
  expect_rule_label(neutral, chinese_claim, {"几点开？", "我周二去过", "对面有个公交站", "是哪个馆"});
}

TEST(AgreementRules, NegationInvertsAssentAndAConditionCancelsIt) {
  expect_rule_label(disagree, claim, {"Sadly I can't quite agree there.", "Hardly a good idea."});
  expect_rule_label(disagree, chinese_claim, {"这个我不太赞同", "我无法认同"});
  expect_rule_label(neutral, claim, {"If that's true the council will vote."});
  expect_rule_label(agree, claim, {"Why not, good idea."});
}

TEST(AgreementRules, EarlyContrastCancelsAssent) {
  expect_rule_label(agree, claim, {"Yeah, it would help students."});
  const RuleFixture concession_thread({claim, "Yeah, but it would cost money."});
  EXPECT_THAT(concession_thread.get_rules(), Contains(AgreementRule::concession));
  EXPECT_LT(concession_thread.get_score(), 0);
}

TEST(AgreementRules, YesOrNoToAQuestionIsNeutral) {
  expect_rule_label(neutral, "Is the library open on Sundays?", {"Yes, until four.", "Nope, only on weekdays."});
  expect_rule_label(neutral, "图书馆周日开门吗", {"是的，到四点"});
}

TEST(AgreementRules, ExplanationAfterAnInquiryIsNeutral) {
  const std::string explanation = "You need a card, not a passport.";
  expect_rule_label(neutral, "How does one join? The form is long.", {explanation});
  expect_rule_label(disagree, "How does one join? The form is long.", {"Wrong, the form is short."});
  expect_rule_label(disagree, "Nonsense. Who needs a card?", {explanation});
}

TEST(AgreementRules, SharedNegativeSentimentAboutAThirdPartyAgrees) {
  expect_rule_label(agree, "The landlord is a disgusting crook.", {"What an awful, greedy man."});
  expect_rule_label(agree, "这个房东太无耻了", {"人渣，真恶心"});
  expect_rule_label(disagree, "The landlord is a disgusting crook.", {"You are disgusting.", "Shut up, you idiot."});
  expect_rule_label(disagree, "这个房东太无耻了", {"你才无耻", "你真恶心"});
}

TEST(AgreementRules, SentimentDeterminesOnlyShortReplies) {
  const std::string praise = "A wonderful plan, I love it.";
  expect_rule_label(disagree, praise, {"Terrible."});
  expect_rule_label(agree, praise, {"Splendid work."});
  expect_rule_label(
      neutral, praise,
      {"The weather on the day of the vote was terrible, and the hall on the hill above the old market had a "
       "leak in the roof over the stage where the mayor stood."});
}

TEST(AgreementRules, DetectsATermNegatedInEitherComment) {
  EXPECT_THAT(RuleFixture({"The ferry is late.", "The ferry is not late."}).get_rules(),
              Contains(AgreementRule::denial));
  EXPECT_THAT(RuleFixture({"The ferry is not late.", "The ferry is late."}).get_rules(),
              Contains(AgreementRule::denial));
  EXPECT_THAT(RuleFixture({"The ferry is not late.", "It is never late."}).get_rules(),
              Not(Contains(AgreementRule::denial)));
}

TEST(AgreementRules, IgnoresCuesInQuotedAndForwardedText) {
  const RuleFixture quotation_thread({claim, "> I agree, exactly\nThe bus stops outside."});
  EXPECT_THAT(quotation_thread.get_rules(), ElementsAre(AgreementRule::quotation));
  expect_rule_label(agree, claim, {"> No, never\nExactly."});
  expect_rule_label(agree, chinese_claim, {"同意//@小林:胡说八道"});
}

TEST(AgreementRules, ScoreMatchesAWorkedExample) {
  // `But` scores -2.5 as an opening; `nonsense` has weight -2.5 at distance 5, and half of that repeated at distance 7.
  const RuleFixture thread({claim, "But the plan is sheer nonsense, nonsense"});
  const std::vector<AgreementReason> reasons = thread.get_reasons();
  ASSERT_THAT(thread.get_rules(), ElementsAre(AgreementRule::opening, AgreementRule::rebuttal, AgreementRule::rebuttal,
                                              AgreementRule::tone));
  EXPECT_FLOAT_EQ(reasons[0].cue.value, -2.5F);
  EXPECT_FLOAT_EQ(reasons[1].cue.value, -2.5F * 25 / 30);
  EXPECT_FLOAT_EQ(reasons[2].cue.value, -1.25F * 25 / 32);
  EXPECT_EQ(reasons[1].cue.first_token, 5U);
}

TEST(LinkFeatures, SumReasonsByRuleAndEndWithSentiments) {
  const RuleFixture fixture({"A wonderful plan.", "But the plan is sheer nonsense, nonsense"});
  LinkFeatures expected{};
  expected[0] = -2.5F;
  expected[3] = -2.5F * 25 / 30 - 1.25F * 25 / 32;
  expected[11] = -0.5F;
  expected[17] = expected[18] = 1;
  EXPECT_THAT(fixture.extractor.build_features(fixture.thread.links.items[0], fixture.get_reasons()),
              testing::Pointwise(testing::FloatNear(1e-5F), expected));
}

}  // namespace
}  // namespace bellwether
