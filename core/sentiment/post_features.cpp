#include "sentiment/post_features.hpp"

#include <cmath>

#include "support/utf8.hpp"

namespace bellwether {
namespace {

float count_code_points(std::string_view text) {
  return static_cast<float>(std::ranges::count_if(text, [](char byte) { return !is_utf8_continuation(byte); }));
}

/// Maps `score` to (-1, 1).
float apply_softsign(float score) { return score / (std::abs(score) + 3); }

}  // namespace

std::array<float, post_feature_count> extract_post_features(ScoredCorpus texts, Index comment,
                                                            std::span<const Index> slang_index_by_term) {
  const Vocabulary& vocabulary = texts.corpus.vocabulary;
  float word_count = 0, letter_count = 0, sentence_count = 0, question_mark_count = 0, exclamation_mark_count = 0,
        mention_count = 0, slang_count = 0;
  for (const Token token : texts.corpus.tokens[comment]) {
    if (!token.is_own()) continue;
    const std::string_view text = vocabulary.text(token.term);
    const TermKind kind = vocabulary.kind(token.term);
    sentence_count += token.starts_sentence;
    if (kind == TermKind::punctuation) {
      question_mark_count += std::ranges::count(text, '?');
      exclamation_mark_count += std::ranges::count(text, '!');
      continue;
    }
    ++word_count;
    letter_count += kind == TermKind::word || kind == TermKind::han ? count_code_points(text) : 1;
    mention_count += kind == TermKind::mention;
    slang_count += slang_index_by_term[token.term] != no_index;
  }
  float positive = 0, negative = 0, max_cue = 0, min_cue = 0;
  for (const Cue& cue : explain_sentiment(texts.corpus, texts.lexicon, comment)) {
    positive += cue.value > 0, negative += cue.value < 0;
    max_cue = std::max(max_cue, cue.value), min_cue = std::min(min_cue, cue.value);
  }
  const float inverse_count = 1 / std::max({word_count, positive + negative, 1.0F});
  return {std::log1p(word_count),
          letter_count / std::max(word_count, 1.0F),
          std::log1p(sentence_count),
          std::log1p(question_mark_count),
          std::log1p(exclamation_mark_count),
          positive * inverse_count,
          negative * inverse_count,
          std::log1p(positive) - std::log1p(negative),
          mention_count * inverse_count,
          slang_count * inverse_count,
          max_cue,
          -min_cue,
          std::log1p(max_cue) - std::log1p(-min_cue)};
}

std::array<float, lexicon_feature_count> extract_lexicon_features(ScoredCorpus texts, Index comment) {
  float positive = 0, negative = 0;
  for (const Token token : texts.corpus.tokens[comment]) {
    const float weight = token.is_own() ? texts.lexicon.get_weight(token.term) : 0;
    positive += std::max(weight, 0.0F), negative += std::max(-weight, 0.0F);
  }
  const Sentiment sentiment = texts.lexicon_scores.labels[comment];
  const float score = apply_softsign(texts.lexicon_scores.scores[comment]);
  return {sentiment == Sentiment::positive ? 1.0F : 0.0F,
          sentiment == Sentiment::negative ? 1.0F : 0.0F,
          score,
          std::abs(score),
          apply_softsign(positive),
          apply_softsign(negative)};
}

}  // namespace bellwether
