// Runs the engine's tokenizer and agreement rules for training/features.py: extract_features WORDS_BIN DIRECTORY
// Reads texts.bin (NUL-terminated texts) and pairs.u32 (parent and reply indices) in DIRECTORY, and writes there.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "agreement/link_features.hpp"

namespace bellwether {
namespace {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

template <class T>
void write_array(const fs::path& path, const std::vector<T>& items) {
  std::ofstream(path, std::ios::binary)
      .write(reinterpret_cast<const char*>(items.data()), static_cast<std::streamsize>(items.size() * sizeof(T)));
}

void write_tokens(const Corpus& corpus, const fs::path& directory) {
  std::vector<Index> tokens, starts{0};
  for (Index text = 0; text < corpus.tokens.size(); ++text) {
    for (const Token token : corpus.tokens[text])
      if (token.is_own()) tokens.push_back(token.term);
    starts.push_back(static_cast<Index>(tokens.size()));
  }
  write_array(directory / "tokens.u32", tokens);
  write_array(directory / "starts.u32", starts);
}

void write_terms(const Vocabulary& vocabulary, const fs::path& directory) {
  std::vector<char> texts;
  std::vector<std::uint8_t> kinds;
  for (Index term = 0; term < vocabulary.size(); ++term) {
    texts.append_range(vocabulary.text(term));
    texts.push_back('\0');
    kinds.push_back(static_cast<std::uint8_t>(vocabulary.kind(term)));
  }
  write_array(directory / "terms.bin", texts);
  write_array(directory / "kinds.u8", kinds);
}

void write_link_features(const LanguageData& language_data, const Corpus& corpus, const fs::path& directory) {
  const SentimentScores sentiment = score_sentiment(corpus, Lexicon(language_data, corpus, {})).finish();
  LinkFeatureExtractor extractor(language_data, corpus, sentiment.labels);
  const std::string pairs = read_file(directory / "pairs.u32");
  using Pair = std::array<Index, 2>;
  std::vector<LinkFeatures> features;
  for (std::size_t index = 0; index < pairs.size() / sizeof(Pair); ++index) {
    const auto [parent, reply] = load_element<Pair>(pairs, index);
    const Link link{reply, parent, 1, LinkKind::reply, true};
    features.push_back(extractor.build_features(link, extractor.extract_reasons(link)));
  }
  write_array(directory / "cues.f32", features);
}

void extract_features(const fs::path& words_path, const fs::path& directory) {
  const LanguageData language_data(read_file(words_path));
  const std::string bytes = read_file(directory / "texts.bin");
  std::vector<std::string_view> texts;
  for (std::size_t offset = 0; offset < bytes.size(); offset += texts.back().size() + 1)
    texts.emplace_back(&bytes[offset]);
  const Corpus corpus = tokenize_texts(language_data, texts).finish();
  write_tokens(corpus, directory);
  write_terms(corpus.vocabulary, directory);
  write_link_features(language_data, corpus, directory);
}

}  // namespace
}  // namespace bellwether

int main(int argument_count, char** arguments) {
  if (argument_count != 3) {
    std::fputs("Usage: extract_features WORDS_BIN DIRECTORY\n", stderr);
    return 2;
  }
  bellwether::extract_features(arguments[1], arguments[2]);
}
