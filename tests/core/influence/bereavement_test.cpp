#include "influence/bereavement.hpp"

#include <gmock/gmock.h>

#include "packed_words.hpp"

namespace bellwether {
namespace {

TEST(BereavementDetector, DistinguishesADeathFromAnIdiom) {
  const std::vector<std::string_view> texts{"My father passed away", "爷爷昨天去世了", "I passed the exam", "笑死我了"};
  const Corpus corpus = tokenize_texts(get_language_data(), texts).finish();
  const BereavementDetector detector(get_language_data(), corpus);
  EXPECT_THAT((std::vector{detector.mentions_death(0), detector.mentions_death(1), detector.mentions_death(2),
                           detector.mentions_death(3)}),
              testing::ElementsAre(true, true, false, false));
}

}  // namespace
}  // namespace bellwether
