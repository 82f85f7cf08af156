#include "text/corpus.hpp"

#include <algorithm>

#include "support/ascii.hpp"
#include "text/language_detector.hpp"
#include "text/normalize.hpp"
#include "text/phrase_matcher.hpp"
#include "text/tokenizer.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

constexpr std::size_t bytes_per_step = 1 << 18;
constexpr Index texts_per_step = 1 << 14;

void mark_function_words(const LanguageData& language_data, Vocabulary& vocabulary) {
  for (const WordListLine& line : parse_word_list(language_data.get_word_list("function/")))
    for (const std::string_view entry : line.entries)
      if (const Index term = vocabulary.find(entry); term != no_index) vocabulary.mark_function_word(term);
}

bool is_bare_repost(const Vocabulary& vocabulary, const PhraseMatcher& repost_phrases, std::span<const Token> tokens) {
  bool has_repost_phrase = false;
  for (Index index = 0; index < tokens.size(); ++index) {
    if (tokens[index].source() == TokenSource::forwarded) return true;
    const TermKind kind = vocabulary.kind(tokens[index].term);
    if (!tokens[index].is_own() || kind == TermKind::punctuation || kind == TermKind::mention || kind == TermKind::url)
      continue;
    const PhraseMatch match = repost_phrases.find_longest_match(tokens, index);
    if (!match) return false;
    has_repost_phrase = true;
    index += match.token_count - 1;
  }
  return has_repost_phrase;
}

[[gnu::noinline]] void classify_text(Corpus& corpus, const LanguageDetector& detector,
                                     const PhraseMatcher& repost_phrases, Index text) {
  corpus.language.push_back(detector.detect_language(corpus.tokens[text]));
  corpus.is_bare_repost.push_back(is_bare_repost(corpus.vocabulary, repost_phrases, corpus.tokens[text]));
}

}  // namespace

Task<Corpus> tokenize_texts(const LanguageData& language_data, std::span<const std::string_view> texts,
                            std::span<const std::string> custom_words) {
  Corpus corpus;
  corpus.segmenter = std::make_shared<const Segmenter>(language_data, custom_words);
  std::size_t total_bytes = 0;
  for (const std::string_view text : texts) total_bytes += text.size();
  // English and Chinese both average slightly over four bytes per token.
  corpus.tokens.items.reserve(total_bytes / 4);
  corpus.tokens.offsets.reserve(texts.size() + 1);

  Tokenizer tokenizer(*corpus.segmenter, corpus.vocabulary);
  std::size_t processed_bytes = 0;
  std::size_t next_yield_bytes = bytes_per_step;
  for (const std::string_view text : texts) {
    const std::span<const Token> tokens = tokenizer.tokenize(text);
    corpus.tokens.items.insert(corpus.tokens.items.end(), tokens.begin(), tokens.end());
    corpus.tokens.end_row();
    processed_bytes += text.size();
    if (processed_bytes < next_yield_bytes) continue;
    next_yield_bytes = processed_bytes + bytes_per_step;
    co_await Progress{"tokens", static_cast<double>(processed_bytes) / static_cast<double>(total_bytes)};
  }

  mark_function_words(language_data, corpus.vocabulary);
  const LanguageDetector detector(language_data, corpus.vocabulary);
  PhraseMatcher repost_phrases(corpus);
  repost_phrases.add_word_list(language_data.get_word_list("reposts"), 0);
  for (Index text = 0; text < texts.size(); ++text) {
    classify_text(corpus, detector, repost_phrases, text);
    if ((text + 1) % texts_per_step == 0) co_await Progress{"tokens", 1};
  }
  co_return corpus;
}

std::vector<ByteRange> locate_tokens(const Corpus& corpus, std::string_view text) {
  Vocabulary scratch_vocabulary;
  std::vector<ByteRange> ranges;
  Tokenizer(*corpus.segmenter, scratch_vocabulary).tokenize(text, &ranges);
  return ranges;
}

std::string normalize_term(const LanguageData& language_data, std::string_view text) {
  std::string normalized(text.size(), ' ');
  normalized.resize(normalize_text(language_data, text, normalized.data()) - normalized.data());
  std::ranges::transform(normalized, normalized.begin(), to_lower);
  return normalized;
}

}  // namespace bellwether
