#include "ml/mlp.hpp"

#include <cmath>

#include "support/random.hpp"

namespace bellwether {
namespace {

/// The offsets of each layer's weights and biases in the parameter vector.
struct ParameterLayout {
  std::size_t hidden_count, class_count, hidden_bias_offset, output_weight_offset, output_bias_offset, size;

  ParameterLayout(std::size_t input_count, std::size_t hidden_unit_count, std::size_t output_count)
      : hidden_count(hidden_unit_count),
        class_count(output_count),
        hidden_bias_offset(input_count * hidden_count),
        output_weight_offset(hidden_bias_offset + hidden_count),
        output_bias_offset(output_weight_offset + hidden_count * class_count),
        size(output_bias_offset + class_count) {}

  bool is_weight(std::size_t index) const {
    return index < hidden_bias_offset || (index >= output_weight_offset && index < output_bias_offset);
  }
};

DenseLayer unpack_layer(std::span<const double> values, std::size_t output_count) {
  DenseLayer layer;
  layer.weights.column_count = static_cast<Index>(output_count);
  const auto bias = values.last(output_count);
  layer.weights.values.assign(values.begin(), bias.begin());
  layer.bias.assign(bias.begin(), bias.end());
  return layer;
}

}  // namespace

void DenseLayer::fold_standardizer(const Standardizer& standardizer) {
  for (Index input = 0; input < weights.row_count(); ++input)
    for (Index k = 0; k < bias.size(); ++k) {
      weights[input][k] *= standardizer.scale[input];
      bias[k] -= weights[input][k] * standardizer.mean[input];
    }
}

std::vector<double> Mlp::compute_logits(std::span<const float> row) const {
  std::vector<double> values(row.begin(), row.end());
  for (const DenseLayer& layer : layers) {
    std::vector<double> sums(layer.bias.begin(), layer.bias.end());
    for (Index input = 0; input < values.size(); ++input) {
      const double value = &layer == &layers.front() ? values[input] : std::tanh(values[input]);
      if (value == 0) continue;
      for (Index k = 0; k < sums.size(); ++k) sums[k] += value * layer.weights[input][k];
    }
    values = std::move(sums);
  }
  return values;
}

void Mlp::predict(std::span<const float> row, std::span<float> scores) const {
  std::vector<double> values = compute_logits(row);
  apply_softmax(values);
  std::ranges::copy(values, scores.begin());
}

Objective make_mlp_loss(const SparseMatrix& features, const Labels& labels, const MlpOptions& options) {
  const ParameterLayout layout(features.column_count, options.hidden_unit_count, labels.class_count);
  return [&features, &labels, layout, class_weights = labels.compute_balanced_weights(),
          l2_penalty = options.l2_penalty](std::span<const double> point, std::span<double> gradient) {
    std::vector<double> activations(layout.hidden_count), hidden_deltas(layout.hidden_count),
        output_deltas(layout.class_count);
    double loss = 0;
    for (Index row = 0; row < features.row_count(); ++row) {
      std::ranges::copy(point.subspan(layout.hidden_bias_offset, layout.hidden_count), activations.begin());
      for (const auto [column, value] : features[row])
        for (Index h = 0; h < layout.hidden_count; ++h)
          activations[h] += value * point[column * layout.hidden_count + h];
      // `output_deltas` holds the logits until the softmax, and the loss's derivatives with respect to them after it.
      std::ranges::copy(point.subspan(layout.output_bias_offset), output_deltas.begin());
      for (Index h = 0; h < layout.hidden_count; ++h) {
        activations[h] = std::tanh(activations[h]);
        for (Index k = 0; k < layout.class_count; ++k)
          output_deltas[k] += activations[h] * point[layout.output_weight_offset + h * layout.class_count + k];
      }
      const Index label = labels.values[row];
      const double label_logit = output_deltas[label];
      loss += class_weights[label] * (apply_softmax(output_deltas) - label_logit);

      output_deltas[label] -= 1;
      for (Index k = 0; k < layout.class_count; ++k)
        gradient[layout.output_bias_offset + k] += output_deltas[k] *= class_weights[label];
      for (Index h = 0; h < layout.hidden_count; ++h) {
        hidden_deltas[h] = 0;
        for (Index k = 0; k < layout.class_count; ++k) {
          gradient[layout.output_weight_offset + h * layout.class_count + k] += activations[h] * output_deltas[k];
          hidden_deltas[h] += point[layout.output_weight_offset + h * layout.class_count + k] * output_deltas[k];
        }
        gradient[layout.hidden_bias_offset + h] += hidden_deltas[h] *= 1 - activations[h] * activations[h];
      }
      for (const auto [column, value] : features[row])
        for (Index h = 0; h < layout.hidden_count; ++h)
          gradient[column * layout.hidden_count + h] += value * hidden_deltas[h];
    }
    for (std::size_t i = 0; i < layout.size; ++i)
      if (layout.is_weight(i)) {
        loss += l2_penalty / 2 * point[i] * point[i];
        gradient[i] += l2_penalty * point[i];
      }
    return loss;
  };
}

Task<Mlp> fit_mlp(const SparseMatrix& features, const Labels& labels, MlpOptions options) {
  const ParameterLayout layout(features.column_count, options.hidden_unit_count, labels.class_count);
  std::vector<double> initial_point(layout.size);
  Random random(1);
  for (std::size_t i = 0; i < layout.size; ++i)
    initial_point[i] = (2 * random.uniform() - 1) /
                       std::sqrt(i < layout.hidden_bias_offset ? features.column_count : layout.hidden_count);
  const std::vector<double> solution =
      co_await minimize_lbfgs(make_mlp_loss(features, labels, options), std::move(initial_point), options.optimizer);
  Mlp network;
  network.layers = {unpack_layer(std::span(solution).first(layout.output_weight_offset), layout.hidden_count),
                    unpack_layer(std::span(solution).subspan(layout.output_weight_offset), layout.class_count)};
  co_return network;
}

}  // namespace bellwether
