#include "sentiment/sentiment_scores.hpp"

#include "sentiment/sentiment_scorer.hpp"

namespace bellwether {
namespace {

constexpr Index tokens_per_step = 1 << 17;

float sum_cues(const std::vector<Cue>& cues) {
  float sum = 0;
  for (const Cue& cue : cues) sum += cue.value;
  return sum;
}

Sentiment classify_score(float score) {
  if (score >= neutral_threshold) return Sentiment::positive;
  return score <= -neutral_threshold ? Sentiment::negative : Sentiment::neutral;
}

}  // namespace

Task<SentimentScores> score_sentiment(const Corpus& corpus, const Lexicon& lexicon) {
  SentimentScores sentiment;
  SentimentScorer scorer(corpus, lexicon);
  const Index comment_count = corpus.tokens.size();
  for (Index comment = 0, next_yield_offset = tokens_per_step; comment < comment_count; ++comment) {
    scorer.score_comment(comment);
    sentiment.scores.push_back(sum_cues(scorer.cues()));
    sentiment.labels.push_back(classify_score(sentiment.scores.back()));
    sentiment.paper_labels.push_back(classify_score(sum_cues(scorer.paper_cues())));
    if (corpus.tokens.offsets[comment] < next_yield_offset) continue;
    next_yield_offset = corpus.tokens.offsets[comment] + tokens_per_step;
    co_await Progress{"sentiment", static_cast<double>(comment) / comment_count};
  }
  co_return sentiment;
}

std::vector<Cue> explain_sentiment(const Corpus& corpus, const Lexicon& lexicon, Index comment, bool use_paper_rule) {
  SentimentScorer scorer(corpus, lexicon);
  scorer.score_comment(comment);
  std::vector<Cue> cues = use_paper_rule ? scorer.paper_cues() : scorer.cues();
  std::erase_if(cues, [](const Cue& cue) { return cue.value == 0; });
  return cues;
}

}  // namespace bellwether
