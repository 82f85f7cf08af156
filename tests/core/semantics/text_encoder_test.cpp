#include "semantics/text_encoder.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "text/corpus_fixture.hpp"

namespace bellwether {
namespace {

/// The encoder of training/classifier.py, in floating point and without caching.
std::vector<float> encode_with_floats(const CommentModel& model, const Corpus& corpus, Index text) {
  std::vector<CommentModel::Embedding> inputs{model.get_boundary_embedding()};
  for (const Token token : corpus.tokens[text])
    if (token.is_own() && inputs.size() <= max_encoded_token_count)
      inputs.push_back(model.embed_term(corpus.vocabulary.text(token.term), corpus.vocabulary.kind(token.term)));
  const std::size_t token_count = inputs.size() - 1;
  inputs.push_back(model.get_boundary_embedding());
  std::vector<float> pooled(std::size_t{2} * channel_count);
  for (std::size_t token = 0; token < token_count; ++token) {
    const auto previous = model.convolve_embedding(inputs[token], 0);
    const auto current = model.convolve_embedding(inputs[token + 1], 1);
    const auto next = model.convolve_embedding(inputs[token + 2], 2);
    for (Index channel = 0; channel < channel_count; ++channel) {
      const float activation = std::max(0.0F, previous[channel] + current[channel] + next[channel]);
      pooled[channel] = std::max(pooled[channel], activation);
      pooled[channel_count + channel] += 4 * activation / static_cast<float>(token_count + 4);
    }
  }
  return pooled;
}

TEST(TextEncoder, FixedPointMatchesFloatingPoint) {
  Random random(1);
  std::vector<std::string> texts{""};
  while (texts.size() < 60) texts.push_back(generate_random_text(random, texts.size() % 3 ? 20 : 200));
  const Corpus corpus = make_corpus(texts);
  TextEncoder encoder(get_language_data(), corpus);
  for (Index text = 0; text < texts.size(); ++text) {
    const std::vector<float> expected = encode_with_floats(encoder.model(), corpus, text);
    const TextEncoding actual = encoder.encode_tokens(corpus.tokens[text]);
    // Three summands are each rounded by half a unit; the mean multiplies that by at most 4 and is truncated.
    for (Index i = 0; i < expected.size(); ++i)
      ASSERT_NEAR(actual.pooled[i], expected[i] * activation_unit, 7) << texts[text];
  }
}

TEST(TextEncoder, IgnoresQuotedTokens) {
  const Corpus corpus = make_corpus({"> taxes are theft\nThanks!", "Thanks!"});
  TextEncoder encoder(get_language_data(), corpus);
  EXPECT_EQ(encoder.encode_tokens(corpus.tokens[0]).pooled, encoder.encode_tokens(corpus.tokens[1]).pooled);
}

std::vector<float> predict_opinions(const std::vector<std::string>& texts) {
  const Corpus corpus = make_corpus(texts);
  return encode_comments(get_language_data(), corpus).finish().opinion_probabilities;
}

TEST(OpinionClassifier, AcceptsClaims) {
  for (const float probability :
       predict_opinions({"The library should stay open until ten, because shift workers cannot come earlier.",
                         "Rent control only makes the housing shortage worse.",
                         "图书馆应该开到十点，因为上班的人根本来不及。", "这种政策根本解决不了问题"}))
    EXPECT_GT(probability, 0.6);
}

TEST(OpinionClassifier, RejectsThanksEmojiAndQuestions) {
  for (const float probability : predict_opinions({"Thanks everyone, have a nice weekend!", "😂😂😂", "5",
                                                   "Where can I watch this?", "前排", "谢谢分享", "请问在哪里买的？"}))
    EXPECT_LT(probability, 0.25);
}

TEST(OpinionClassifier, UnsupportedLanguageIsUnknown) {
  EXPECT_EQ(predict_opinions({"Библиотека должна работать по воскресеньям."})[0], unknown_opinion_probability);
}

}  // namespace
}  // namespace bellwether
