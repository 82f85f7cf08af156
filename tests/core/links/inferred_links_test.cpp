#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <utility>

#include "discussion_fixture.hpp"
#include "links/bare_names.hpp"
#include "links/unmarked_quotations.hpp"
#include "packed_words.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

struct InferredLinkFixture {
  explicit InferredLinkFixture(const std::vector<CommentRow>& rows)
      : discussion(make_discussion(rows)), corpus(tokenize_texts(get_language_data(), discussion->text).finish()) {
    for (const Link& link : mark_unmarked_quotations(*discussion, corpus).finish())
      quotations.emplace_back(link.from, link.to);
    for (const Link& link : find_bare_name_links(get_language_data(), *discussion, corpus).finish())
      names.emplace_back(link.from, link.to);
  }

  std::string get_own_text(Index comment) const {
    std::string text;
    for (const Token token : corpus.tokens[comment])
      if (token.is_own()) text.append(text.empty() ? "" : " ").append(corpus.vocabulary.text(token.term));
    return text;
  }

  std::shared_ptr<Discussion> discussion;
  Corpus corpus;
  std::vector<std::pair<Index, Index>> quotations, names;
};

const std::string bus_claim =
    "The night bus was cut because the council counted riders only in February, when the college is closed.";

TEST(InferredLinks, LinkAFlatForum) {
  const InferredLinkFixture fixture(
      {{no_index, "copper kettle", 0, bus_claim},
       {no_index, "Heron_Nine", 1,
        "The night bus was cut because the council counted riders only in February\n\nExactly."},
       {no_index, "plum lane", 2, "copper kettle: which dates?"},
       {no_index, "Tern", 3, "counted riders only in February, when the college is closed\n\nNot true."},
       {no_index, "oakwright", 4, "As copper kettle says, a count in the holidays proves nothing."},
       {no_index, "Finch42", 5, "Taxis are cheaper than an empty bus."},
       {no_index, "plum lane", 6, "Finch42, not for anyone who lives past the ring road."},
       {no_index, "Finch42", 7, "I put the copper pipes and the kettle out. My copper kettle leaks."},
       {no_index, "Tern", 8, "I like Finch42's taxis, and I agree with plum lane."}});
  EXPECT_THAT(fixture.quotations, ElementsAre(Pair(1, 0), Pair(3, 0)));
  EXPECT_THAT(fixture.names, ElementsAre(Pair(2, 0), Pair(4, 0), Pair(6, 5), Pair(8, 7), Pair(8, 6)));
  EXPECT_EQ(fixture.get_own_text(1), "exactly .");
  EXPECT_EQ(fixture.get_own_text(2), "which dates ?");
  EXPECT_EQ(fixture.get_own_text(3), "not true .");
}

TEST(InferredLinks, LinkChineseQuotationsAndNames) {
  const std::string passage = "夜班公交不该停，倒班的人根本打不起车，补贴应该留给最需要的线路。";
  const InferredLinkFixture fixture({{no_index, "白鹭洲", 0, passage},
                                     {no_index, "晚舟", 1, passage + "客流太少了"},
                                     {no_index, "青禾", 2, "白鹭洲说得对"},
                                     {no_index, "南窗", 3, "昨天去白鹭洲公园散步"}});
  EXPECT_THAT(fixture.quotations, ElementsAre(Pair(1, 0)));
  EXPECT_THAT(fixture.names, ElementsAre(Pair(2, 0)));
}

TEST(InferredLinks, ShortQuotationOfTheParentIsMarkedWithoutALink) {
  const InferredLinkFixture fixture(
      {{no_index, "a", 0, "It opens at nine. You are wrong about that. The library should open late"},
       {0, "b", 1, "You are wrong about that. Exactly."},
       {0, "c", 2, "The library should open late Nope."},
       {0, "d", 3, "You are wrong about that sign."}});
  EXPECT_THAT(fixture.quotations, IsEmpty());
  EXPECT_EQ(fixture.get_own_text(1), "exactly .");
  EXPECT_EQ(fixture.get_own_text(2), "nope .");
  EXPECT_EQ(fixture.get_own_text(3), "you are wrong about that sign .");
}

TEST(InferredLinks, DuplicatesSlogansAndFootersAreNotQuotations) {
  const InferredLinkFixture fixture({{no_index, "a", 0, bus_claim},
                                     {no_index, "a", 1, bus_claim + " As I said."},
                                     {no_index, "b", 2, "My footer follows. " + bus_claim},
                                     {no_index, "c", 3, bus_claim + " So true."},
                                     {no_index, "d", 4, bus_claim + " In another thread.", 1}});
  EXPECT_THAT(fixture.quotations, IsEmpty());
  EXPECT_TRUE(std::ranges::all_of(fixture.corpus.tokens.items, &Token::is_own));
}

TEST(InferredLinks, CopiesOfATemplateAreNotQuotations) {
  const std::string footer = " Send any appeal to the moderators.";
  const InferredLinkFixture fixture(
      {{no_index, "a", 0, bus_claim + " Rule one." + footer}, {no_index, "b", 1, bus_claim + " Rule two." + footer}});
  EXPECT_THAT(fixture.quotations, IsEmpty());
}

TEST(InferredLinks, CommonWordsAreNotNames) {
  const InferredLinkFixture fixture({{no_index, "ann", 0, "Honestly, the bus is late."},
                                     {no_index, "Honestly", 1, "Trams are better."},
                                     {no_index, "Well", 2, "Taxis are cheaper."},
                                     {no_index, "bo", 3, "Honestly, no. Well, perhaps."}});
  EXPECT_THAT(fixture.names, IsEmpty());
}

TEST(InferredLinks, FindEveryPlantedQuotationAndNoOther) {
  Random random(3);
  std::vector<CommentRow> rows;
  std::vector<std::vector<std::string>> own_words;
  std::vector<std::pair<Index, Index>> expected;
  for (Index comment = 0; comment < 300; ++comment) {
    std::string text;
    if (comment > 0 && random.bernoulli(0.4)) {
      const Index source = expected.emplace_back(comment, random.uniform_int(comment)).second;
      const Index begin = random.uniform_int(6), end = begin + 8 + random.uniform_int(6);
      for (Index index = begin; index < end; ++index) text += own_words[source][index] + " ";
      text += "\n";
    }
    for (std::string& word : own_words.emplace_back(20))
      text += (word = "w" + std::to_string(random.uniform_int(400))) + " ";
    rows.push_back({no_index, "p" + std::to_string(comment), static_cast<double>(comment), text});
  }
  const InferredLinkFixture fixture(rows);
  EXPECT_EQ(fixture.quotations, expected);
  for (Index comment = 0; comment < rows.size(); ++comment)
    EXPECT_EQ(std::ranges::count_if(fixture.corpus.tokens[comment], &Token::is_own), 20) << comment;
}

}  // namespace
}  // namespace bellwether
