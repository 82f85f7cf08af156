#include "queries/keywords.hpp"

#include <algorithm>
#include <cmath>

#include "semantics/word_vectors.hpp"
#include "support/ascii.hpp"
#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr std::size_t candidates_per_keyword = 8;
constexpr std::size_t max_sampled_comment_count = 2000, max_embedded_comment_count = 200;
constexpr std::size_t max_han_phrase_bytes = 18, max_phrase_word_count = 3;

struct KeywordCandidate {
  double score;
  Index term;
};

/// The token range [`begin`, `end`) of `comment`.
struct PhraseOccurrence {
  Index comment, begin, end;
};

std::vector<KeywordCandidate> find_overrepresented_terms(const Analysis& analysis, std::span<const Index> comments,
                                                         std::size_t limit,
                                                         const std::function<bool(Index term)>& is_excluded) {
  const ContentTerms& content_terms = *analysis.content_terms;
  HashMap<Index, Index> subset_frequencies;
  for (const Index comment : comments)
    for (const auto [term, count] : content_terms.terms[comment]) ++subset_frequencies[term];

  const double subset_fraction = static_cast<double>(comments.size()) / analysis.discussion->size();
  std::vector<KeywordCandidate> scored, candidates;
  for (const auto [term, subset_frequency] : subset_frequencies) {
    const std::string_view text = analysis.corpus->vocabulary.text(term);
    const Index document_frequency = content_terms.document_frequency[term];
    const double score = subset_frequency * std::log(subset_frequency / (subset_fraction * document_frequency));
    if (document_frequency > 1 && score > 0 && text.size() > 2 && !text.contains('\'') &&
        !content_terms.is_generic[term])
      scored.push_back({score, term});
  }
  std::ranges::stable_sort(scored, std::greater(), &KeywordCandidate::score);
  for (std::size_t i = 0; i < scored.size() && candidates.size() < limit; ++i)
    if (!is_excluded(scored[i].term)) candidates.push_back(scored[i]);
  return candidates;
}

/// Scales each score by how close the term is to the subject of `comments`, and sorts by the result.
void rerank_by_subject(const LanguageData& language_data, const Corpus& corpus, std::span<const Index> comments,
                       std::vector<KeywordCandidate>& candidates) {
  // A name or a jargon term has no vector, so it gets a typical cosine.
  constexpr float min_cosine = 0.02F, unknown_term_cosine = 0.3F;
  const WordVectors vectors(language_data);
  TextEmbedder embedder(language_data, corpus);
  WordVector subject{};
  for (const Index comment : comments.first(std::min(comments.size(), max_embedded_comment_count)))
    std::ranges::transform(subject, embedder.embed_tokens(corpus.tokens[comment]), subject.begin(), std::plus());
  normalize_vector(subject);
  for (KeywordCandidate& candidate : candidates) {
    WordVector vector = embedder.get_term_vector(candidate.term);
    normalize_vector(vector);
    candidate.score *= vectors.contains_word(corpus.vocabulary.text(candidate.term))
                           ? std::max(min_cosine, compute_dot_product(vector, subject))
                           : unknown_term_cosine;
  }
  std::ranges::stable_sort(candidates, std::greater(), &KeywordCandidate::score);
}

/// Extends terms to the words or phrases that they are part of.
class PhraseBuilder {
 public:
  /// Indexes `candidates` in a sample of `comments` and in a sample of the whole discussion.
  PhraseBuilder(const Analysis& analysis, std::span<const Index> comments, std::span<const KeywordCandidate> candidates)
      : corpus_(*analysis.corpus), content_terms_(*analysis.content_terms) {
    std::vector<bool> is_candidate(corpus_.vocabulary.size());
    for (const KeywordCandidate& candidate : candidates) is_candidate[candidate.term] = true;
    HashSet<Index> sample;
    for (const Index comment : comments.first(std::min(comments.size(), max_sampled_comment_count)))
      sample.insert(comment);
    const auto stride = static_cast<Index>(1 + corpus_.tokens.size() / max_sampled_comment_count);
    for (Index comment = 0; comment < corpus_.tokens.size(); comment += stride) sample.insert(comment);
    for (const Index comment : sample)
      for (Index index = 0; const Token token : corpus_.tokens[comment]) {
        if (is_candidate[token.term] && token.is_own()) occurrences_[token.term].push_back({comment, index, index + 1});
        ++index;
      }
  }

  /// Returns the phrase around `term`, or one without terms if `term` is mostly part of a code.
  Keyword build_keyword(Index term, const std::function<bool(Index term)>& is_excluded) {
    std::vector<PhraseOccurrence>& occurrences = occurrences_[term];
    const auto code_count = std::ranges::count_if(occurrences, [&](auto occurrence) { return is_in_code(occurrence); });
    if (2 * code_count > std::ssize(occurrences)) return {};
    Keyword keyword{{term}, std::string(corpus_.vocabulary.text(term))};
    const bool is_han = corpus_.vocabulary.kind(term) == TermKind::han;
    for (const bool is_forward : {true, false}) {
      while (is_han || keyword.terms.size() < max_phrase_word_count) {
        const Index neighbor = find_fixed_neighbor(occurrences, is_forward);
        if (neighbor == no_index || !can_join(term, neighbor) || is_excluded(neighbor)) break;
        const std::string text(corpus_.vocabulary.text(neighbor)), separator(is_han ? "" : " ");
        if (is_han && keyword.text.size() + text.size() > max_han_phrase_bytes) break;
        keyword.terms.insert(is_forward ? keyword.terms.end() : keyword.terms.begin(), neighbor);
        keyword.text = is_forward ? keyword.text + separator + text : text + separator + keyword.text;
        std::erase_if(occurrences, [&](auto occurrence) { return get_neighbor(occurrence, is_forward) != neighbor; });
        for (PhraseOccurrence& occurrence : occurrences) is_forward ? ++occurrence.end : --occurrence.begin;
      }
    }
    // A single Han character is not a whole word.
    return is_han && keyword.text.size() <= 3 ? Keyword{} : keyword;
  }

 private:
  Index get_neighbor(PhraseOccurrence occurrence, bool is_forward) const {
    const std::span<const Token> tokens = corpus_.tokens[occurrence.comment];
    const Index boundary = is_forward ? occurrence.end : occurrence.begin;
    if (boundary == 0 || boundary == tokens.size() || tokens[boundary].starts_sentence) return no_index;
    return tokens[is_forward ? boundary : boundary - 1].term;
  }

  /// Returns whether the term is in an identifier such as `emoticon_rolleyes`, or a code such as `:rolleyes:`.
  bool is_in_code(PhraseOccurrence occurrence) const {
    const Index before = get_neighbor(occurrence, false), after = get_neighbor(occurrence, true);
    const auto has_text = [&](Index term, std::string_view text) {
      return term != no_index && corpus_.vocabulary.text(term) == text;
    };
    return has_text(before, "_") || has_text(after, "_") || (has_text(before, ":") && has_text(after, ":"));
  }

  /// A neighbor joins if it is a single Han character, or a word that is rare apart from `term`.
  bool can_join(Index term, Index neighbor) const {
    const Vocabulary& vocabulary = corpus_.vocabulary;
    const TermKind kind = vocabulary.kind(term);
    if (neighbor == term || vocabulary.kind(neighbor) != kind || kind == TermKind::hashtag ||
        !vocabulary.is_content(neighbor) || content_terms_.is_generic[neighbor])
      return false;
    return (kind == TermKind::han && std::min(vocabulary.text(term).size(), vocabulary.text(neighbor).size()) <= 3) ||
           content_terms_.document_frequency[neighbor] <= 2 * content_terms_.document_frequency[term];
  }

  /// Returns the neighbor of two thirds of `occurrences`, if those span several comments, or `no_index`.
  Index find_fixed_neighbor(std::span<const PhraseOccurrence> occurrences, bool is_forward) const {
    HashMap<Index, std::size_t> counts;
    for (const PhraseOccurrence occurrence : occurrences) ++counts[get_neighbor(occurrence, is_forward)];
    for (const auto& [neighbor, count] : counts)
      if (count >= 2 && 3 * count >= 2 * occurrences.size() &&
          occurrences.front().comment != occurrences.back().comment)
        return neighbor;
    return no_index;
  }

  const Corpus& corpus_;
  const ContentTerms& content_terms_;
  HashMap<Index, std::vector<PhraseOccurrence>> occurrences_;  ///< By term.
};

/// Returns whether `a` and `b` are forms of one word: equal up to a short ending or, in Chinese, nested.
bool are_word_forms(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  if (!is_ascii(a[0])) return b.contains(a);
  const auto common_size = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  return common_size == a.size() ? b.size() - common_size <= (a.size() > 3 ? 3U : 1U)
                                 : common_size >= 5 && a.size() - common_size <= 2 && b.size() - common_size <= 3;
}

}  // namespace

std::vector<Keyword> extract_keywords(const LanguageData& language_data, const Analysis& analysis,
                                      std::span<const Index> comments, std::size_t limit,
                                      const std::function<bool(Index term)>& is_excluded) {
  const Vocabulary& vocabulary = analysis.corpus->vocabulary;
  std::vector<KeywordCandidate> candidates =
      find_overrepresented_terms(analysis, comments, candidates_per_keyword * limit, is_excluded);
  rerank_by_subject(language_data, *analysis.corpus, comments, candidates);
  PhraseBuilder phrases(analysis, comments, candidates);
  std::vector<Keyword> keywords;
  std::vector<Index> listed_terms;
  const auto is_listed = [&](Index term) {
    return std::ranges::any_of(
        listed_terms, [&](Index listed) { return are_word_forms(vocabulary.text(term), vocabulary.text(listed)); });
  };
  for (std::size_t i = 0; i < candidates.size() && keywords.size() < limit; ++i) {
    Keyword keyword = phrases.build_keyword(candidates[i].term, is_excluded);
    if (keyword.terms.empty() || std::ranges::any_of(keyword.terms, is_listed)) continue;
    listed_terms.insert(listed_terms.end(), keyword.terms.begin(), keyword.terms.end());
    keywords.push_back(std::move(keyword));
  }
  return keywords;
}

}  // namespace bellwether
