#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/jagged_array.hpp"
#include "support/task.hpp"
#include "text/language_data.hpp"
#include "text/vocabulary.hpp"

namespace bellwether {

class Segmenter;

enum class Language : std::uint8_t { undetermined, english, chinese, other };

/// The origin of a token: the author's own text, a quotation, a forwarded `//@name:` chain, or a reply prefix.
enum class TokenSource : std::uint8_t { own, quoted, forwarded, prefix };

struct Token {
  std::uint32_t term : 28;
  std::uint32_t source_bits : 2;
  std::uint32_t is_all_caps : 1;
  std::uint32_t starts_sentence : 1;

  TokenSource source() const { return static_cast<TokenSource>(source_bits); }
  bool is_own() const { return source() == TokenSource::own; }
};

/// The tokens of every text, as term ids.
struct Corpus {
  Vocabulary vocabulary;
  JaggedArray<Token> tokens;
  std::vector<Language> language;
  std::vector<bool> is_bare_repost;  ///< By text: it forwards a comment, or says only "repost", and adds no words.
  std::shared_ptr<const Segmenter> segmenter;  ///< Retained so that word-list entries are segmented like the texts.
};

/// Tokenizes `texts` and detects their languages. `custom_words` extend the segmentation dictionary.
Task<Corpus> tokenize_texts(const LanguageData& language_data, std::span<const std::string_view> texts,
                            std::span<const std::string> custom_words = {});

struct ByteRange {
  Index begin, end;
};

/// Returns the byte range of each token of `text`, which must be one of the texts of `corpus`.
std::vector<ByteRange> locate_tokens(const Corpus& corpus, std::string_view text);

/// Returns `text` normalized and in lower case, as in a term. For a name, this is its mention term without the `@`.
std::string normalize_term(const LanguageData& language_data, std::string_view text);

}  // namespace bellwether
