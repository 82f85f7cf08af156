#include "sentiment/model_file.hpp"

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>
#include <cstdio>
#include <magic_enum/magic_enum.hpp>
#include <utility>

#include "sentiment/post_features.hpp"
#include "sentiment/semantic_orientation.hpp"
#include "support/error.hpp"

namespace bellwether {
namespace {

constexpr std::string_view model_file_signature = "bellwether-tone-model";
constexpr Index model_format_version = 1;
constexpr Index max_layer_count = 2, max_layer_width = 64;
constexpr float max_parameter_magnitude = 1e9;
constexpr int quantization_levels_per_sign = 127;
constexpr std::size_t key_hex_digits = 8;

std::string format_hex(std::uint32_t value, int digit_count) {
  std::array<char, key_hex_digits + 1> text{};
  std::snprintf(text.data(), text.size(), "%0*x", digit_count, value);
  return text.data();
}

/// Quantizes `value` to [0, 254] by square-root companding, so levels are denser near 0, where most values lie.
std::uint32_t quantize_value(float value, float max_magnitude) {
  const float companded = max_magnitude > 0 ? std::sqrt(std::abs(value) / max_magnitude) : 0;
  return static_cast<std::uint32_t>(quantization_levels_per_sign +
                                    std::lround(std::copysign(companded, value) * quantization_levels_per_sign));
}

float dequantize_value(std::uint32_t level, float max_magnitude) {
  const float companded = (static_cast<float>(level) - quantization_levels_per_sign) / quantization_levels_per_sign;
  return companded * std::abs(companded) * max_magnitude;
}

/// Writes space-separated tokens. The checksum excludes white space, so converting line endings does not invalidate it.
class ModelWriter {
 public:
  ModelWriter& write_token(std::string_view token) {
    if (!contents_.empty() && contents_.back() != '\n') contents_ += ' ';
    contents_ += token;
    checksum_ = hash_fnv1a(token, checksum_);
    return *this;
  }
  ModelWriter& write_count(std::size_t count) { return write_token(std::to_string(count)); }
  ModelWriter& write_floats(std::span<const float> values) {
    for (const float value : values) {
      std::array<char, 24> text{};
      std::snprintf(text.data(), text.size(), "%.9g", value);
      write_token(text.data());
    }
    return *this;
  }
  void end_line() { contents_ += '\n'; }
  /// Appends the checksum line and returns the file contents.
  std::string finish_file() && {
    write_token("checksum");
    return std::move(contents_) + ' ' + format_hex(checksum_, key_hex_digits) + '\n';
  }

 private:
  std::string contents_;
  FeatureKey checksum_ = hash_fnv1a("");
};

/// Reads the tokens that `ModelWriter` writes. Every method but `read_token` throws `bad_model` for invalid input.
class ModelReader {
 public:
  explicit ModelReader(std::string_view contents) : total_bytes_(contents.size()), remaining_(contents) {}

  std::size_t remaining_bytes() const { return remaining_.size(); }

  /// Throws unless `is_valid`. `expected` describes what the file should contain at the last token read.
  void require_valid(bool is_valid, std::string_view expected) const {
    if (!is_valid)
      throw InputError(ErrorCode::bad_model, "The sentiment model is damaged or truncated: expected " +
                                                 std::string(expected) + " at byte " + std::to_string(token_offset_) +
                                                 ". Train it again, or use another copy.");
  }

  /// Returns the next token, which is empty at the end of the file.
  std::string_view read_token() {
    const auto is_space = [](char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; };
    const auto first = std::ranges::find_if_not(remaining_, is_space);
    const auto last = std::find_if(first, remaining_.end(), is_space);
    const std::string_view token(first, last);
    remaining_ = {last, remaining_.end()};
    token_offset_ = total_bytes_ - remaining_.size() - token.size();
    checksum_ = hash_fnv1a(token, checksum_);
    return token;
  }
  ModelReader& expect_keyword(std::string_view keyword) {
    require_valid(read_token() == keyword, "the keyword \"" + std::string(keyword) + '"');
    return *this;
  }
  std::uint32_t parse_unsigned(std::string_view digits, int base) const {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    require_valid(error == std::errc() && end == digits.data() + digits.size(), "an unsigned integer");
    return value;
  }
  Index read_count(std::size_t max_count) {
    const Index count = parse_unsigned(read_token(), 10);
    require_valid(count <= max_count, "a count of at most " + std::to_string(max_count));
    return count;
  }
  template <class Enum>
  Enum read_enum(std::string_view expected) {
    const auto value = magic_enum::enum_cast<Enum>(read_token());
    require_valid(value.has_value(), expected);
    return *value;
  }
  std::vector<float> read_floats(std::size_t count) {
    std::vector<float> values(count);
    for (float& value : values) {
      const std::string_view token = read_token();
      const auto parsed = fast_float::from_chars(token.data(), token.data() + token.size(), value);
      require_valid(parsed.ec == std::errc() && parsed.ptr == token.data() + token.size() &&
                        std::abs(value) < max_parameter_magnitude,
                    "a number in (-1e9, 1e9)");
    }
    return values;
  }
  void verify_checksum() {
    const FeatureKey expected = expect_keyword("checksum").checksum_;
    require_valid(parse_unsigned(read_token(), 16) == expected, "a checksum that matches the contents");
    require_valid(read_token().empty(), "the end of the file");
  }

 private:
  std::size_t total_bytes_, token_offset_ = 0;
  std::string_view remaining_;
  FeatureKey checksum_ = hash_fnv1a("");
};

Index get_network_input_count(SentimentMethod method) {
  switch (method) {
    case SentimentMethod::lexicon: return 0;
    case SentimentMethod::orientation: return orientation_measure_count;
    case SentimentMethod::features: return post_feature_count;
    case SentimentMethod::ngrams: return lexicon_feature_count;
  }
  std::unreachable();
}

/// Reads `model.network`, whose layers must map the inputs of `model.method` to `model.classes`.
void read_network_layers(ModelReader& reader, SentimentModel& model) {
  Index input_count = get_network_input_count(model.method);
  model.network.layers.resize(reader.expect_keyword("layers").read_count(max_layer_count));
  for (DenseLayer& layer : model.network.layers) {
    reader.require_valid(reader.expect_keyword("layer").read_count(max_layer_width) == input_count,
                         "a layer with " + std::to_string(input_count) + " inputs");
    const Index output_count = layer.weights.column_count = reader.read_count(max_layer_width);
    layer.weights.values = reader.read_floats(std::size_t{input_count} * output_count);
    layer.bias = reader.read_floats(output_count);
    input_count = output_count;
  }
  reader.require_valid(model.method == SentimentMethod::lexicon ||
                           (!model.network.layers.empty() && input_count == model.classes.size()),
                       "a last layer with one output per class");
}

/// Reads `model.keys` and `model.key_values`.
void read_key_table(ModelReader& reader, SentimentModel& model) {
  const Index column_count = model.method == SentimentMethod::ngrams ? 1 + static_cast<Index>(model.classes.size())
                             : model.method == SentimentMethod::orientation ? orientation_measure_count
                                                                            : 0;
  reader.expect_keyword("table");
  model.keys.resize(reader.read_count(reader.remaining_bytes() / key_hex_digits));
  reader.require_valid(reader.read_count(max_layer_width) == column_count,
                       "a table with " + std::to_string(column_count) + " columns");
  const std::vector<float> max_magnitudes = reader.read_floats(column_count);
  model.key_values = FeatureMatrix(model.keys.size(), column_count);
  for (Index row = 0; row < model.keys.size(); ++row) {
    const std::string_view digits = reader.read_token();
    reader.require_valid(digits.size() == key_hex_digits + 2 * std::size_t{column_count}, "a complete table row");
    model.keys[row] = reader.parse_unsigned(digits.substr(0, key_hex_digits), 16);
    for (std::size_t column = 0; column < column_count; ++column) {
      const std::uint32_t level = reader.parse_unsigned(digits.substr(key_hex_digits + 2 * column, 2), 16);
      model.key_values[row][column] = dequantize_value(level, max_magnitudes[column]);
    }
  }
}

}  // namespace

std::string serialize_sentiment_model(const SentimentModel& model) {
  ModelWriter writer;
  writer.write_token(model_file_signature).write_count(model_format_version).end_line();
  writer.write_token("method").write_token(magic_enum::enum_name(model.method)).end_line();
  writer.write_token("classes").write_count(model.classes.size());
  for (const Sentiment sentiment : model.classes) writer.write_token(magic_enum::enum_name(sentiment));
  writer.end_line();

  writer.write_token("layers").write_count(model.network.layers.size()).end_line();
  for (const DenseLayer& layer : model.network.layers) {
    writer.write_token("layer").write_count(layer.weights.row_count()).write_count(layer.bias.size()).end_line();
    for (Index input = 0; input < layer.weights.row_count(); ++input)
      writer.write_floats(layer.weights[input]).end_line();
    writer.write_floats(layer.bias).end_line();
  }

  const Index column_count = model.key_values.column_count;
  std::vector<float> max_magnitudes(column_count);
  for (Index row = 0; row < model.key_values.row_count(); ++row)
    for (Index column = 0; column < column_count; ++column)
      max_magnitudes[column] = std::max(max_magnitudes[column], std::abs(model.key_values[row][column]));
  writer.write_token("table").write_count(model.keys.size()).write_count(column_count);
  writer.write_floats(max_magnitudes).end_line();
  for (Index row = 0; row < model.keys.size(); ++row) {
    std::string digits = format_hex(model.keys[row], key_hex_digits);
    for (Index column = 0; column < column_count; ++column)
      digits += format_hex(quantize_value(model.key_values[row][column], max_magnitudes[column]), 2);
    writer.write_token(digits).end_line();
  }
  return std::move(writer).finish_file();
}

SentimentModel parse_sentiment_model(std::string_view contents) {
  if (contents.size() > max_model_file_bytes)
    throw InputError(ErrorCode::bad_model, "This is not a Bellwether sentiment model: it has " +
                                               std::to_string(contents.size()) + " bytes, and the limit is " +
                                               std::to_string(max_model_file_bytes) + ".");
  ModelReader reader(contents);
  if (reader.read_token() != model_file_signature)
    throw InputError(ErrorCode::bad_model, "This is not a Bellwether sentiment model: it does not start with \"" +
                                               std::string(model_file_signature) + "\".");
  const Index version = reader.read_count(no_index);
  if (version > model_format_version)
    throw InputError(ErrorCode::newer_model, "The sentiment model has format version " + std::to_string(version) +
                                                 ", and this release reads version " +
                                                 std::to_string(model_format_version) +
                                                 ". Open it in a later release of Bellwether.");
  reader.require_valid(version == model_format_version, "format version " + std::to_string(model_format_version));

  SentimentModel model;
  model.method = reader.expect_keyword("method").read_enum<SentimentMethod>("a method name");
  const Index class_count = reader.expect_keyword("classes").read_count(magic_enum::enum_count<Sentiment>());
  reader.require_valid(class_count >= 2, "at least 2 classes");
  while (model.classes.size() < class_count) {
    const auto sentiment = reader.read_enum<Sentiment>("a sentiment name");
    reader.require_valid(std::ranges::count(model.classes, sentiment) == 0, "a distinct sentiment name");
    model.classes.push_back(sentiment);
  }
  read_network_layers(reader, model);
  read_key_table(reader, model);
  reader.verify_checksum();
  return model;
}

}  // namespace bellwether
