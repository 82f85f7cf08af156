#pragma once

#include <string>

#include "sentiment/sentiment_model.hpp"

// The sentiment model file: a plain-text format, specified in docs/learning.md.

namespace bellwether {

inline constexpr std::size_t max_model_file_bytes = 16 << 20;

/// Returns the file contents for `model`. Each of `model.key_values` is quantized to one of 255 levels.
std::string serialize_sentiment_model(const SentimentModel& model);

/// Throws `bad_model` unless `contents` is a complete, valid model, and `newer_model` for a later format version.
SentimentModel parse_sentiment_model(std::string_view contents);

}  // namespace bellwether
