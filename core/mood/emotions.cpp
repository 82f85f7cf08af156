#include "mood/emotions.hpp"

#include <magic_enum/magic_enum.hpp>

#include "text/word_list.hpp"

namespace bellwether {
namespace {

// A phrase's value in the matcher is an `Emotion`, or `negator_value`.
constexpr Index surprise_value = std::to_underlying(Emotion::surprise),
                neutral_value = std::to_underlying(Emotion::neutral);
constexpr Index negator_value = neutral_value + 1;
constexpr Index max_negation_distance = 2;  // In tokens between negator and word, as in "not all that happy".

Index classify_emotion(const Vocabulary& vocabulary, const PhraseMatcher& matcher, std::span<const Token> tokens) {
  std::array<Index, magic_enum::enum_count<Emotion>()> counts{};
  Index best_emotion = neutral_value, negator_end = no_index;
  const auto count_match = [&](Index emotion) {
    if (++counts[emotion] >= counts[best_emotion]) best_emotion = emotion;
  };
  const auto ends_clause = [&](Token token) { return vocabulary.kind(token.term) == TermKind::punctuation; };
  matcher.for_each_match(tokens, [&](PhraseMatch match) {
    if (!tokens[match.first_token].is_own() || match.value == neutral_value) return;
    const bool is_negated = negator_end != no_index && match.first_token - negator_end <= max_negation_distance &&
                            std::none_of(&tokens[negator_end], &tokens[match.first_token], ends_clause);
    if (match.value == negator_value)
      negator_end = match.first_token + match.token_count;
    else if (!is_negated || ends_clause(tokens[match.first_token]))
      count_match(match.value);
  });
  return best_emotion;
}

}  // namespace

Task<MoodLabels> classify_emotions(const LanguageData& language_data, const Corpus& corpus) {
  PhraseMatcher matcher(corpus);
  for (const WordListLine& line : parse_word_list(language_data.get_word_list("rules/")))
    if (line.get_name() == "negator" ||
        line.value == "0")  // Value 0 marks idioms that contain a negator but do not negate.
      for (const std::string_view entry : line.entries)
        matcher.add_entry(entry, line.value == "0" ? neutral_value : negator_value);
  for (const auto& [emotion, name] : magic_enum::enum_entries<Emotion>()) {
    if (emotion == Emotion::neutral) continue;
    for (const std::string language : {"en/", "zh/"})
      matcher.add_word_list(language_data.get_word_list("emotion/" + language + std::string(name)),
                            std::to_underlying(emotion));
  }
  for (const char* const punctuation : {"?!", "!?"}) matcher.add_entry(punctuation, surprise_value);

  MoodLabels moods;
  for (const std::string_view name : magic_enum::enum_names<Emotion>()) moods.names.emplace_back(name);
  for (Index comment = 0; comment < corpus.tokens.size(); ++comment) {
    moods.by_comment.push_back(classify_emotion(corpus.vocabulary, matcher, corpus.tokens[comment]));
    if (comment % 4096 == 0) co_await Progress{"emotions", 1.0 * comment / corpus.tokens.size()};
  }
  co_return moods;
}

}  // namespace bellwether
