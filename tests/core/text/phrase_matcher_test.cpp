#include "text/phrase_matcher.hpp"

#include <gmock/gmock.h>

#include "text/corpus_fixture.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

std::vector<std::string> find_matches(const std::string& text, const std::vector<std::string>& entries) {
  const Corpus corpus = make_corpus({text});
  PhraseMatcher matcher(corpus);
  for (Index i = 0; i < entries.size(); ++i) matcher.add_entry(entries[i], i);
  std::vector<std::string> matches;
  matcher.for_each_match(corpus.tokens[0], [&](PhraseMatch match) { matches.push_back(entries[match.value]); });
  return matches;
}

TEST(PhraseMatcher, MatchesSpellingVariants) {
  EXPECT_THAT(
      find_matches("WELL-done, I dont mind. No, 我們同意這個", {"well done", "don't mind", "No\\,", "我们同意"}),
      ElementsAre("well done", "don't mind", "No\\,", "我们同意"));
  EXPECT_THAT(find_matches("well, they were", {"we'll", "we're"}), ElementsAre());
}

TEST(PhraseMatcher, StopsAtSentenceAndSourceBoundaries) {
  EXPECT_THAT(find_matches("well\ndone //@a:done", {"well done", "done @a"}), ElementsAre());
}

TEST(PhraseMatcher, FindsLeftmostLongestMatches) {
  Random random(3);
  const auto generate_letters = [&](Index count) {
    std::string text;
    while (count-- > 0) text += {static_cast<char>('a' + random.uniform_int(3)), ' '};
    return text;
  };
  for (int iteration = 0; iteration < 60; ++iteration) {
    const std::string text = generate_letters(random.uniform_int(200));
    std::vector<std::string> entries, expected;
    for (int i = 0; i < 6; ++i) entries.push_back(generate_letters(1 + random.uniform_int(4)));
    for (std::size_t offset = 0; offset < text.size();) {
      std::string best;
      for (const std::string& entry : entries)
        if (text.substr(offset).starts_with(entry) && entry.size() > best.size()) best = entry;
      if (!best.empty()) expected.push_back(best);
      offset += std::max<std::size_t>(best.size(), 2);
    }
    ASSERT_EQ(find_matches(text, entries), expected);
  }
}

}  // namespace
}  // namespace bellwether
