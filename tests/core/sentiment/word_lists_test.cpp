#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "packed_words.hpp"
#include "text/corpus.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

std::vector<WordListLine> read_chinese_lines() {
  return parse_word_list(get_language_data().get_word_list("tone/zh/"));
}

TEST(ChineseWordList, HasSixThousandPolarEntriesWithWeightsInRange) {
  std::size_t polar_count = 0;
  for (const WordListLine& line : read_chinese_lines()) {
    EXPECT_LE(std::abs(line.get_number(99)), 4) << line.value;
    if (line.get_number() != 0) polar_count += line.entries.size();
  }
  EXPECT_GE(polar_count, 6000U);
}

TEST(ChineseWordList, HasNoDuplicateEntries) {
  std::set<std::string> seen;
  for (const WordListLine& line : read_chinese_lines())
    for (const std::string_view entry : line.entries)
      EXPECT_TRUE(seen.insert(normalize_term(get_language_data(), entry)).second) << entry;
}

TEST(EnglishWordLists, HaveNoDuplicateEntriesAndWeightsInRange) {
  std::set<std::string_view> seen;
  for (const char* list : {"tone/en", "tone/faces", "rules/"})
    for (const WordListLine& line : parse_word_list(get_language_data().get_word_list(list))) {
      EXPECT_LE(std::abs(line.get_number()), 4) << line.value;
      for (const std::string_view entry : line.entries) EXPECT_TRUE(seen.insert(entry).second) << entry;
    }
}

}  // namespace
}  // namespace bellwether
