#include <gmock/gmock.h>

#include "text/corpus_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

std::string tokenize_to_string(const std::string& text) {
  const Corpus corpus = make_corpus({text});
  return join_terms(corpus, corpus.tokens[0]);
}

template <class Predicate>
std::string filter_terms(const std::string& text, Predicate predicate) {
  const Corpus corpus = make_corpus({text});
  std::vector<Token> selected;
  for (const Token token : corpus.tokens[0])
    if (predicate(corpus.vocabulary, token)) selected.push_back(token);
  return join_terms(corpus, selected);
}

std::string filter_by_source(TokenSource source, const std::string& text) {
  return filter_terms(text, [=](const Vocabulary&, Token token) { return token.source() == source; });
}

std::string filter_by_kind(TermKind kind, const std::string& text) {
  return filter_terms(text,
                      [=](const Vocabulary& vocabulary, Token token) { return vocabulary.kind(token.term) == kind; });
}

TEST(Tokenizer, LowerCasesEnglishAndKeepsContractions) {
  EXPECT_EQ(tokenize_to_string("I DON’T like well-made Cafés, 'really'."),
            "i don't like well made cafés , ' really ' .");
  EXPECT_EQ(tokenize_to_string("Twelveletter thirteenletter Internationalisation"),
            "twelveletter thirteenletter internationalisation");
  EXPECT_EQ(tokenize_to_string("3.5 of 1,000 at 22:30, the 3rd… fish &amp; chips"),
            "3.5 of 1,000 at 22:30 , the 3rd ... fish & chips");
  EXPECT_EQ(tokenize_to_string(""), "");
}

TEST(Tokenizer, SimplifiesChineseMixedWithEnglish) {
  EXPECT_EQ(tokenize_to_string("這個問題需要研究。"), "这个 问题 需要 研究 .");
  EXPECT_EQ(tokenize_to_string("我的ｉＰｈｏｎｅ和iPad都坏了！"), tokenize_to_string("我的 iphone 和 ipad 都坏了!"));
  EXPECT_EQ(tokenize_to_string("研究问题 需要 时间"), "研究 问题 , 需要 时间");
  EXPECT_EQ(normalize_term(get_language_data(), "張Ｓan"), "张san");
}

TEST(Tokenizer, EmitsUrlsMentionsAndHashtagsAsSingleTokens) {
  EXPECT_EQ(filter_by_kind(TermKind::url, "See [this](https://A.org/x?y=1), www.b.com. 看http://t.cn/Ab，好"),
            "https://a.org/x?y=1 www.b.com http://t.cn/ab");
  EXPECT_EQ(filter_by_kind(TermKind::mention, "@Ann_B, /u/Cy-1 and a@b.com 同意@小明。你呢 @j.doe."),
            "@ann_b @cy-1 @小明 @j.doe");
  EXPECT_EQ(filter_by_kind(TermKind::hashtag, "#Fail and #two, C# is #1"), "#fail #two");
  EXPECT_EQ(filter_by_kind(TermKind::hashtag, "看#今日 话题#吧"), "#今日 话题#");
}

TEST(Tokenizer, CanonicalizesEmoticonsAndEmoji) {
  EXPECT_EQ(
      filter_by_kind(TermKind::emoji, "a :-))) b =( c ;) <3 T_T ^^ 👍🏽 ❤️ 👨‍👩‍👧 [捂臉][Doge]"),
      ":) :( ;) <3 t_t ^_^ 👍 ❤ 👨 [捂脸] [doge]");
  EXPECT_EQ(filter_by_kind(TermKind::emoji, "Note:Do x<30 or p<3.5, see [1] at C:/dir 如下：（一）"), "");
}

TEST(Tokenizer, MarksSentenceStartsAndAllCaps) {
  EXPECT_EQ(filter_terms("One file.txt here?! Two...\nthree\nfour 五。六",
                         [](auto&, Token token) { return token.starts_sentence; }),
            "one two three four 六");
  EXPECT_EQ(filter_terms("I am SO Very CAN'T OK", [](auto&, Token token) { return token.is_all_caps; }), "so can't ok");
}

TEST(Tokenizer, ExcludesFunctionWordsFromContentTerms) {
  const auto is_content = [](const Vocabulary& vocabulary, Token token) { return vocabulary.is_content(token.term); };
  EXPECT_EQ(filter_terms("The library is 5 km off, @ann 😀 我们的图书馆", is_content), "library km 图书馆");
}

TEST(TokenSource, MarksQuotations) {
  EXPECT_EQ(filter_by_source(TokenSource::own, "> it is. fine\n\nno\n&gt;more\nyes"), "no yes");
  EXPECT_EQ(filter_by_source(TokenSource::own, "> it is fine. Not so"), "not so");
  EXPECT_EQ(filter_by_source(TokenSource::own, "[quote=ann]one\ntwo[/quote] three <blockquote>four</blockquote>"),
            "three");
  EXPECT_EQ(filter_by_source(TokenSource::quoted, "He said “this is the best plan” again"),
            "\" this is the best plan \"");
  for (const char* text : {"a \"so called\" plan", "\"all of it is in quotes\"", "\"never closed at any point",
                           ">50% do", "a 5\" by one or two 7\" card", ">_< oh"})
    EXPECT_EQ(filter_by_source(TokenSource::quoted, text), "") << text;
}

TEST(TokenSource, MarksReplyPrefixesAndForwardedChains) {
  for (const char* text :
       {"回复@小明:同意", "回复 @小明 ：同意", "回覆 小明 : 同意", "Reply@小明: 同意", "回复@小明 同意"}) {
    EXPECT_EQ(filter_by_source(TokenSource::prefix, text), "@小明") << text;
    EXPECT_EQ(filter_by_source(TokenSource::own, text), "同意") << text;
  }
  EXPECT_EQ(filter_by_source(TokenSource::prefix, "Replying to @Ann Lee: yes"), "@ann lee");
  EXPECT_EQ(filter_by_source(TokenSource::prefix, "回复速度:慢"), "");
  EXPECT_EQ(filter_by_source(TokenSource::forwarded, "同意//@甲:回复@乙:反对//@丙:支持"), "@甲 @乙 反对 @丙 支持");
  EXPECT_EQ(filter_by_source(TokenSource::forwarded, "http://t.cn/a//@甲:反对"), "@甲 反对");
  EXPECT_EQ(filter_by_source(TokenSource::forwarded, "RT @ann: news"), "@ann news");
}

TEST(Corpus, DetectsBareReposts) {
  const Corpus corpus =
      make_corpus({"轉發微博。", "@乙 //@甲:支持", "Repost", "转发微博没有用", "[怒]//@甲:支持", "", "?"});
  EXPECT_THAT(corpus.is_bare_repost, ElementsAre(true, true, true, false, false, false, false));
}

TEST(LocateTokens, ReturnsRangesInTheOriginalText) {
  const std::string text = "Ｏｋ don’t\xff 喜歡。👍🏽";
  std::vector<std::string> substrings;
  for (const auto [begin, end] : locate_tokens(make_corpus({text}), text))
    substrings.push_back(text.substr(begin, end - begin));
  EXPECT_THAT(substrings, ElementsAre("Ｏｋ", "don’t", "喜歡", "。", "👍🏽"));
}

/// `locate_tokens` uses the tokenizer's scalar paths, so this also checks the SIMD paths against them.
TEST(LocateTokens, MatchesTokenizationForEveryAsciiByte) {
  for (int byte = 0; byte < 128; ++byte) {
    const std::string text = "回复 " + std::string(1, static_cast<char>(byte)) + "@小明 :難 and some more plain words";
    const std::string_view texts[] = {text};
    const Corpus corpus = tokenize_texts(get_language_data(), texts).finish();
    EXPECT_EQ(locate_tokens(corpus, text).size(), corpus.tokens[0].size()) << byte;
  }
}

TEST(LocateTokens, MatchesTokenizationOnRandomBytes) {
  Random random(1);
  std::vector<std::string> texts;
  for (int i = 0; i < 1500; ++i) texts.push_back(generate_random_text(random));
  const Corpus corpus = make_corpus(texts);
  for (Index i = 0; i < texts.size(); ++i) {
    const std::vector<ByteRange> ranges = locate_tokens(corpus, texts[i]);
    ASSERT_EQ(ranges.size(), corpus.tokens[i].size()) << texts[i];
    for (Index index = 0, previous_end = 0; index < ranges.size(); previous_end = ranges[index++].end) {
      const auto [begin, end] = ranges[index];
      ASSERT_TRUE(previous_end <= begin && begin < end && end <= texts[i].size()) << texts[i];
      const Index term = corpus.tokens[i][index].term;
      if (corpus.vocabulary.kind(term) > TermKind::number) continue;
      ASSERT_EQ(normalize_term(get_language_data(), texts[i].substr(begin, end - begin)), corpus.vocabulary.text(term));
    }
  }
  for (Index term = 0; term < corpus.vocabulary.size(); ++term)
    ASSERT_EQ(corpus.vocabulary.find(corpus.vocabulary.text(term)), term);
  EXPECT_EQ(corpus.vocabulary.find("absent"), no_index);
  EXPECT_EQ(corpus.vocabulary.find(""), no_index);
}

TEST(Normalization, ComposesCombiningAccents) {
  const LanguageData& language_data = get_language_data();
  EXPECT_EQ(normalize_term(language_data, "CAFE\u0301 Vie\u0323\u0302t \u0418\u0306"), "caf\u00e9 vi\u1ec7t \u0439");
  EXPECT_EQ(normalize_term(language_data, "\u0301q\u0301"), "\u0301q\u0301");
  const auto ranges = locate_tokens(tokenize_texts(language_data, {}).finish(), "cafe\u0301 ok");
  ASSERT_EQ(ranges.size(), 2);
  EXPECT_EQ(std::pair(ranges[0].end, ranges[1].begin), std::pair(6U, 7U));
}

}  // namespace
}  // namespace bellwether
