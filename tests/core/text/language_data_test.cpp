#include "text/language_data.hpp"

#include <gmock/gmock.h>

#include "support/error.hpp"

namespace bellwether {
namespace {

TEST(LanguageData, RejectsCorruptData) {
  for (const char* packed : {"", "characters 99\ndictionary 0\n\n"}) EXPECT_THROW(LanguageData{packed}, InputError);
}

TEST(LanguageData, JoinsWordListsInPathOrder) {
  const LanguageData language_data(
      LanguageData::pack({}, {}, {}, {{"b/2", "two\n"}, {"c", "no\n"}, {"b/1", "one\n"}, {"a", "no\n"}}));
  EXPECT_EQ(language_data.get_word_list("b/"), "one\ntwo\n");
  EXPECT_EQ(language_data.get_word_list("d"), "");
}

}  // namespace
}  // namespace bellwether
