#include "semantics/word_vectors.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "text/corpus_fixture.hpp"

namespace bellwether {
namespace {

float compute_text_similarity(const std::string& a, const std::string& b) {
  const Corpus corpus = make_corpus({a, b});
  TextEmbedder embedder(get_language_data(), corpus);
  return compute_dot_product(embedder.embed_tokens(corpus.tokens[0]), embedder.embed_tokens(corpus.tokens[1]));
}

TEST(WordVectors, ParaphrasesAreCloserThanUnrelatedTexts) {
  const std::string text = "Doctors and nurses earn too little.";
  const float unrelated = compute_text_similarity(text, "Cats and dogs sleep too much.");
  EXPECT_GT(compute_text_similarity(text, "Medical staff have low salaries."), unrelated + 0.15);
  EXPECT_GT(compute_text_similarity(text, "医生护士的工资太低"), unrelated + 0.15);
}

TEST(WordVectors, EmbeddingsHaveUnitLengthOrAreZero) {
  EXPECT_NEAR(compute_text_similarity("a new library", "a new library"), 1, 1e-5);
  EXPECT_EQ(compute_text_similarity("", "a new library"), 0);
}

TEST(WordVectors, UnknownTermsUseCharactersOrAPlaceholder) {
  const WordVectors vectors(get_language_data());
  ASSERT_FALSE(vectors.contains_word("猫税"));
  const WordVector first = vectors.get_vector("猫", TermKind::han), second = vectors.get_vector("税", TermKind::han);
  const WordVector combined = vectors.get_vector("猫税", TermKind::han);
  for (Index i = 0; i < vector_dimension; ++i) EXPECT_NEAR(combined[i], (first[i] + second[i]) / std::sqrt(2.0F), 1e-5);
  EXPECT_EQ(vectors.get_vector("qzxjkv", TermKind::word), vectors.get_vector("<word>", TermKind::word));
}

TEST(HashIndex, FindsFnv1aHashesAndRejectsTruncatedInput) {
  // The published FNV-1a hashes of "foobar" and "a" are BF9CF968 and E40C292C.
  const std::string file("\x02\0\0\0\x68\xF9\x9C\xBF\x2C\x29\x0C\xE4", 12);
  std::string_view bytes = file, truncated = bytes.substr(0, 11);
  const HashIndex index(bytes);
  EXPECT_EQ(index.find_row("foobar"), 0U);
  EXPECT_EQ(index.find_row("a"), 1U);
  EXPECT_EQ(index.find_row("b"), no_index);
  EXPECT_THROW(HashIndex{truncated}, InputError);
}

}  // namespace
}  // namespace bellwether
