#include "text/language_detector.hpp"

#include <algorithm>

#include "support/ascii.hpp"
#include "support/utf8.hpp"
#include "text/normalize.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

/// The evidence that one term gives about the language of its text.
enum LanguageEvidence : std::uint8_t {
  no_evidence,
  latin,
  english,
  foreign_latin,
  foreign_script,
  kana,
  han,
  evidence_count
};

/// Only this many tokens of a text are examined. Must be below 256, because each count takes one byte.
constexpr std::size_t max_sampled_token_count = 48;

LanguageEvidence classify_script(const LanguageData& language_data, std::string_view text) {
  const auto non_ascii = std::ranges::find_if_not(text, is_ascii);
  if (non_ascii == text.end()) return text.size() > 1 ? latin : no_evidence;
  const auto [character, size] = decode_utf8(&*non_ascii);
  if (size == text.size())
    return character >= U'ぁ' && character <= U'ゖ' ? kana
                                                    : no_evidence;  // Lone letters occur in formulas and emoticons.
  if (character >= U'ぁ' && character <= U'ヿ') return kana;
  return get_character_class(language_data, character) == CharacterInfo::latin ? foreign_latin : foreign_script;
}

}  // namespace

LanguageDetector::LanguageDetector(const LanguageData& language_data, const Vocabulary& vocabulary)
    : term_evidence_(vocabulary.size()) {
  for (Index term = 0; term < vocabulary.size(); ++term) {
    if (vocabulary.kind(term) == TermKind::han) term_evidence_[term] = han;
    if (vocabulary.kind(term) == TermKind::word)
      term_evidence_[term] = classify_script(language_data, vocabulary.text(term));
  }
  for (const auto& [list_prefix, evidence] : {std::pair{"function/en", english}, {"foreign", foreign_latin}})
    for (const WordListLine& line : parse_word_list(language_data.get_word_list(list_prefix)))
      for (const std::string_view entry : line.entries)
        if (const Index term = vocabulary.find(entry); term != no_index && term_evidence_[term])
          term_evidence_[term] = evidence;
}

Language LanguageDetector::detect_language(std::span<const Token> tokens) const {
  const auto first_own =
      std::ranges::find_if(tokens, [&](Token token) { return token.is_own() && term_evidence_[token.term]; });
  const bool has_own = first_own != tokens.end();
  if (has_own) tokens = {first_own, tokens.end()};
  // Packs one 8-bit counter per `LanguageEvidence` value.
  std::uint64_t counts = 0;
  for (const Token token : tokens.first(std::min(tokens.size(), max_sampled_token_count)))
    counts += std::uint64_t{token.is_own() || !has_own} << 8 * term_evidence_[token.term];
  const auto count = [counts](LanguageEvidence evidence) { return static_cast<int>(counts >> 8 * evidence & 0xFF); };

  const int alphabetic_count = count(latin) + count(english) + count(foreign_latin);
  // Japanese mixes kana with Han characters, and Chinese borrows names and jargon from English.
  if (3 * count(kana) > count(han) + alphabetic_count) return Language::other;
  if (count(foreign_script) > count(han) + alphabetic_count / 2) return Language::other;
  if (count(han) > 0 && 2 * count(han) >= count(english) + alphabetic_count / 2) return Language::chinese;
  if (alphabetic_count == 0) return Language::undetermined;
  const bool is_foreign = count(foreign_latin) > count(english) && 5 * count(foreign_latin) >= alphabetic_count;
  return is_foreign && (count(foreign_latin) > 1 || count(english) == 0) ? Language::other : Language::english;
}

}  // namespace bellwether
