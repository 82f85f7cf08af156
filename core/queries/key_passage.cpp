#include "queries/key_passage.hpp"

#include <algorithm>
#include <cmath>
#include <magic_enum/magic_enum.hpp>
#include <utility>

#include "support/hash_map.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_read_sentence_count = 200, max_passage_sentence_count = 3;
/// The token counts between which a passage is not penalized. The longer still fits on a leader card.
constexpr double min_passage_length = 14, max_passage_length = 42;

bool has_symbol(const Vocabulary& vocabulary, Token token, std::string_view symbols) {
  return vocabulary.text(token.term).size() == 1 && symbols.contains(vocabulary.text(token.term));
}

double compute_term_density(const Vocabulary& vocabulary, std::span<const Token> passage,
                            const std::function<double(Index term)>& get_term_weight) {
  HashSet<Index> seen_terms;
  double total = 0;
  for (const Token token : passage)
    if (vocabulary.is_content(token.term) && seen_terms.insert(token.term).second) total += get_term_weight(token.term);
  return total / std::pow(std::max<double>(min_passage_length, passage.size()), 0.75);
}

}  // namespace

KeyPassageSelector::KeyPassageSelector(const LanguageData& language_data, const Corpus& corpus)
    : corpus_(corpus), encoder_(language_data, corpus), cues_(corpus) {
  for (const WordListLine& line : parse_word_list(language_data.get_word_list("sentences")))
    for (const std::string_view entry : line.entries)
      cues_.add_entry(entry, std::to_underlying(magic_enum::enum_cast<SentenceCue>(line.value).value()));
}

KeyPassageSelector::SentenceCue KeyPassageSelector::get_cue(std::span<const Token> tokens, Index index) const {
  const PhraseMatch match = cues_.find_longest_match(tokens, index);
  return match ? static_cast<SentenceCue>(match.value) : SentenceCue::none;
}

/// Returns whether `tokens[index]` follows the period of an abbreviation or an initial.
bool KeyPassageSelector::follows_abbreviation(std::span<const Token> tokens, Index index) const {
  const Vocabulary& vocabulary = corpus_.vocabulary;
  if (index < 2 || !has_symbol(vocabulary, tokens[index - 1], ".")) return false;
  const Index term = tokens[index - 2].term;
  return (vocabulary.kind(term) == TermKind::word && vocabulary.text(term).size() == 1) ||
         get_cue(tokens, index - 2) == SentenceCue::abbreviation;
}

/// Returns the sentences that have a word and are mostly the author's own, without leading list markers and mentions.
std::vector<KeyPassageSelector::Sentence> KeyPassageSelector::split_sentences(std::span<const Token> tokens) const {
  const Vocabulary& vocabulary = corpus_.vocabulary;
  const auto is_word = [&](Token token) { return vocabulary.kind(token.term) <= TermKind::han; };
  std::vector<Sentence> sentences;
  bool is_adjacent = false;
  for (Index begin = 0, end = 0; begin < tokens.size() && sentences.size() < max_read_sentence_count; begin = end) {
    end = begin + 1;
    while (end < tokens.size() && (!tokens[end].starts_sentence || follows_abbreviation(tokens, end))) ++end;
    const std::span<const Token> sentence = tokens.subspan(begin, end - begin);
    const bool is_own = 2 * std::ranges::count_if(sentence, &Token::is_own) >= std::ssize(sentence);
    if (!is_own || std::ranges::none_of(sentence, is_word)) {
      is_adjacent = false;
      continue;
    }
    while (vocabulary.kind(tokens[begin].term) == TermKind::mention ||
           has_symbol(vocabulary, tokens[begin], "-*#>:,.;"))
      ++begin;
    const auto first_word = static_cast<Index>(std::ranges::find_if(tokens.subspan(begin), is_word) - tokens.begin());
    sentences.push_back({begin, end, get_cue(tokens, first_word), std::exchange(is_adjacent, true)});
  }
  return sentences;
}

/// Penalizes a passage that is short, long, a question, a lead-in, or that holds links or unbalanced brackets.
double KeyPassageSelector::compute_form_factor(std::span<const Token> passage) const {
  const Vocabulary& vocabulary = corpus_.vocabulary;
  const auto count_symbols = [&](std::string_view symbols) {
    return std::ranges::count_if(passage, [&](Token token) { return has_symbol(vocabulary, token, symbols); });
  };
  const auto length = static_cast<double>(passage.size());
  double factor = std::min({1.0, length / min_passage_length, std::pow(max_passage_length / length, 3)});
  if (has_symbol(vocabulary, passage.back(), "?")) factor *= 0.5;
  if (has_symbol(vocabulary, passage.back(), ":,;")) factor *= 0.3;
  if (count_symbols("\"") % 2 == 1 || count_symbols("(") != count_symbols(")")) factor *= 0.6;
  if (std::ranges::any_of(passage, [&](Token token) { return vocabulary.kind(token.term) == TermKind::url; }))
    factor *= 0.3;
  return factor;
}

/// Rates how well sentences `first` to `last` inclusive keep their meaning without their neighbors.
double KeyPassageSelector::compute_context_factor(std::span<const Sentence> sentences, std::size_t first,
                                                  std::size_t last) {
  // Authors tend to state their position first.
  double factor = 0.6 + 0.4 / (1 + 0.5 * static_cast<double>(first));
  const bool is_cut_from_contrast = last + 1 < sentences.size() && sentences[last + 1].is_adjacent &&
                                    sentences[last + 1].cue == SentenceCue::contrast;
  if (is_cut_from_contrast) factor *= 0.15;
  for (std::size_t index = first; index <= last; ++index) {
    const SentenceCue cue = sentences[index].cue;
    if (cue == SentenceCue::aside) factor *= 0.4;
    if (index == first)
      factor *= cue == SentenceCue::dependent ? 0.5 : cue == SentenceCue::contrast ? 0.7 : 1;
    else
      factor *= cue == SentenceCue::dependent || cue == SentenceCue::contrast ? 0.95 : 0.85;
  }
  constexpr double non_thesis_factor = 0.8;
  return sentences[first].cue == SentenceCue::thesis ? factor : factor * non_thesis_factor;
}

KeyPassage KeyPassageSelector::select_passage(Index comment, const std::function<double(Index term)>& get_term_weight) {
  const std::span<const Token> tokens = corpus_.tokens[comment];
  const std::vector<Sentence> sentences = split_sentences(tokens);
  KeyPassage best;
  double best_total = 0;
  for (std::size_t first = 0; first < sentences.size(); ++first) {
    for (std::size_t last = first; last < std::min(sentences.size(), first + max_passage_sentence_count); ++last) {
      const Index begin = sentences[first].begin, end = sentences[last].end;
      const std::span<const Token> passage = tokens.subspan(begin, end - begin);
      if (last > first && (!sentences[last].is_adjacent || passage.size() > 1.5 * max_passage_length)) break;
      const double probability = corpus_.language[comment] == Language::other
                                     ? 1
                                     : encoder_.model().predict_opinion(encoder_.encode_tokens(passage));
      const double score =
          (0.02 + 0.98 * probability) * compute_form_factor(passage) * compute_context_factor(sentences, first, last);
      const double total = score * std::sqrt(0.1 + compute_term_density(corpus_.vocabulary, passage, get_term_weight));
      if (total > best_total) best = {begin, end, score}, best_total = total;
    }
  }
  return best;
}

}  // namespace bellwether
