#include <gmock/gmock.h>

#include "text/corpus_fixture.hpp"

namespace bellwether {
namespace {

TEST(LanguageDetector, DistinguishesEnglishChineseAndOtherLanguages) {
  const std::pair<const char*, Language> cases[] = {
      {"Late buses again", Language::english},
      {"I ate 饺子 at the café in Los Angeles", Language::english},
      {"这个feature的API太难用", Language::chinese},
      {"//@ann:我不同意", Language::chinese},
      {"I disagree with it //@甲:这个办法我们已经试过很多次了", Language::english},
      {"Das ist nicht die beste Idee", Language::other},
      {"No me gusta nada la idea del alcalde", Language::other},
      {"Это плохая идея", Language::other},
      {"この図書館は便利です", Language::other},
      {"좋은 생각입니다", Language::other},
      {"123 😀 http://a.org", Language::undetermined}};
  for (const auto& [text, language] : cases) EXPECT_EQ(make_corpus({text}).language[0], language) << text;
}

}  // namespace
}  // namespace bellwether
