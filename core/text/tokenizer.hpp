#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/corpus.hpp"
#include "text/segmenter.hpp"

namespace bellwether {

/// Tokenizes texts in a single pass and interns their terms in a vocabulary. Accepts arbitrary bytes. Cost: linear in
/// the text length.
class Tokenizer {
 public:
  Tokenizer(const Segmenter& segmenter, Vocabulary& vocabulary)
      : segmenter_(segmenter), language_data_(segmenter.language_data()), vocabulary_(vocabulary) {}

  /// Returns the tokens of `text`, valid until the next call. `ranges`, if given, receives their byte ranges in `text`.
  std::span<const Token> tokenize(std::string_view text, std::vector<ByteRange>* ranges = nullptr);

 private:
  // Each `scan_` function reads the normalized text from `cursor`, and returns the position at which to resume.
  const char* scan_ascii_words(const char* cursor);
  const char* scan_word(const char* cursor);
  const char* scan_han_run(const char* cursor);
  const char* scan_ascii_symbol(const char* cursor);
  const char* scan_punctuation(const char* cursor);
  const char* scan_non_ascii(const char* cursor);
  const char* scan_line_start(const char* cursor);
  const char* scan_reply_prefix(const char* cursor);
  const char* scan_forward_marker(const char* cursor, const char* name);
  const char* scan_quotation_tag(const char* cursor);

  const char* emit_token(const char* begin, const char* end, Index term, bool is_all_caps = false);
  const char* emit_text(const char* begin, const char* end, TermKind kind);
  const char* emit_term(const char* begin, const char* end, std::string_view term, TermKind kind);
  const char* emit_mention(const char* begin, const char* name, const char* end);
  Index intern_lower_case(std::string_view prefix, std::string_view text, TermKind kind);
  void track_quotation_mark(const char* cursor, const char* end);
  void set_source(TokenSource source);
  void end_sentence();

  const Segmenter& segmenter_;
  const LanguageData& language_data_;
  Vocabulary& vocabulary_;
  std::vector<char> normalized_;
  std::vector<Token> tokens_;
  std::string term_buffer_;
  Segmenter::Run run_;

  /// The boundary at which the current quotation ends.
  enum class QuotationExtent : std::uint8_t { sentence, line, closing_tag };

  const char* text_ = nullptr;
  const char* end_ = nullptr;
  Token* next_token_ = nullptr;
  std::vector<ByteRange>* ranges_ = nullptr;
  TokenSource source_ = TokenSource::own;
  QuotationExtent quotation_extent_ = QuotationExtent::line;
  bool starts_sentence_ = true;
  Token* opening_quote_ = nullptr;
};

}  // namespace bellwether
