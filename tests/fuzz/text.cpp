// Any input tokenizes, its token ranges are ordered and in bounds, and its sentiment cues lie within the tokens.
#include <cmath>
#include <cstdlib>

#include "packed_words.hpp"
#include "sentiment/sentiment_scores.hpp"

using namespace bellwether;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto require_true = [](bool condition) { condition ? void() : std::abort(); };
  const std::string_view texts[] = {{reinterpret_cast<const char*>(data), size}};
  // The first 9 bytes are also used as a custom word.
  const std::string spellings[] = {std::string(texts[0].substr(0, 9))};
  const Corpus corpus = tokenize_texts(get_language_data(), texts, spellings).finish();
  const std::vector<ByteRange> ranges = locate_tokens(corpus, texts[0]);
  require_true(ranges.size() == corpus.tokens[0].size());
  Index previous_end = 0;
  for (const auto [begin, end] : ranges) {
    require_true(previous_end <= begin && begin < end && end <= size);
    previous_end = end;
  }

  // Constructing the lexicon dominates the run time, so only one input size in eight continues.
  if (size % 8 != 0) return 0;
  const CustomWord custom_words[] = {{spellings[0], -2}};
  const Lexicon lexicon(get_language_data(), corpus, custom_words);
  for (const Cue& cue : explain_sentiment(corpus, lexicon, 0))
    require_true(std::isfinite(cue.value) && cue.token_count > 0 && cue.first_token + cue.token_count <= ranges.size());
  return 0;
}
