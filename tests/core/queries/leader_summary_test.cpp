#include "queries/leader_summary.hpp"

#include <gmock/gmock.h>

#include "pipeline/pipeline_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

TEST(LeaderSummary, SelectsTheSentenceThatRepliesRepeat) {
  std::vector<CommentRow> rows;
  const std::string key_sentence = "The council should fund \"night buses for us all\" for hospital workers.";
  add_comment_with_replies(
      rows, "ann",
      "Hello from a long time reader of this board. " + key_sentence + " Anyway, my cat says hi to you all.",
      {"I agree, night buses would help hospital workers.", "No, you are wrong: night buses run empty.", "When?"});
  add_comment_with_replies(rows, "bo", "Museums should be free.", neutral_replies);
  const auto analysis = analyze_discussion(make_discussion(rows));
  const LeaderSummary summary = summarize_leaders(get_language_data(), *analysis, no_index, std::vector<Index>{0},
                                                  [](Index) { return false; })[0];
  const auto [begin, end] = summary.key_sentence;
  EXPECT_EQ(rows[summary.key_comment].text.substr(begin, end - begin), key_sentence);
  EXPECT_EQ(summary.agreeing_reply, 1U);
  EXPECT_EQ(summary.disagreeing_reply, 2U);
  std::vector<std::string_view> words;
  for (const Keyword& keyword : summary.keywords) words.push_back(keyword.text);
  EXPECT_THAT(words, ElementsAre("hospital workers"));
}

TEST(LeaderSummary, SkipsASentenceThatIsMostlyAQuotation) {
  std::vector<CommentRow> rows;
  const std::string key_sentence = "Trams would cost the council far less to run.";
  add_comment_with_replies(rows, "ann", "So \"night buses would help hospital workers get home\" then. " + key_sentence,
                           {"Night buses would help hospital workers.", "Hospital workers want night buses.", "When?"});
  const auto analysis = analyze_discussion(make_discussion(rows));
  const auto [begin, end] =
      summarize_leaders(get_language_data(), *analysis, no_index, std::vector<Index>{0}, [](Index) { return false; })[0]
          .key_sentence;
  EXPECT_EQ(rows[0].text.substr(begin, end - begin), key_sentence);
}

std::string select_quotation(const std::string& text) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "ann", text, neutral_replies);
  const auto analysis = analyze_discussion(make_discussion(rows));
  const auto [begin, end] =
      summarize_leaders(get_language_data(), *analysis, no_index, std::vector<Index>{0}, {})[0].key_sentence;
  return text.substr(begin, end - begin);
}

TEST(LeaderSummary, QuotationIsAWholeClaim) {
  const std::string claim = "The plan by Mr. Okafor and Dr. J. Lund would ruin the U.S. postal service.";
  EXPECT_EQ(select_quotation("Hello everyone, and thanks for having me here on this board today! " + claim), claim);
  EXPECT_EQ(select_quotation("大家好，谢谢各位的邀请。夜班公交不该停，倒班的人根本打不起车。"),
            "夜班公交不该停，倒班的人根本打不起车。");
  EXPECT_EQ(select_quotation("@bo - Night buses should run until the last shift ends."),
            "Night buses should run until the last shift ends.");
}

TEST(LeaderSummary, QuotationKeepsTheContrastAfterAConcession) {
  EXPECT_THAT(
      select_quotation("Night buses are a very expensive service for a small town to run. But they are worth it."),
      testing::EndsWith("But they are worth it."));
}

TEST(LeaderSummary, HasNoQuotationWithoutWords) { EXPECT_EQ(select_quotation("😂😂 5"), ""); }

std::vector<std::string> get_keyword_texts(const std::vector<std::string>& texts) {
  std::vector<CommentRow> rows;
  add_comment_with_replies(rows, "ann", "", texts);
  add_comment_with_replies(rows, "bo", "", neutral_replies);
  std::vector<std::string> keywords;
  for (const Keyword& keyword : extract_keywords(get_language_data(), *analyze_discussion(make_discussion(rows)),
                                                 std::vector<Index>{1, 2}, 6, [](Index) { return false; }))
    keywords.push_back(keyword.text);
  return keywords;
}

TEST(Keywords, RestoreANameThatSegmentationSplit) {
  EXPECT_THAT(get_keyword_texts({"托雷基亚太强了", "我喜欢托雷基亚"}), ElementsAre("托雷基亚"));
}

TEST(Keywords, OmitSmileyCodesAndInflections) {
  EXPECT_THAT(get_keyword_texts({"One tram or many trams emoticon_rolleyes :facepalm: so",
                                 "The trams are a tram :facepalm: or emoticon_rolleyes"}),
              ElementsAre(testing::StartsWith("tram")));
}

}  // namespace
}  // namespace bellwether
