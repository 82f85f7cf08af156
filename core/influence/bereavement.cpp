#include "influence/bereavement.hpp"

namespace bellwether {

BereavementDetector::BereavementDetector(const LanguageData& language_data, const Corpus& corpus)
    : corpus_(corpus), matcher_(corpus) {
  matcher_.add_word_list(language_data.get_word_list("death/"), 0);
}

bool BereavementDetector::mentions_death(Index comment) const {
  bool has_match = false;
  matcher_.for_each_match(corpus_.tokens[comment],
                          [&](PhraseMatch match) { has_match |= corpus_.tokens[comment][match.first_token].is_own(); });
  return has_match;
}

}  // namespace bellwether
