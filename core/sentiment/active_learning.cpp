#include "sentiment/active_learning.hpp"

#include "sentiment/ngrams.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr Index max_pool_size = 20'000, max_candidate_count = 2000;
/// Longer comments are slow to label and often of mixed sentiment, so they are used only if short ones are scarce.
constexpr std::size_t max_preferred_token_count = 80;

std::vector<Index> sample_candidates(const Corpus& corpus, std::span<const Index> labelled_comments,
                                     std::span<const Index> skipped_comments) {
  HashSet<Index> excluded(labelled_comments.begin(), labelled_comments.end());
  excluded.insert(skipped_comments.begin(), skipped_comments.end());
  std::vector<Index> candidates = sample_distinct_comments(corpus, max_pool_size);
  Random(1).shuffle(candidates);
  std::erase_if(candidates, [&](Index comment) { return excluded.contains(comment); });
  const auto long_comments = std::ranges::stable_partition(
      candidates, [&](Index comment) { return corpus.tokens[comment].size() <= max_preferred_token_count; });
  if (long_comments.size() + max_candidate_count / 10 <= candidates.size())
    candidates.erase(long_comments.begin(), long_comments.end());
  candidates.resize(std::min<std::size_t>(candidates.size(), max_candidate_count));
  return candidates;
}

/// Sorts `candidates` by ascending margin between the probabilities of their two most likely classes.
Task<std::vector<Index>> sort_by_uncertainty(ScoredCorpus texts, const SentimentExamples& examples,
                                             std::span<const Index> candidates) {
  const NgramDataset dataset = co_await build_ngram_dataset(texts, examples.comments);
  std::vector<Index> rows(examples.comments.size());
  std::iota(rows.begin(), rows.end(), 0);
  SentimentModel model = co_await fit_ngram_model(dataset, examples.labels, rows);
  model.classes = examples.classes;
  FeatureMatrix probabilities = co_await predict_sentiment(model, texts, candidates);
  std::vector<std::pair<float, Index>> margins;
  for (Index i = 0; i < candidates.size(); ++i) {
    std::ranges::sort(probabilities[i], std::greater());
    margins.emplace_back(probabilities[i][0] - probabilities[i][1], candidates[i]);
  }
  std::ranges::sort(margins);
  std::vector<Index> order;
  for (const auto& [margin, comment] : margins) order.push_back(comment);
  co_return order;
}

}  // namespace

Task<std::vector<Index>> select_comments_to_label(ScoredCorpus texts, const SentimentExamples& examples,
                                                  std::span<const Index> skipped_comments, Index count) {
  const std::vector<Index> candidates = sample_candidates(texts.corpus, examples.comments, skipped_comments);
  std::array<std::vector<Index>, 3> queues;
  if (examples.is_sufficient()) {
    queues[0] = queues[1] = co_await sort_by_uncertainty(texts, examples, candidates);
    queues[2] = candidates;
  } else {
    for (const Index comment : candidates)
      queues[static_cast<int>(texts.lexicon_scores.labels[comment]) + 1].push_back(comment);
  }
  HashSet<Index> selected;
  std::array<std::size_t, 3> cursors{};
  for (Index queue = 0; selected.size() < std::min<std::size_t>(count, candidates.size()); queue = (queue + 1) % 3)
    while (cursors[queue] < queues[queue].size() && !selected.insert(queues[queue][cursors[queue]++]).second) {
    }
  co_return std::vector<Index>(selected.begin(), selected.end());
}

}  // namespace bellwether
