#include "semantics/word_vectors.hpp"

#include <bit>
#include <cmath>
#include <magic_enum/magic_enum.hpp>
#include <string>

namespace bellwether {
namespace {

/// Byte i of a row holds the 4-bit code of component i in its low half, and that of component i + 64 in its high half.
constexpr Index row_byte_count = vector_dimension / 2;
constexpr float zero_code = 7.5F;
constexpr Index max_character_count = 4;

}  // namespace

float compute_dot_product(const WordVector& a, const WordVector& b) {
  // Independent partial sums let the compiler vectorize without reordering, so every target rounds alike.
  std::array<float, 16> sums{};
  for (Index offset = 0; offset < vector_dimension; offset += sums.size())
    for (Index lane = 0; lane < sums.size(); ++lane) sums[lane] += a[offset + lane] * b[offset + lane];
  for (Index lane = 0; lane < 4; ++lane) sums[lane] = sums[lane] + sums[lane + 4] + (sums[lane + 8] + sums[lane + 12]);
  return sums[0] + sums[1] + (sums[2] + sums[3]);
}

void normalize_vector(WordVector& vector) {
  const float length = std::sqrt(compute_dot_product(vector, vector));
  if (length == 0) return;
  for (float& component : vector) component *= 1 / length;
}

WordVectors::WordVectors(const LanguageData& language_data)
    : language_data_(language_data), rows_(language_data.get_word_list("models/word-vectors")), index_(rows_) {
  std::string_view remaining = rows_;
  rows_ = take_model_bytes(remaining, std::size_t{row_byte_count} * index_.size());
  scales_ = take_model_bytes(remaining, sizeof(std::uint16_t) * index_.size());
}

void WordVectors::add_row(Index row, WordVector& sum) const {
  const auto scale = std::bit_cast<float>(std::uint32_t{load_element<std::uint16_t>(scales_, row)} << 16);  // bfloat16
  const auto codes = load_element<std::array<std::uint8_t, row_byte_count>>(rows_, row);
  for (Index i = 0; i < row_byte_count; ++i) {
    sum[i] += scale * (static_cast<float>(codes[i] & 15) - zero_code);
    sum[i + row_byte_count] += scale * (static_cast<float>(codes[i] >> 4) - zero_code);
  }
}

WordVector WordVectors::get_vector(std::string_view term, TermKind kind) const {
  WordVector sum{};
  Index row_count = 0;
  const auto add_word = [&](std::string_view word) {
    const Index row = index_.find_row(word);
    if (row == no_index) return false;
    add_row(row, sum);
    ++row_count;
    return true;
  };
  if (add_word(term)) return sum;
  for (Index i = 0; kind == TermKind::han && i < max_character_count && !term.empty(); ++i) {
    const std::string_view character = term.substr(0, std::countl_one(static_cast<std::uint8_t>(term[0])));
    add_word(character);
    term.remove_prefix(character.size());
  }
  if (row_count == 0) add_word("<" + std::string(magic_enum::enum_name(kind)) + ">");
  const float weight = 1 / std::sqrt(static_cast<float>(row_count));
  for (float& component : sum) component *= weight;
  return sum;
}

const WordVector& TextEmbedder::get_term_vector(Index term) {
  if (slots_[term] == no_index) {
    slots_[term] = static_cast<Index>(cached_vectors_.size());
    cached_vectors_.push_back(vectors_.get_vector(vocabulary_.text(term), vocabulary_.kind(term)));
  }
  return cached_vectors_[slots_[term]];
}

[[gnu::noinline]] WordVector TextEmbedder::embed_tokens(std::span<const Token> tokens) {
  WordVector sum{};
  for (const Token token : tokens) {
    if (!token.is_own()) continue;
    const WordVector& vector = get_term_vector(token.term);
    for (Index i = 0; i < vector_dimension; ++i) sum[i] += vector[i];
  }
  normalize_vector(sum);
  return sum;
}

}  // namespace bellwether
