#include "sentiment/word_suggestions.hpp"

#include <algorithm>
#include <cmath>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr Index max_suggestion_comment_count = 60'000, min_supporting_comment_count = 5, max_suggestion_count = 200;
constexpr Index suggestion_example_count = 3, phrase_check_sample_size = 20;
/// The mean sentiment of a word's comments must differ from the corpus mean by this amount, and by this many standard
/// errors.
constexpr double min_sentiment_shift = 0.25, min_standard_errors = 1.5;
/// The minimum absolute sum of the four standardized orientation scores.
constexpr double min_z_score_sum = 3;
constexpr double context_score_weight = 5;

double get_label_value(const SentimentScores& sentiment, Index comment) {
  return static_cast<int>(sentiment.labels[comment]);
}

/// Returns, for each of `orientation.terms`, those of `comments` that contain it.
JaggedArray<Index> build_inverted_index(const Corpus& corpus, const SemanticOrientation& orientation,
                                        std::span<const Index> comments) {
  std::vector<Index> rows, postings, last_comment(orientation.terms.size(), no_index);
  for (const Index comment : comments)
    for (const Token token : corpus.tokens[comment])
      if (const Index row = orientation.row_by_term[token.term];
          row != no_index && token.is_own() && std::exchange(last_comment[row], comment) != comment)
        rows.push_back(row), postings.push_back(comment);
  JaggedArray<Index> groups = group_by(rows, orientation.terms.size());
  groups.items = select_rows(postings, groups.items);
  return groups;
}

/// Returns, for each of `orientation.terms`, the mean log ratio of how often its adjacent tokens occur next to listed
/// polar words rather than next to any word. A context such as "so ___ !" distinguishes a polar word from a
/// controversial topic.
std::vector<double> compute_context_scores(const Corpus& corpus, const Lexicon& lexicon,
                                           const SemanticOrientation& orientation, std::span<const Index> comments) {
  const Index boundary_term = corpus.vocabulary.size();
  // Each pair of a word and a context counts once, so that frequent words and repeated phrases do not dominate.
  HashSet<std::uint64_t> contexts;
  for (const Index comment : comments) {
    const std::span<const Token> tokens = corpus.tokens[comment];
    for (Index i = 0; i < tokens.size(); ++i) {
      const Index row = orientation.row_by_term[tokens[i].term];
      if (row == no_index || !tokens[i].is_own()) continue;
      contexts.insert(make_pair_key(row, 2 * (i > 0 ? tokens[i - 1].term : boundary_term)));
      contexts.insert(make_pair_key(row, 2 * (i + 1 < tokens.size() ? tokens[i + 1].term : boundary_term) + 1));
    }
  }
  std::vector<std::array<float, 2>> context_counts(2 * std::size_t{boundary_term + 1});
  std::array<double, 2> totals{1, 1};
  for (const std::uint64_t key : contexts) {
    const bool is_listed = lexicon.get_weight(orientation.terms[key >> 32]) != 0;
    ++context_counts[static_cast<Index>(key)][is_listed], ++totals[is_listed];
  }
  const double baseline = totals[1] / (totals[0] + totals[1]);
  std::vector<double> sums(orientation.terms.size()), counts(sums.size(), 4);
  for (const std::uint64_t key : contexts) {
    // Only the scores of unlisted words are used. The 9 is the prior of 10 minus the word's own occurrence.
    const auto [unlisted_count, listed_count] = context_counts[static_cast<Index>(key)];
    sums[key >> 32] += std::log((listed_count + 10 * baseline) / (listed_count + unlisted_count + 9) / baseline),
        ++counts[key >> 32];
  }
  for (Index row = 0; row < sums.size(); ++row) sums[row] /= counts[row];
  return sums;
}

bool is_mostly_in_phrases(const Corpus& corpus, const Lexicon& lexicon, Index term, std::span<const Index> comments) {
  comments = comments.first(std::min<std::size_t>(comments.size(), phrase_check_sample_size));
  const auto has_term_in_cue = [&](Index comment) {
    return std::ranges::any_of(explain_sentiment(corpus, lexicon, comment), [&](const Cue& cue) {
      return std::ranges::any_of(corpus.tokens[comment].subspan(cue.first_token, cue.token_count),
                                 [&](Token token) { return token.term == term; });
    });
  };
  return 3 * static_cast<std::size_t>(std::ranges::count_if(comments, has_term_in_cue)) > comments.size();
}

/// Selects the comments whose length is closest to that of a typical sentence, 14 tokens.
std::vector<Index> select_example_comments(const Corpus& corpus, std::span<const Index> comments) {
  std::vector<Index> examples(comments.begin(), comments.end());
  std::ranges::stable_sort(examples, {},
                           [&](Index comment) { return std::abs(std::ssize(corpus.tokens[comment]) - 14); });
  examples.resize(suggestion_example_count);
  return examples;
}

}  // namespace

Task<std::vector<WordSuggestion>> suggest_words(const Corpus& corpus, const Lexicon& lexicon,
                                                const SentimentScores& sentiment,
                                                const SemanticOrientation& orientation) {
  std::vector<WordSuggestion> suggestions;
  if (orientation.terms.empty()) co_return suggestions;
  const std::vector<Index> comments = sample_distinct_comments(corpus, max_suggestion_comment_count);
  const JaggedArray<Index> postings = build_inverted_index(corpus, orientation, comments);
  const FeatureMatrix z_scores = fit_standardizer(orientation.scores).transform_matrix(orientation.scores);
  const std::vector<double> context_scores = compute_context_scores(corpus, lexicon, orientation, comments);
  double baseline = 0, squared_sum = 0;
  for (const Index comment : comments)
    baseline += get_label_value(sentiment, comment), squared_sum += std::abs(get_label_value(sentiment, comment));
  baseline /= comments.size();
  const double deviation = std::sqrt(squared_sum / comments.size() - baseline * baseline);

  struct Candidate {
    Index row;
    double shift, confidence;
  };
  std::vector<Candidate> candidates;
  for (Index row = 0; row < orientation.terms.size(); ++row) {
    const double count = postings[row].size();
    if (count < min_supporting_comment_count || lexicon.get_weight(orientation.terms[row]) != 0) continue;
    double mean = 0;
    for (const Index comment : postings[row]) mean += get_label_value(sentiment, comment) / count;
    const double shift = mean - baseline;
    if (mean * shift <= 0 ||
        std::abs(shift) < std::max(min_sentiment_shift, min_standard_errors * deviation / std::sqrt(count)) ||
        std::ranges::any_of(z_scores[row], [&](float z_score) { return z_score * shift <= 0; }))
      continue;
    const double z_score_sum = std::abs(std::accumulate(z_scores[row].begin(), z_scores[row].end(), 0.0));
    // A single Chinese character is often ambiguous or a fragment of a name, so it needs stronger evidence.
    const Index term = orientation.terms[row];
    const bool is_single_han_character =
        corpus.vocabulary.kind(term) == TermKind::han && corpus.vocabulary.text(term).size() <= 3;
    if (z_score_sum < (is_single_han_character ? 3 : 1) * min_z_score_sum) continue;
    candidates.push_back({row, shift,
                          std::log(std::pow(z_score_sum, 0.25) * std::abs(shift) * count / (count + 5)) +
                              context_score_weight * context_scores[row]});
  }
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::confidence);

  for (const auto [row, shift, confidence] : candidates) {
    if (suggestions.size() == max_suggestion_count) break;
    co_await Progress{};
    const Index term = orientation.terms[row];
    if (is_mostly_in_phrases(corpus, lexicon, term, postings[row])) continue;
    const auto weight = static_cast<float>(std::copysign(std::abs(shift) > 0.6 ? 2 : 1.5, shift));
    suggestions.push_back(
        {term, weight, {}, static_cast<Index>(postings[row].size()), select_example_comments(corpus, postings[row])});
    std::ranges::copy(z_scores[row], suggestions.back().z_scores.begin());
  }
  co_return suggestions;
}

}  // namespace bellwether
