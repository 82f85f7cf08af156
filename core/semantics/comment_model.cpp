#include "semantics/comment_model.hpp"

#include <cmath>
#include <numeric>

namespace bellwether {
namespace {

constexpr float max_link_feature = 4;
/// The network leans to neutral for short replies, so up to 10 tokens the rules' score is added to its class's logit.
constexpr float max_short_log_length = 1.22F, short_reply_rule_weight = 0.4F;
constexpr Index rule_feature_count = 16;

float compute_sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

}  // namespace

std::array<float, 3> LinkPrediction::get_probabilities() const {
  const float max_logit = std::ranges::max(logits);
  std::array<float, 3> probabilities{};
  for (Index i = 0; i < logits.size(); ++i) probabilities[i] = std::exp(logits[i] - max_logit);
  const float total = probabilities[0] + probabilities[1] + probabilities[2];
  for (float& probability : probabilities) probability /= total;
  return probabilities;
}

// The initializers consume the file from the front, which leaves the offsets in `term_offsets_`.
CommentModel::CommentModel(const LanguageData& language_data)
    : vectors_(language_data),
      term_offsets_(language_data.get_word_list("models/comment-classifier")),
      weights_(std::make_shared<Weights>(load_element<Weights>(take_model_bytes(term_offsets_, sizeof(Weights))))),
      tuned_terms_(term_offsets_) {
  term_offsets_ = take_model_bytes(term_offsets_, std::size_t{embedding_size} * tuned_terms_.size());
}

CommentModel::Embedding CommentModel::embed_term(std::string_view term, TermKind kind) const {
  Embedding offset{};
  if (const Index row = tuned_terms_.find_row(term); row != no_index) {
    const auto codes = load_element<std::array<std::int8_t, embedding_size>>(term_offsets_, row);
    for (Index i = 0; i < embedding_size; ++i) offset[i] = weights_->term_offset_scale * static_cast<float>(codes[i]);
  }
  WordVector vector = vectors_.get_vector(term, kind);
  normalize_vector(vector);
  return apply_dense_layer(weights_->projection, vector, offset);
}

CommentModel::Channels CommentModel::convolve_embedding(const Embedding& embedding, Index position) const {
  return apply_dense_layer(weights_->convolution[position], embedding,
                           position == 1 ? weights_->convolution_bias : Channels{});
}

std::array<float, CommentModel::pooled_size> CommentModel::to_floats(const TextEncoding& text) {
  std::array<float, pooled_size> values;
  for (Index i = 0; i < text.pooled.size(); ++i) values[i] = static_cast<float>(text.pooled[i]) / activation_unit;
  values.back() = text.log_length;
  return values;
}

float CommentModel::predict_opinion(const TextEncoding& text) const {
  const auto hidden =
      apply_relu(apply_dense_layer(weights_->opinion_hidden, to_floats(text), weights_->opinion_hidden_bias));
  float logit = weights_->opinion_output_bias;
  for (Index i = 0; i < opinion_hidden_size; ++i) logit += hidden[i] * weights_->opinion_output[i];
  return compute_sigmoid(logit);
}

LinkPrediction CommentModel::predict_link(const TextEncoding& reply, const TextEncoding& parent,
                                          LinkFeatures features) const {
  for (float& feature : features) feature = std::clamp(feature, -max_link_feature, max_link_feature);
  auto hidden = apply_dense_layer(weights_->reply_hidden, to_floats(reply), weights_->link_hidden_bias);
  hidden = apply_dense_layer(weights_->parent_hidden, to_floats(parent), hidden);
  hidden = apply_dense_layer(weights_->feature_hidden, features, hidden);
  auto logits = apply_dense_layer(weights_->link_output, apply_relu(hidden), weights_->link_output_bias);
  if (reply.log_length < max_short_log_length) {
    const float rule_score = std::accumulate(features.begin(), features.begin() + rule_feature_count, 0.0F);
    logits[rule_score > 0 ? 0 : 2] += short_reply_rule_weight * std::abs(rule_score);
  }
  return {{logits[0], logits[1], logits[2]}, compute_sigmoid(logits[3])};
}

Index CommentModel::select_link_class(const LinkPrediction& prediction) const {
  const auto get_score = [&](Index index) { return prediction.logits[index] + weights_->class_offsets[index]; };
  return std::ranges::max({Index{0}, Index{1}, Index{2}}, {}, get_score);
}

}  // namespace bellwether
