#include <gtest/gtest.h>

#include <set>

#include "packed_words.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

TEST(AgreementCues, NoEntryDefinesAPropertyTwice) {
  const std::set<std::string_view> properties = {"filler", "negator", "opening", "alone", "answer"};
  std::set<std::pair<std::string_view, std::string_view>> seen;
  for (const WordListLine& line : parse_word_list(get_language_data().get_word_list("agreement/")))
    for (const std::string_view entry : line.entries)
      EXPECT_TRUE(seen.emplace(properties.contains(line.get_name()) ? line.get_name() : "kind", entry).second) << entry;
  EXPECT_GT(seen.size(), 1000U);
}

TEST(AgreementCues, WeightsHaveTheSignOfTheirKind) {
  for (const WordListLine& line : parse_word_list(get_language_data().get_word_list("agreement/"))) {
    if (line.get_name() == "assent") {
      EXPECT_GT(line.get_number(), 0);
    }
    if (line.get_name() == "rebuttal" || line.get_name() == "attack") {
      EXPECT_LT(line.get_number(), 0);
    }
  }
}

}  // namespace
}  // namespace bellwether
