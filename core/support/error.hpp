#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace bellwether {

/// Every error code that the engine reports. The enumerator names are the public code strings, so renaming one is a
/// breaking change. magic_enum reflects values up to 63 (see CMakeLists.txt).
enum class ErrorCode : std::uint8_t {
  // Requests
  bad_request,
  nothing_open,
  out_of_memory,
  internal,
  // Tables
  row_too_long,
  text_too_long,
  too_deep,
  too_many_comments,
  unclosed_quote,
  // Discussions and periods
  ambiguous_dates,
  bad_parent,
  empty_scope,
  no_comments,
  too_many_periods,
  // Language data
  bad_words,
  too_many_words,
  // Sentiment models
  bad_model,
  newer_model,
  no_seeds,
  one_class,
  rare_class,
  too_few_labels,
  too_few_texts,
  // Stance
  one_side,
  too_few_people,
  // Project files
  project_damaged,
};

/// The named parameters of a message (`row`, `column`, `limit`), from which the page builds a localized message.
using MessageValues = std::vector<std::pair<std::string, std::string>>;

/// Reports invalid input. `message` is an English sentence that names the cause. Bugs are assertions instead.
struct InputError : std::runtime_error {
  InputError(ErrorCode error_code, const std::string& message, MessageValues message_values = {})
      : std::runtime_error(message), code(error_code), values(std::move(message_values)) {}

  ErrorCode code;
  MessageValues values;
};

}  // namespace bellwether
