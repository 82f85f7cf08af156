#pragma once

#include <string>
#include <vector>

#include "packed_words.hpp"
#include "support/random.hpp"
#include "text/corpus.hpp"

namespace bellwether {

inline Corpus make_corpus(const std::vector<std::string>& texts, const std::vector<std::string>& custom_words = {}) {
  const std::vector<std::string_view> views(texts.begin(), texts.end());
  return tokenize_texts(get_language_data(), views, custom_words).finish();
}

/// Returns the terms of `tokens`, separated by spaces.
inline std::string join_terms(const Corpus& corpus, std::span<const Token> tokens) {
  std::string text;
  for (const Token token : tokens) text.append(text.empty() ? "" : " ").append(corpus.vocabulary.text(token.term));
  return text;
}

/// Concatenates random fragments that the tokenizer or the sentiment rules treat specially, including invalid UTF-8.
inline std::string generate_random_text(Random& random, Index max_fragment_count = 30) {
  static const std::vector<std::string> fragments = {" ",
                                                     " ",
                                                     " ",
                                                     " ",
                                                     "\n",
                                                     "good",
                                                     "BAD",
                                                     "not",
                                                     "very",
                                                     "but",
                                                     "too",
                                                     "don’t",
                                                     "internationalisation",
                                                     "é",
                                                     "Ж",
                                                     "u/",
                                                     "http://",
                                                     "www.",
                                                     "t.cn",
                                                     "@",
                                                     "//@",
                                                     "回复",
                                                     ":",
                                                     "：",
                                                     "#",
                                                     "[",
                                                     "]",
                                                     "捂脸",
                                                     "(",
                                                     ")",
                                                     "\"",
                                                     "“",
                                                     ">",
                                                     "&gt;",
                                                     "[quote]",
                                                     "[/quote]",
                                                     ".",
                                                     "…",
                                                     "?",
                                                     "!",
                                                     ",",
                                                     "-",
                                                     "'",
                                                     "_",
                                                     "3",
                                                     "<",
                                                     "^",
                                                     "\\",
                                                     "我",
                                                     "不",
                                                     "很",
                                                     "喜歡",
                                                     "难道",
                                                     "极了",
                                                     "中华人民共和国",
                                                     "😀",
                                                     "\u200d",
                                                     "\ufe0f",
                                                     "𠀀",
                                                     "\xff",
                                                     "\xe4\xb8",
                                                     "\xed\xa0\x80",
                                                     "\xc0\x80",
                                                     "\xf0",
                                                     std::string(1, '\0')};
  std::string text;
  for (Index count = random.uniform_int(max_fragment_count); count > 0; --count)
    text += fragments[random.uniform_int(fragments.size())];
  return text;
}

}  // namespace bellwether
