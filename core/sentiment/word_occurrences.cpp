#include "sentiment/word_occurrences.hpp"

#include <algorithm>
#include <cmath>

#include "sentiment/sentiment_scorer.hpp"
#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr Index occurrence_comments_per_step = 2048;
constexpr Index min_context_token_count = 5;

/// Counts the comments that contain a word, and retains the shortest as the example.
struct OccurrenceCounter {
  WordOccurrences occurrences;
  Index last_comment = no_index;
  Index example_length = no_index;

  void add_match(Index comment, std::size_t comment_length, PhraseMatch match, float weight) {
    // A comment with too little context around the word is the least preferred example.
    const Index effective_length = comment_length < match.token_count + min_context_token_count
                                       ? no_index - 1
                                       : static_cast<Index>(comment_length);
    if (effective_length < example_length)
      occurrences = {occurrences.comment_count, comment, match.first_token, match.token_count, weight};
    example_length = std::min(example_length, effective_length);
    occurrences.comment_count += std::exchange(last_comment, comment) != comment;
  }
};

Progress get_counting_progress(Index comment, const Corpus& corpus) {
  return {"sentiment", static_cast<double>(comment) / corpus.tokens.size()};
}

}  // namespace

Task<std::vector<WordOccurrences>> count_lexicon_occurrences(const Corpus& corpus, const Lexicon& lexicon) {
  HashMap<std::uint64_t, OccurrenceCounter> counters;
  SentimentScorer scorer(corpus, lexicon);
  for (Index comment = 0; comment < corpus.tokens.size(); ++comment) {
    const std::span<const Token> tokens = corpus.tokens[comment];
    scorer.score_comment(comment);
    for (const Cue& cue : scorer.paper_cues()) {
      std::uint64_t key = 0;
      for (const Token token : tokens.subspan(cue.first_token, cue.token_count))
        key = key * 0x9E3779B97F4A7C15ULL + token.term + 1;
      const PhraseMatch match = lexicon.matcher().find_longest_match(tokens, cue.first_token);
      counters[key].add_match(comment, tokens.size(), match, lexicon.get_entry(match).value);
    }
    if ((comment + 1) % occurrence_comments_per_step == 0) co_await get_counting_progress(comment, corpus);
  }
  std::vector<WordOccurrences> results;
  for (const auto& [key, counter] : counters) results.push_back(counter.occurrences);
  std::ranges::stable_sort(results, std::greater{}, [](const WordOccurrences& occurrences) {
    return static_cast<float>(occurrences.comment_count) * std::abs(occurrences.weight);
  });
  co_return results;
}

Task<std::vector<WordOccurrences>> count_custom_word_occurrences(const Corpus& corpus,
                                                                 std::span<const CustomWord> custom_words) {
  PhraseMatcher matcher(corpus);
  for (Index word = 0; word < custom_words.size(); ++word) matcher.add_entry(custom_words[word].text, word);
  std::vector<OccurrenceCounter> counters(custom_words.size());
  for (Index comment = 0; comment < corpus.tokens.size() && !custom_words.empty(); ++comment) {
    const std::span<const Token> tokens = corpus.tokens[comment];
    matcher.for_each_match(tokens, [&](PhraseMatch match) {
      if (tokens[match.first_token].is_own())
        counters[match.value].add_match(comment, tokens.size(), match, custom_words[match.value].weight);
    });
    if ((comment + 1) % occurrence_comments_per_step == 0) co_await get_counting_progress(comment, corpus);
  }
  std::vector<WordOccurrences> results;
  for (const OccurrenceCounter& counter : counters) results.push_back(counter.occurrences);
  co_return results;
}

}  // namespace bellwether
