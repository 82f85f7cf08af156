#include "text/content_terms.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "text/word_list.hpp"

namespace bellwether {
namespace {

class ContentTermCounter {
 public:
  ContentTermCounter(const Corpus& corpus, ContentTerms& result) : corpus_(corpus), result_(result) {
    const Vocabulary& vocabulary = corpus.vocabulary;
    result.question_markers = {vocabulary.find("?"), vocabulary.find("吗")};
    for (Index term = 0; term < vocabulary.size(); ++term) {
      const TermKind kind = vocabulary.kind(term);
      const bool is_word = kind == TermKind::word || kind == TermKind::han || kind == TermKind::hashtag;
      term_flags_.push_back(vocabulary.is_content(term) * content_flag | is_word * word_flag |
                            (kind == TermKind::mention) * reference_flag |
                            result.is_question_marker(term) * question_flag);
    }
    counts_.resize(vocabulary.size());
    result.document_frequency.resize(vocabulary.size());
    result.terms.items.reserve(corpus.tokens.items.size() / 2);
  }

  [[gnu::noinline]] void count_terms(Index comment) {
    const std::span<const Token> tokens = corpus_.tokens[comment];
    if (buffer_.size() <= tokens.size()) buffer_.resize(tokens.size() + 1);
    const std::uint8_t* const term_flags = term_flags_.data();
    Index* const buffer = buffer_.data();
    std::uint64_t fingerprint = 0;
    unsigned comment_flags = 0;
    Index occurrence_count = 0;
    // Branchless, because a branch on `content_flag` is unpredictable.
    for (const Token token : tokens) {
      const unsigned flags = token.is_own() ? term_flags[token.term] : unsigned{reference_flag};
      comment_flags |= flags;
      buffer[occurrence_count] = token.term;
      occurrence_count += flags & content_flag;
      const unsigned is_word = (flags & word_flag) / word_flag;
      const std::uint64_t mixed = std::uint64_t{(token.term + 1U) * is_word} * 0x9e3779b97f4a7c15;
      fingerprint = std::rotl(fingerprint, static_cast<int>(is_word)) + (mixed ^ (mixed >> 29));
    }
    std::uint8_t* const counts = counts_.data();
    Index distinct_count = 0;
    for (const Index term : std::span(buffer, occurrence_count)) {
      buffer[distinct_count] = term;
      distinct_count += counts[term] == 0;
      counts[term] += counts[term] < 255;
    }
    std::vector<ContentTerms::TermCount>& items = result_.terms.items;
    items.resize(items.size() + distinct_count);
    ContentTerms::TermCount* output = items.data() + items.size() - distinct_count;
    Index* const document_frequency = result_.document_frequency.data();
    for (const Index term : std::span(buffer, distinct_count)) {
      *output++ = {term, std::exchange(counts[term], 0)};
      ++document_frequency[term];
    }
    result_.terms.end_row();
    result_.fingerprint.push_back(fingerprint);
    result_.has_reference.push_back(comment_flags & reference_flag);
    result_.has_question.push_back(comment_flags & question_flag);
  }

 private:
  enum TermFlag : std::uint8_t { content_flag = 1, word_flag = 2, reference_flag = 4, question_flag = 8 };

  const Corpus& corpus_;
  ContentTerms& result_;
  std::vector<std::uint8_t> term_flags_, counts_;
  std::vector<Index> buffer_;
};

}  // namespace

Task<ContentTerms> extract_content_terms(const LanguageData& language_data, const Corpus& corpus) {
  ContentTerms result;
  result.is_generic.resize(corpus.vocabulary.size());
  for (const WordListLine& line : parse_word_list(language_data.get_word_list("bland")))
    for (const std::string_view entry : line.entries)
      if (const Index term = corpus.vocabulary.find(entry); term != no_index) result.is_generic[term] = true;
  ContentTermCounter counter(corpus, result);
  const Index size = corpus.tokens.size();
  for (Index comment = 0; comment < size; ++comment) {
    counter.count_terms(comment);
    if (comment % 4096 == 0) co_await Progress{"links", 0.15 * comment / size};
  }
  co_return result;
}

}  // namespace bellwether
