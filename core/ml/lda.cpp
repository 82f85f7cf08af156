#include "ml/lda.hpp"

#include <algorithm>

#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr float document_prior = 0.1F, term_prior = 0.01F;
constexpr int inference_round_count = 3;
constexpr Index documents_per_step = 512;

class GibbsSampler {
 public:
  GibbsSampler(const JaggedArray<Index>& documents, Index term_count, Index topic_count)
      : documents_(documents),
        topic_by_token_(documents.items.size(), no_index),
        term_topic_counts_(term_count, topic_count),
        topic_totals_(topic_count, term_prior * static_cast<float>(term_count)),
        document_topic_counts_(topic_count),
        topic_weights_(topic_count) {}

  /// Resamples the topic of each token of `document`, conditional on all other assignments.
  void resample_document(Index document) {
    const Index begin = documents_.offsets[document], end = documents_.offsets[document + 1];
    std::ranges::fill(document_topic_counts_, 0);
    for (Index token = begin; token < end; ++token)
      if (topic_by_token_[token] != no_index) ++document_topic_counts_[topic_by_token_[token]];
    for (Index token = begin; token < end; ++token) {
      const Index term = documents_.items[token];
      Index& topic = topic_by_token_[token];
      if (topic != no_index) update_counts(term, topic, -1);
      auto remaining_weight = static_cast<float>(random_.uniform()) * compute_topic_weights(term);
      for (topic = 0; topic + 1 < topic_weights_.size() && (remaining_weight -= topic_weights_[topic]) > 0;) ++topic;
      update_counts(term, topic, 1);
    }
  }

  /// Estimates the expected `topic_counts` of `document` with the topics fixed. `topic_counts` must be zeroed.
  void infer_topic_counts(Index document, std::span<float> topic_counts) {
    for (int round = 0; round < inference_round_count; ++round) {
      std::ranges::copy(topic_counts, document_topic_counts_.begin());
      std::ranges::fill(topic_counts, 0);
      for (const Index term : documents_[document]) {
        const float scale = 1 / compute_topic_weights(term);
        for (Index topic = 0; topic < topic_counts.size(); ++topic)
          topic_counts[topic] += topic_weights_[topic] * scale;
      }
    }
  }

 private:
  /// Fills `topic_weights_` with the unnormalized conditional distribution for `term`, and returns its sum.
  float compute_topic_weights(Index term) {
    const std::span<const float> term_counts = term_topic_counts_[term];
    for (Index topic = 0; topic < topic_weights_.size(); ++topic)
      topic_weights_[topic] =
          (document_topic_counts_[topic] + document_prior) * (term_counts[topic] + term_prior) / topic_totals_[topic];
    return std::accumulate(topic_weights_.begin(), topic_weights_.end(), 0.0F);
  }

  void update_counts(Index term, Index topic, float delta) {
    term_topic_counts_[term][topic] += delta, topic_totals_[topic] += delta, document_topic_counts_[topic] += delta;
  }

  const JaggedArray<Index>& documents_;
  std::vector<Index> topic_by_token_;
  FeatureMatrix term_topic_counts_;
  std::vector<float> topic_totals_, document_topic_counts_, topic_weights_;
  Random random_{1};
};

}  // namespace

Task<FeatureMatrix> fit_lda(const JaggedArray<Index>& documents, Index term_count, LdaOptions options) {
  GibbsSampler sampler(documents, term_count, options.topic_count);
  const auto stride = static_cast<Index>(1 + documents.items.size() / options.max_token_count);
  for (Index sweep = 0; sweep < options.sweep_count; ++sweep)
    for (Index document = 0; document < documents.size(); document += stride) {
      sampler.resample_document(document);
      if (document / stride % documents_per_step == 0) co_await Progress{"topics", 1.0 * sweep / options.sweep_count};
    }
  FeatureMatrix topic_counts(documents.size(), options.topic_count);
  for (Index document = 0; document < documents.size(); ++document) {
    sampler.infer_topic_counts(document, topic_counts[document]);
    if (document % documents_per_step == 0) co_await Progress{};
  }
  co_return topic_counts;
}

}  // namespace bellwether
