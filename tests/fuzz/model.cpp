// Any input is either rejected, or parses to a sentiment model that round-trips and predicts a valid probability.
#include <array>
#include <cstdio>
#include <cstdlib>

#include "sentiment/model_file.hpp"
#include "support/error.hpp"

using namespace bellwether;

namespace {

/// Appends the valid checksum, which the fuzzer could not find by mutation.
std::string append_checksum(std::string_view body) {
  std::string file = std::string(body) + " checksum", without_whitespace = file;
  std::erase_if(without_whitespace, [](char byte) { return std::string_view(" \t\r\n").contains(byte); });
  std::array<char, 10> digits{};
  std::snprintf(digits.data(), digits.size(), " %08x", hash_fnv1a(without_whitespace));
  return file + digits.data();
}

void check_model(std::string_view file) try {
  const SentimentModel model = parse_sentiment_model(file);
  if (parse_sentiment_model(serialize_sentiment_model(model)).keys != model.keys) std::abort();
  if (model.method == SentimentMethod::lexicon) return;
  std::vector<float> inputs(model.network.layers.front().weights.row_count(), 1), scores(model.classes.size());
  model.network.predict(inputs, scores);
  if (!(scores[0] >= 0 && scores[0] <= 1)) std::abort();
} catch (const InputError&) {
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  check_model(bytes);
  check_model(append_checksum(bytes.substr(0, bytes.rfind("checksum"))));
  return 0;
}
