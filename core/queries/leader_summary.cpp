#include "queries/leader_summary.hpp"

#include <algorithm>
#include <cmath>

#include "queries/key_passage.hpp"
#include "support/dense_index_map.hpp"

namespace bellwether {
namespace {

/// TF-IDF term weights over a set of comments, where TF is the number of those comments that contain the term.
class TermWeights {
 public:
  explicit TermWeights(const Analysis& analysis) : analysis_(analysis) {}

  void add_comment(Index comment) {
    for (const auto [term, count] : analysis_.content_terms->terms[comment]) ++document_frequencies_[term];
  }

  double get_weight(Index term) const {
    const auto entry = document_frequencies_.find(term);
    const double idf =
        std::log1p(analysis_.discussion->size() / (1.0 + analysis_.content_terms->document_frequency[term]));
    return std::log1p(entry == document_frequencies_.end() ? 0 : entry->second) * idf;
  }

 private:
  const Analysis& analysis_;
  HashMap<Index, Index> document_frequencies_;
};

/// Returns 1 for 10 to 40 tokens, the lengths that work as a standalone excerpt, and less outside that range.
double compute_length_factor(std::size_t token_count) {
  const auto length = static_cast<double>(token_count);
  return std::min({1.0, length / 10, 40 / length});
}

/// Selects the passage that maximizes its own score times the square root of its comment's points.
void select_key_sentence(const Analysis& analysis, KeyPassageSelector& selector, std::span<const double> comment_scores,
                         std::span<const ScoreContribution> replies, LeaderSummary& summary) {
  constexpr std::size_t max_candidate_count = 5;
  KeyPassage best;
  for (std::size_t i = 0; i < std::min(max_candidate_count, summary.comments.size()); ++i) {
    const Index comment = summary.comments[i];
    const double comment_factor = std::sqrt(std::max(comment_scores[i], 1e-3));
    if (comment_factor <= best.score) break;
    TermWeights term_weights(analysis);
    for (const ScoreContribution& reply : replies)
      if (reply.comment == comment) term_weights.add_comment(reply.source);
    KeyPassage passage =
        selector.select_passage(comment, [&](Index term) { return 1 + term_weights.get_weight(term); });
    passage.score *= comment_factor;
    if (passage.score > best.score) best = passage, summary.key_comment = comment;
  }
  if (summary.key_comment == no_index) return;
  const std::vector<ByteRange> token_ranges =
      locate_tokens(*analysis.corpus, analysis.discussion->text[summary.key_comment]);
  summary.key_sentence = {token_ranges[best.begin].begin, token_ranges[best.end - 1].end};
}

/// Returns the reply labeled `agreement` with the highest mean TF-IDF weight in that group, or `no_index` if none.
Index find_representative_reply(const Analysis& analysis, std::span<const ScoreContribution> replies,
                                Agreement agreement, Index key_comment) {
  TermWeights term_weights(analysis);
  for (const ScoreContribution& reply : replies)
    if (reply.agreement == agreement) term_weights.add_comment(reply.source);
  Index best = no_index;
  double best_score = -1;
  for (const ScoreContribution& reply : replies) {
    if (reply.agreement != agreement) continue;
    const auto terms = analysis.content_terms->terms[reply.source];
    double weight_sum = 0;
    for (const auto [term, count] : terms) weight_sum += term_weights.get_weight(term);
    const double key_comment_factor = reply.comment == key_comment ? 3 : 1;
    const double score = key_comment_factor * (*analysis.comment_weights)[reply.source].source_weight *
                         compute_length_factor(analysis.corpus->tokens[reply.source].size() + 1) * (1 + weight_sum) /
                         (3 + static_cast<double>(terms.size()));
    if (score > best_score) best = reply.source, best_score = score;
  }
  return best;
}

/// Reads the quoted comment, the comments that score near the best one, and their replies. Minor comments are often
/// about other subjects.
std::vector<Keyword> extract_leader_keywords(const LanguageData& language_data, const Analysis& analysis,
                                             const LeaderSummary& summary, std::span<const double> comment_scores,
                                             std::span<const ScoreContribution> replies,
                                             const std::function<bool(Index term)>& is_excluded_term) {
  constexpr std::size_t max_keyword_count = 6;
  constexpr double min_relative_score = 0.5;
  HashSet<Index> own_comments, own_terms;
  for (std::size_t i = 0; i < summary.comments.size(); ++i)
    if (summary.comments[i] == summary.key_comment || comment_scores[i] >= min_relative_score * comment_scores[0])
      own_comments.insert(summary.comments[i]);
  std::vector<Index> comments(own_comments.begin(), own_comments.end());
  for (const Index comment : comments)
    for (const auto [term, count] : analysis.content_terms->terms[comment]) own_terms.insert(term);
  for (const ScoreContribution& reply : replies)
    if (own_comments.contains(reply.comment)) comments.push_back(reply.source);
  return extract_keywords(language_data, analysis, comments, max_keyword_count,
                          [&](Index term) { return !own_terms.contains(term) || is_excluded_term(term); });
}

}  // namespace

std::vector<LeaderSummary> summarize_leaders(const LanguageData& language_data, const Analysis& analysis, Index period,
                                             std::span<const Index> authors,
                                             const std::function<bool(Index term)>& is_excluded_term) {
  const Discussion& discussion = *analysis.discussion;
  DenseIndexMap author_indices(discussion.author_count(), discussion.author_count());
  for (const Index author : authors) author_indices.insert(author);
  const auto get_author_index = [&](Index comment) {
    return discussion.author[comment] == no_index ? no_index : author_indices.find(discussion.author[comment]);
  };

  std::vector<LeaderSummary> partial_summaries(author_indices.size());
  std::vector<std::vector<double>> comment_scores(author_indices.size());
  for (const ScoreEntry& entry : analysis.get_ranking(period)->comments) {
    const Index index = get_author_index(entry.subject);
    if (index == no_index) continue;
    partial_summaries[index].comments.push_back(entry.subject);
    comment_scores[index].push_back(entry.score);
  }
  std::vector<std::vector<ScoreContribution>> replies(author_indices.size());
  for (const ScoreContribution& contribution : *analysis.get_contributions(period)) {
    const Index index = get_author_index(contribution.comment);
    if (index == no_index || discussion.author[contribution.comment] == discussion.author[contribution.source])
      continue;
    if (contribution.depth == 1 && contribution.kind != ScoreContribution::Kind::similar)
      replies[index].push_back(contribution);
    if (contribution.kind == ScoreContribution::Kind::concession)
      partial_summaries[index].conceding_reply =
          std::min(partial_summaries[index].conceding_reply, contribution.source);
  }

  KeyPassageSelector selector(language_data, *analysis.corpus);
  std::vector<LeaderSummary> summaries;
  for (const Index author : authors) {
    const Index index = author_indices.find(author);
    LeaderSummary& summary = summaries.emplace_back(partial_summaries[index]);
    select_key_sentence(analysis, selector, comment_scores[index], replies[index], summary);
    if (!is_excluded_term) continue;
    summary.keywords = extract_leader_keywords(language_data, analysis, summary, comment_scores[index], replies[index],
                                               is_excluded_term);
    summary.agreeing_reply = find_representative_reply(analysis, replies[index], Agreement::agree, summary.key_comment);
    summary.disagreeing_reply =
        find_representative_reply(analysis, replies[index], Agreement::disagree, summary.key_comment);
  }
  return summaries;
}

}  // namespace bellwether
