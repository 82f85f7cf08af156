#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "semantics/dense_layer.hpp"
#include "semantics/word_vectors.hpp"

// The network of models/comment-classifier.bin, which training/classifier.py defines and models/README.md describes.
namespace bellwether {

inline constexpr Index embedding_size = 32;
inline constexpr Index channel_count = 32;
inline constexpr Index link_hidden_size = 32;
inline constexpr Index opinion_hidden_size = 16;
inline constexpr Index link_feature_count = 20;
/// Activations are fixed-point numbers, with this value for 1.
inline constexpr float activation_unit = 256;

/// A text's convolution activations, pooled over its tokens.
struct TextEncoding {
  std::array<std::int16_t, 2 * channel_count> pooled{};  ///< Each channel's maximum, then each channel's mean.
  float log_length = 0;
};

/// The rule-based features of a link: see agreement/link_features.hpp.
using LinkFeatures = std::array<float, link_feature_count>;

struct LinkPrediction {
  std::array<float, 3> logits;  ///< Of agree, neutral and disagree. Their softmax is calibrated.
  float concession_probability;

  std::array<float, 3> get_probabilities() const;
};

class CommentModel {
 public:
  using Embedding = std::array<float, embedding_size>;
  using Channels = std::array<float, channel_count>;

  explicit CommentModel(const LanguageData& language_data);

  /// Returns the network's input for a term: its projected unit vector, plus a learned offset if it is frequent.
  Embedding embed_term(std::string_view term, TermKind kind) const;
  /// The input before the first token and after the last.
  const Embedding& get_boundary_embedding() const { return weights_->boundary; }
  /// Returns the convolution's summand for `embedding` at window `position`: 0 (previous), 1 (with the bias) or 2.
  Channels convolve_embedding(const Embedding& embedding, Index position) const;

  /// Returns the calibrated probability that the text states an opinion.
  float predict_opinion(const TextEncoding& text) const;
  LinkPrediction predict_link(const TextEncoding& reply, const TextEncoding& parent, LinkFeatures features) const;
  /// Returns the class index of the largest logit, after offsets that were chosen for macro-F1.
  Index select_link_class(const LinkPrediction& prediction) const;

 private:
  static constexpr Index pooled_size = 2 * channel_count + 1;

  /// The leading floats of the file, in order.
  struct Weights {
    WeightMatrix<vector_dimension, embedding_size> projection;
    Embedding boundary;
    std::array<WeightMatrix<embedding_size, channel_count>, 3> convolution;
    Channels convolution_bias;
    WeightMatrix<pooled_size, opinion_hidden_size> opinion_hidden;
    std::array<float, opinion_hidden_size> opinion_hidden_bias, opinion_output;
    float opinion_output_bias;
    WeightMatrix<pooled_size, link_hidden_size> reply_hidden;
    std::array<float, link_hidden_size> link_hidden_bias;
    WeightMatrix<pooled_size, link_hidden_size> parent_hidden;
    WeightMatrix<link_feature_count, link_hidden_size> feature_hidden;
    WeightMatrix<link_hidden_size, 4> link_output;
    std::array<float, 4> link_output_bias;
    std::array<float, 3> class_offsets;
    float term_offset_scale;
  };

  static std::array<float, pooled_size> to_floats(const TextEncoding& text);

  WordVectors vectors_;
  std::string_view term_offsets_;
  std::shared_ptr<const Weights> weights_;
  HashIndex tuned_terms_;
};

}  // namespace bellwether
