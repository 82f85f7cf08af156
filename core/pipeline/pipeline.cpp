#include "pipeline/pipeline.hpp"

#include <algorithm>

#include "agreement/agreement_classifier.hpp"
#include "links/bare_names.hpp"
#include "links/explicit_links.hpp"
#include "links/similarity_links.hpp"
#include "links/unmarked_quotations.hpp"
#include "pipeline/labels.hpp"
#include "pipeline/ranking_cache.hpp"
#include "rank/comment_weights.hpp"
#include "sentiment/model_inference.hpp"

namespace bellwether {
namespace {

template <class T>
std::shared_ptr<const T> to_shared(T value) {
  return std::make_shared<const T>(std::move(value));
}

std::vector<std::string> get_word_texts(const std::vector<CustomWord>& words) {
  std::vector<std::string> texts;
  for (const CustomWord& word : words) texts.push_back(word.text);
  return texts;
}

/// Copies the parent's sentiment to each bare repost that does not include the forwarded text.
void propagate_sentiment_to_reposts(const Discussion& discussion, const Corpus& corpus, SentimentScores& scores) {
  const auto is_forwarded = [](Token token) { return token.source() == TokenSource::forwarded; };
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    const Index parent = discussion.parent[comment];
    if (parent == no_index || !corpus.is_bare_repost[comment] ||
        std::ranges::any_of(corpus.tokens[comment], is_forwarded))
      continue;
    scores.scores[comment] = scores.scores[parent];
    scores.labels[comment] = scores.labels[parent];
    scores.paper_labels[comment] = scores.paper_labels[parent];
  }
}

/// Returns whether `a` and `b` differ only in settings that no pipeline stage reads.
bool have_equal_ranking_inputs(Settings a, const Settings& b) {
  a.radius = b.radius;
  a.pseudonym_secret = b.pseudonym_secret;
  return a == b;
}

}  // namespace

Task<Analysis> run_pipeline(const LanguageData& language_data, std::shared_ptr<const Discussion> discussion,
                            Settings settings, std::shared_ptr<const Analysis> previous) {
  const bool discussion_changed = !previous || previous->discussion != discussion;
  Analysis result = discussion_changed ? Analysis() : *previous;
  const Settings previous_settings = std::exchange(result.settings, settings);
  result.discussion = discussion;

  // Periods come first, so that an empty scope is rejected before any expensive stage.
  const PeriodOptions period_options = get_period_options(settings);
  if (discussion_changed || period_options != get_period_options(previous_settings))
    result.periods = to_shared(partition_into_periods(*discussion, period_options));

  const std::vector<std::string> custom_words = get_word_texts(settings.words);
  // The preset is an input of the tokens, because only the default one infers quotations and names.
  const bool tokens_changed = discussion_changed || settings.preset != previous_settings.preset ||
                              custom_words != get_word_texts(previous_settings.words);
  std::vector<Link> inferred_links;
  if (tokens_changed) {
    Corpus tokenized = co_await tokenize_texts(language_data, discussion->text, custom_words);
    if (settings.preset != Preset::paper) {
      inferred_links = co_await mark_unmarked_quotations(*discussion, tokenized);
      const std::vector<Link> name_links = co_await find_bare_name_links(language_data, *discussion, tokenized);
      inferred_links.insert(inferred_links.end(), name_links.begin(), name_links.end());
    }
    result.corpus = to_shared(std::move(tokenized));
  }
  const Corpus& corpus = *result.corpus;

  const bool sentiment_changed =
      tokens_changed || settings.words != previous_settings.words || settings.model != previous_settings.model;
  if (sentiment_changed) {
    result.lexicon = std::make_shared<const Lexicon>(language_data, corpus, settings.words);
    SentimentScores scores = co_await score_sentiment(corpus, *result.lexicon);
    if (settings.model) scores = co_await apply_sentiment_model(*settings.model, corpus, *result.lexicon, scores);
    propagate_sentiment_to_reposts(*discussion, corpus, scores);
    result.sentiment_scores = to_shared(std::move(scores));
  }

  if (tokens_changed) {
    result.content_terms = to_shared(co_await extract_content_terms(language_data, corpus));
    const ContentTerms& content_terms = *result.content_terms;
    const Links explicit_links =
        co_await find_explicit_links(language_data, *discussion, corpus, content_terms, inferred_links);
    result.links = to_shared(co_await add_similarity_links(explicit_links, *discussion, content_terms));
    result.comment_weights =
        to_shared(co_await compute_comment_weights(*discussion, corpus, content_terms, *result.links));
  }

  if (tokens_changed) result.comment_encodings = nullptr;
  if (tokens_changed && settings.preset != Preset::paper)
    result.comment_encodings = to_shared(co_await encode_comments(language_data, corpus));

  if (sentiment_changed) result.predicted_agreement = nullptr, result.predicted_concessions = nullptr;
  if (sentiment_changed && settings.preset != Preset::paper) {
    result.predicted_agreement = to_shared(co_await classify_agreement(language_data, corpus, *result.comment_encodings,
                                                                       result.sentiment_scores->labels, *result.links));
    result.predicted_concessions = to_shared(co_await find_concessions(
        language_data, *discussion, corpus, *result.links, result.predicted_agreement->probabilities));
  }
  if (sentiment_changed || settings.corrections != previous_settings.corrections) {
    result.sentiment = to_shared(resolve_sentiment_labels(result));
    LinkAgreements agreements = co_await resolve_agreement_labels(language_data, result);
    result.agreement = to_shared(std::move(agreements.labels));
    result.agreement_probabilities = to_shared(std::move(agreements.probabilities));
  }

  if (discussion_changed || !have_equal_ranking_inputs(previous_settings, settings))
    result.ranking_cache = std::make_shared<const RankingCache>(result);
  co_return result;
}

}  // namespace bellwether
