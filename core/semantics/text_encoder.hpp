#pragma once

#include <span>
#include <vector>

#include "semantics/comment_model.hpp"

namespace bellwether {

/// The encoder reads this many of the author's own tokens, from the start of a text.
inline constexpr Index max_encoded_token_count = 64;

/// Runs the convolution of `CommentModel` over token ranges of one corpus, which must outlive it. The convolution is
/// linear, so each term's three summands are computed once, and a token costs three 16-bit SIMD additions per register.
class TextEncoder {
 public:
  TextEncoder(const LanguageData& language_data, const Corpus& corpus);

  const CommentModel& model() const { return model_; }

  /// Encodes the author's own `tokens`: a whole comment, or any part of one such as a sentence.
  TextEncoding encode_tokens(std::span<const Token> tokens);

 private:
  using Shorts8 = std::int16_t __attribute__((vector_size(16)));
  using ChannelRegisters = std::array<Shorts8, channel_count / 8>;
  /// A term's summand at each position of the window.
  using TermSummands = std::array<ChannelRegisters, 3>;

  Index add_summands(const CommentModel::Embedding& embedding);
  Index add_term(Index term);

  CommentModel model_;
  const Vocabulary& vocabulary_;
  std::vector<Index> slots_;            ///< By term: its index in `summands_`, or 0 before its first use.
  std::vector<TermSummands> summands_;  ///< The first is the boundary's.
};

/// The opinion probability of a text in `Language::other`, which the network cannot read.
inline constexpr float unknown_opinion_probability = 0.5F;

/// Indexed by comment.
struct CommentEncodings {
  std::vector<TextEncoding> encodings;
  std::vector<float> opinion_probabilities;
};

/// Encodes each text of `corpus`, in time linear in its tokens.
Task<CommentEncodings> encode_comments(const LanguageData& language_data, const Corpus& corpus);

}  // namespace bellwether
