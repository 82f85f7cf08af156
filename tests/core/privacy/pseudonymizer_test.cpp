#include "privacy/pseudonymizer.hpp"

#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "discussion_fixture.hpp"
#include "packed_words.hpp"

namespace bellwether {
namespace {

struct PseudonymizerFixture {
  explicit PseudonymizerFixture(const std::vector<CommentRow>& rows)
      : discussion(make_discussion(rows)),
        corpus(tokenize_texts(get_language_data(), discussion->text).finish()),
        pseudonymizer(*discussion, corpus, "secret") {}

  /// Returns the pseudonymized text of `comment`, with `{i}` for the pseudonym of author i and `{?}` for any other.
  std::string get_text_with_placeholders(Index comment) const {
    std::string result = pseudonymizer.pseudonymize_comment(comment).front();
    for (Index author = 0; author < discussion->author_count(); ++author)
      for (std::size_t offset; (offset = result.find(pseudonymizer.get_author_pseudonym(author))) != result.npos;)
        result.replace(offset, pseudonymizer.get_author_pseudonym(author).size(), "{" + std::to_string(author) + "}");
    static const std::regex pseudonym_pattern("[A-Z][a-z]+[A-Z][a-z]+[0-9]{2,}");
    return std::regex_replace(result, pseudonym_pattern, "{?}");
  }

  std::shared_ptr<Discussion> discussion;
  Corpus corpus;
  Pseudonymizer pseudonymizer;
};

/// Returns one top-level comment for each of `names`, followed by `texts`, which reply to `parent`.
std::vector<CommentRow> make_rows(const std::vector<std::string>& names, const std::vector<std::string>& texts,
                                  Index parent = no_index) {
  std::vector<CommentRow> rows;
  for (const std::string& name : names) rows.push_back({no_index, name, 0});
  for (const std::string& text : texts) rows.push_back({parent, "", 0, text});
  return rows;
}

std::string pseudonymize(const std::vector<std::string>& names, const std::string& text, Index parent = no_index) {
  return PseudonymizerFixture(make_rows(names, {text}, parent))
      .get_text_with_placeholders(static_cast<Index>(names.size()));
}

void expect_unchanged(const std::vector<std::string>& names, const std::string& text, Index parent = no_index) {
  EXPECT_EQ(pseudonymize(names, text, parent), text);
}

TEST(SipHash24, MatchesTheReferenceVectors) {
  const SipHashKey key{0x0706050403020100, 0x0f0e0d0c0b0a0908};
  std::string bytes;
  EXPECT_EQ(siphash24(key, bytes), 0x726fdb47dd0e0e31U);
  for (char byte = 0; byte < 15; ++byte) bytes += byte;
  EXPECT_EQ(siphash24(key, bytes), 0xa129ca6149be45e5U);
}

TEST(PseudonymGenerator, OutputDependsOnlyOnNameAndSecret) {
  PseudonymGenerator generator("one"), same_secret("one"), other_secret("two");
  std::set<std::string> seen;
  int collision_count = 0;
  for (int author = 0; author < 5000; ++author) {
    const std::string name = "user" + std::to_string(author), pseudonym = generator.reserve_name(name);
    seen.insert(pseudonym);
    EXPECT_EQ(generator.reserve_name(name), pseudonym);
    collision_count += other_secret.generate_name(name) == pseudonym ||
                       other_secret.generate_key(name) == generator.generate_key(name);
  }
  EXPECT_EQ(seen.size(), 5000);
  EXPECT_LE(collision_count, 1);
  EXPECT_EQ(same_secret.generate_name("user0"), generator.generate_name("user0"));
  EXPECT_EQ(same_secret.generate_key("user4999"), generator.generate_key("user4999"));
}

TEST(Pseudonymizer, ReplacesEverySpellingOfAnAuthorName) {
  EXPECT_EQ(pseudonymize({"bob"}, "@bob, u/Bob, BOB's and ｂｏｂ, but not bobbin or kebob"),
            "@{0}, u/{0}, {0}'s and {0}, but not bobbin or kebob");
  EXPECT_EQ(pseudonymize({"ada_b", "ada"}, "ada\\_b told ada"), "{0} told {1}");
  EXPECT_EQ(pseudonymize({"@Émile"}, "“émile”, Emile and @ÉMILE"), "“{0}”, {0} and @{0}");
  EXPECT_EQ(pseudonymize({"José Núñez"}, "Jose Nunez, jose.nunez, JoseNunez, Jos%C3%A9%20N%C3%BA%C3%B1ez; Nunez Jose"),
            "{0}, {0}, {0}, {0}; {0}");
  EXPECT_EQ(pseudonymize({"Nguyễn Đức", "Groß"}, "Nguyen Duc; Thanks Gross!"), "{0}; Thanks {1}!");
  EXPECT_EQ(pseudonymize({"Marigold Fenwick"}, "#teamMarigold #gofenwickgo Fen\u00ADwick"), "#team{0} #go{0}go {0}");
  EXPECT_EQ(pseudonymize({"张三", "龙猫"}, "回复 @张三 :我同意張三，//@龍貓:@张三你说得对"),
            "回复 @{0} :我同意{0}，//@{1}:@{0}你说得对");
  EXPECT_EQ(pseudonymize({"민수", "Дмитрий Орлов"}, "민수는 맞다, ОРЛОВ"), "{0}는 맞다, {1}");
  EXPECT_EQ(pseudonymize({"bob_1", "bob1"}, "@bob1 @bob_1"), "@{1} @{0}");
  EXPECT_EQ(pseudonymize({"Ada Byron"}, "Ask Ada. Byron knows"), "Ask {0}. {0} knows");
}

TEST(Pseudonymizer, ReplacesMentionsOfNonAuthors) {
  EXPECT_EQ(pseudonymize({"bob"}, "@carol is right, and carol knows @bob_two"), "@{?} is right, and {?} knows @{?}");
  EXPECT_EQ(pseudonymize({"bob"}, "回复李四:好 //@Big Wolf:转 //@王五五:嗯"), "回复{?}:好 //@{?}:转 //@{?}:嗯");
  EXPECT_EQ(pseudonymize({"bob"}, "回覆李四：李四说官方回复称：好"), "回覆{?}：{?}说官方回复称：好");
  EXPECT_EQ(pseudonymize({"bob"}, "a @property is a property; P@10 rose"), "a @{?} is a property; P@10 rose");
  const PseudonymizerFixture fixture(make_rows({"bob"}, {"@Carol"}));
  EXPECT_EQ(fixture.pseudonymizer.pseudonymize_text("carol"), fixture.pseudonymizer.pseudonymize_text("CAROL"));
  EXPECT_NE(fixture.pseudonymizer.pseudonymize_text("@carol"), fixture.pseudonymizer.pseudonymize_text("@dave"));
}

TEST(Pseudonymizer, ReplacesPartsOfNames) {
  EXPECT_EQ(pseudonymize({"Ada Byron", "王小明"}, "Ada Byron, Ms Byron, thanks ada; 小明说得对，王同学，小王"),
            "{0}, Ms {0}, thanks {0}; {1}说得对，{1}同学，小{1}");
  EXPECT_EQ(pseudonymize({"王老师"}, "老师好，王老师"), "老师好，{0}");
  EXPECT_EQ(pseudonymize({"Vries, Li de", "DataNerd_99"}, "Vries, Li de; Li; de facto; DataNerd"),
            "{0}; {0}; de facto; {1}");
  expect_unchanged({"王小明", "李华"}, "国王的行李华丽，大小明显不同");
}

TEST(Pseudonymizer, ReplacesNicknamesAndMisspellingsOfTheAnsweredAuthor) {
  EXPECT_EQ(pseudonymize({"William Okafor"}, "Thanks Bill! Okafur and Okaofr paid the bill", 0),
            "Thanks {0}! {0} and {0} paid the bill");
  EXPECT_EQ(pseudonymize({"Priyanka Raman"}, "Priya, I agree", 0), "{0}, I agree");
  expect_unchanged({"William Okafor"}, "Bill Gates met Okafur");
}

TEST(Pseudonymizer, ResolvesASharedNameFromTheReplyStructure) {
  const std::vector<std::string> names{"Sarah Kim", "Sarah Miller"};
  EXPECT_EQ(pseudonymize(names, "Sarah, I agree", 0), "{0}, I agree");
  EXPECT_EQ(pseudonymize(names, "Sarah, I agree with Sarah Kim", 1), "{1}, I agree with {0}");
  EXPECT_EQ(pseudonymize(names, "Sarah is right"), "{?} is right");
}

TEST(Pseudonymizer, ReplacesCommonWordsOnlyWhereTheyAreUsedAsNames) {
  EXPECT_EQ(pseudonymize({"the", "7", "好", "Don"}, "The cat ate the 7 fish, 好; I don't. @the @7 回复好:"),
            "The cat ate the 7 fish, 好; I don't. @{0} @{1} 回复{2}:");
  EXPECT_EQ(pseudonymize({"Will Stone"}, "Will it rain? It will, as Will said. Will ignores the stone.", 0),
            "Will it rain? It will, as {0} said. {0} ignores the stone.");
  EXPECT_EQ(pseudonymize({"May Young"}, "May I? Young people vote in May. thanks may!", 0),
            "May I? Young people vote in May. thanks {0}!");
  EXPECT_EQ(pseudonymize({"明天"}, "明天再说吧。明天，你说得对", 0), "明天再说吧。{0}，你说得对");
  expect_unchanged({"Not The Ice", "just_a_guy", "IAgree"},
                   "Not now. The ice is thin, and I agree that he is just a guy.", 0);
  EXPECT_EQ(pseudonymize({"just_a_guy"}, "just_a_guy and Just A Guy"), "{0} and {0}");
}

TEST(Pseudonymizer, KeepsATopicThatALaterAuthorIsNamedAfter) {
  std::vector<CommentRow> rows = make_rows({}, std::vector<std::string>(6, "use pytorch here"));
  rows.push_back({no_index, "pytorch", 0, "hello"});
  rows.push_back({6, "", 0, "thanks pytorch! pytorch works"});
  const PseudonymizerFixture fixture(rows);
  EXPECT_EQ(fixture.get_text_with_placeholders(0), "use pytorch here");
  EXPECT_EQ(fixture.get_text_with_placeholders(7), "thanks {0}! pytorch works");
}

TEST(Pseudonymizer, ReplacesAHandleEvenIfItsWordsAreATopic) {
  std::vector<CommentRow> rows = make_rows({}, std::vector<std::string>(12, "around the world"));
  rows.push_back({no_index, "the_world", 0, "hello"});
  rows.push_back({no_index, "", 0, "ask the_world about the world"});
  EXPECT_EQ(PseudonymizerFixture(rows).get_text_with_placeholders(13), "ask {0} about the world");
}

TEST(Pseudonymizer, CutsLinksToTheirHost) {
  EXPECT_EQ(
      pseudonymize({"zorro"},
                   "[a](https://x.org/t/1_(b)#c), HTTP://me:pw@x.org:80/@dora?q=1,2. youtu.be/abc /r/ai/comments/k9/x"),
      "[a](https://x.org), HTTP://x.org. youtu.be /r/ai");
  EXPECT_EQ(pseudonymize({"zorro"}, "看https://x.cn/n/李四 和https://zorro.x.org/1很好"),
            "看https://x.cn 和https://{0}.x.org很好");
  expect_unchanged({"zorro"}, "node.js/react, and/or 1.5/2, e.g./i.e. see https://x.org?");
}

TEST(Pseudonymizer, MasksContactDetails) {
  for (const std::string number :
       {"07700 900123", "+44 (0)20 7946 0958", "(212) 555-0147", "212.555.0147", "13800138000", "138-0013-8000",
        "+86 13800138000", "010-12345678", "11010519491231002X"})
    EXPECT_EQ(pseudonymize({"zorro"}, "it is " + number + "."), "it is (number).");
  EXPECT_EQ(pseudonymize({"zorro"}, "call me on 555-0147，加qq12345678"), "call me on (number)，加qq(number)");
  EXPECT_EQ(pseudonymize({"bob"}, "write to bob.k+x@mail.example.org."), "write to (e-mail).");
  EXPECT_EQ(pseudonymize({"zorro"}, "at 12 Tanner's Lane，人民路12号"), "at (address)，人民路(address)");
  expect_unchanged(
      {"zorro"},
      "call on 2025-03-10 10:00; 01.02.2024 10; 0.123456789012; 1,000,000,000; 1 000 000 000; 1990-2020; 3月12号");
}

TEST(Pseudonymizer, MarksNameFragments) {
  const PseudonymizerFixture fixture(make_rows({"sourdough_sentinel", "flour_fan"}, {"sourdough_sentinel buys flour"}));
  EXPECT_TRUE(fixture.pseudonymizer.is_name_fragment(fixture.corpus.vocabulary.find("sentinel")));
  EXPECT_FALSE(fixture.pseudonymizer.is_name_fragment(fixture.corpus.vocabulary.find("flour")));
}

/// An author, a short form of the name, and a sentence that uses that form as an ordinary word.
struct GeneratedAuthor {
  std::string name, short_name, ordinary_sentence;
};

/// Generates replies that name the answered author in one of `templates`, and that use any author's name as a word.
void check_generated_discussion(const std::vector<GeneratedAuthor>& authors,
                                const std::vector<std::string>& templates) {
  Random random(5);
  std::vector<CommentRow> rows;
  std::vector<std::string> expected_texts(authors.size());
  std::vector<Index> comment_authors;
  for (const GeneratedAuthor& author : authors)
    comment_authors.push_back(rows.size()), rows.push_back({no_index, author.name, 0});
  while (rows.size() < 400) {
    const Index parent = random.uniform_int(rows.size()), answered = comment_authors[parent];
    const Index author = (answered + 1 + random.uniform_int(authors.size() - 1)) % authors.size();
    const std::string text = templates[random.uniform_int(templates.size())] + ' ' +
                             authors[random.uniform_int(authors.size())].ordinary_sentence;
    const auto fill_template = [&](const std::string& name) {
      return std::string(text).replace(text.find('*'), 1, name);
    };
    rows.push_back({parent, authors[author].name, 0,
                    fill_template(random.bernoulli(0.7) ? authors[answered].short_name : authors[answered].name)});
    expected_texts.push_back(fill_template("{" + std::to_string(answered) + "}"));
    comment_authors.push_back(author);
  }
  const PseudonymizerFixture fixture(rows);
  for (Index comment = 0; comment < rows.size(); ++comment)
    ASSERT_EQ(fixture.get_text_with_placeholders(comment), expected_texts[comment]) << rows[comment].text;
}

TEST(Pseudonymizer, LeavesNoNameAndChangesNoWordInAGeneratedClass) {
  check_generated_discussion({{"Will Turner", "Will", "Will the buses run? They will."},
                              {"May Chen", "May", "It may open in May."},
                              {"Grace Young", "Young", "Young drivers get a grace period."},
                              {"Mark Brown", "Mark", "Mark my words, brown fields miss the mark."},
                              {"Hope O'Neill", "O’Neill", "I hope so."},
                              {"Zoë Müller", "Zoe", "Trams are cheap."},
                              {"bill.price", "Bill", "The bill raises the price."},
                              {"Dr. Rose Hill (TA)", "Rose", "Sales rose on the hill."}},
                             {"*, I disagree.", "Thanks *!", "I agree with * on this.", "* makes a good point.",
                              "As * said, no.", "*'s data is old.", "Good one, *."});
}

TEST(Pseudonymizer, LeavesNoNameAndChangesNoWordInGeneratedForums) {
  check_generated_discussion(
      {{"ice", "ice", "The ice is thin. Ice melts."},
       {"not_the_mayor", "NotTheMayor", "It is not the mayor who decides."},
       {"DataNerd_99", "datanerd", "Data is what a nerd wants."},
       {"quiet-river", "quiet_river", "A quiet river runs there."},
       {"Throwaway4821", "throwaway4821", "It was a throwaway remark."}},
      {"thanks *!", "@* no.", "u/* knows.", "* is right.", "i agree with *.", "*, you missed one."});
  check_generated_discussion(
      {{"明天", "明天", "明天再说吧，昨天、今天、明天都在堵车。"},
       {"王小明", "小明", "国王的车大小明显不同。"},
       {"高兴", "高兴", "大家都很高兴。"},
       {"河边的灰鹭", "灰鹭", "河边的路很窄。"},
       {"不知道", "不知道", "我不知道为什么。"},
       {"欧阳禾禾", "禾禾", "太阳很大。"}},
      {"*说得对。", "谢谢*！", "*，你错了。", "我同意*的看法。", "回复 @* :不对。", "*同学讲过了。"});
}

TEST(Pseudonymizer, SegmentsConcatenateToTheTextAndContainNoName) {
  Random random(3);
  const std::vector<std::string> names{"zorro", "zorro_2", "Quill Vane", "张三丰"};
  const std::vector<std::string> fragments{"@",   "回复", "//@",      "：",   "’",  "\n",    "\\",
                                           "好",  "😀",   "ok",       "\xff", "u/", ".",     "%E7",
                                           "%20", "#",    "https://", "é",    "+0", "a.cn/", "\u0301"};
  std::vector<std::string> texts(1000);
  for (std::string& text : texts)
    for (int word = 0; word < 8; ++word)
      text += random.bernoulli(0.3) ? " " + names[random.uniform_int(names.size())] + " "
                                    : fragments[random.uniform_int(fragments.size())];
  const PseudonymizerFixture fixture(make_rows(names, texts));
  for (Index comment = 0; comment < fixture.discussion->size(); ++comment) {
    const std::string_view text = fixture.discussion->text[comment];
    std::vector<Index> split_offsets;
    for (Index offset = 0; offset < text.size(); offset += 1 + random.uniform_int(12)) split_offsets.push_back(offset);
    std::string joined;
    for (const std::string& segment : fixture.pseudonymizer.pseudonymize_comment(comment, split_offsets))
      joined += segment;
    EXPECT_EQ(joined, fixture.pseudonymizer.pseudonymize_comment(comment).front());
    for (const char* name : {"zorro", "Quill", "Vane", "三丰"})
      ASSERT_FALSE(joined.contains(name)) << text << "\n" << joined;
  }
}

}  // namespace
}  // namespace bellwether
