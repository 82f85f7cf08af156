#include "semantics/text_encoder.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace bellwether {
namespace {

constexpr Index comments_per_progress_step = 4096;
constexpr Index max_counted_length = 256;
/// Three summands of this magnitude fit in 16 bits. Fitted weights stay far below it.
constexpr float max_summand = 10'000;
/// The mean is `4 · sum / (token count + 4)`, which shrinks it for short texts.
constexpr float mean_smoothing = 4;

using Ints8 = std::int32_t __attribute__((vector_size(32)));

}  // namespace

TextEncoder::TextEncoder(const LanguageData& language_data, const Corpus& corpus)
    : model_(language_data), vocabulary_(corpus.vocabulary), slots_(vocabulary_.size()) {
  add_summands(model_.get_boundary_embedding());
}

Index TextEncoder::add_summands(const CommentModel::Embedding& embedding) {
  std::array<std::array<std::int16_t, channel_count>, 3> summands;
  for (Index position = 0; position < summands.size(); ++position) {
    const CommentModel::Channels channels = model_.convolve_embedding(embedding, position);
    for (Index i = 0; i < channel_count; ++i)
      summands[position][i] =
          static_cast<std::int16_t>(std::rint(std::clamp(channels[i] * activation_unit, -max_summand, max_summand)));
  }
  summands_.push_back(__builtin_bit_cast(TermSummands, summands));
  return static_cast<Index>(summands_.size() - 1);
}

[[gnu::noinline]] Index TextEncoder::add_term(Index term) {
  return slots_[term] = add_summands(model_.embed_term(vocabulary_.text(term), vocabulary_.kind(term)));
}

[[gnu::noinline]] TextEncoding TextEncoder::encode_tokens(std::span<const Token> tokens) {
  std::array<Index, max_encoded_token_count + 2> window_slots;
  Index length = 0;
  for (const Token token : tokens) {
    if (!token.is_own()) continue;
    if (++length <= max_encoded_token_count)
      window_slots[length] = slots_[token.term] != 0 ? slots_[token.term] : add_term(token.term);
    else if (length == max_counted_length)
      break;
  }
  const Index token_count = std::min(length, max_encoded_token_count);
  window_slots[0] = window_slots[token_count + 1] = 0;

  ChannelRegisters maxima{};
  std::array<Ints8, channel_count / 8> sums{};
  for (Index token = 0; token < token_count; ++token) {
    const ChannelRegisters& previous = summands_[window_slots[token]][0];
    const ChannelRegisters& current = summands_[window_slots[token + 1]][1];
    const ChannelRegisters& next = summands_[window_slots[token + 2]][2];
    for (Index i = 0; i < maxima.size(); ++i) {
      const Shorts8 sum = previous[i] + current[i] + next[i];
      const Shorts8 activation = sum > 0 ? sum : Shorts8{};
      maxima[i] = activation > maxima[i] ? activation : maxima[i];
      sums[i] += __builtin_convertvector(activation, Ints8);
    }
  }

  TextEncoding encoding{.log_length = std::log(static_cast<float>(length + 1)) / 2};
  std::memcpy(encoding.pooled.data(), &maxima, sizeof maxima);
  const auto channel_sums = __builtin_bit_cast(std::array<std::int32_t, channel_count>, sums);
  const float mean_factor = mean_smoothing / (static_cast<float>(token_count) + mean_smoothing);
  for (Index i = 0; i < channel_count; ++i)
    encoding.pooled[channel_count + i] =
        static_cast<std::int16_t>(std::min(static_cast<float>(channel_sums[i]) * mean_factor, 3 * max_summand));
  return encoding;
}

Task<CommentEncodings> encode_comments(const LanguageData& language_data, const Corpus& corpus) {
  const Index comment_count = corpus.tokens.size();
  TextEncoder encoder(language_data, corpus);
  CommentEncodings result;
  result.encodings.reserve(comment_count);
  result.opinion_probabilities.reserve(comment_count);
  for (Index comment = 0; comment < comment_count; ++comment) {
    if (comment % comments_per_progress_step == 0) co_await Progress{"agreement", 0.5 * comment / comment_count};
    result.encodings.push_back(encoder.encode_tokens(corpus.tokens[comment]));
    result.opinion_probabilities.push_back(corpus.language[comment] == Language::other
                                               ? unknown_opinion_probability
                                               : encoder.model().predict_opinion(result.encodings.back()));
  }
  co_return result;
}

}  // namespace bellwether
