// Requests that list the words behind the open discussion's sentiment scores, and that score a single text.
#include <algorithm>

#include "api/router.hpp"
#include "api/serializers/cues.hpp"
#include "api/serializers/discussion.hpp"
#include "api/session.hpp"
#include "discussion/discussion_builder.hpp"
#include "pipeline/pipeline.hpp"
#include "sentiment/word_occurrences.hpp"

namespace bellwether {

struct GetSentimentWordsParams {
  std::size_t limit;
};

struct ScoreTextParams {
  std::string text;
};

struct CountTokensParams {
  RequestBytes bytes;  ///< NUL-terminated texts.
};

namespace {

constexpr std::size_t max_word_example_bytes = 400;

/// Joins `tokens` in word-list syntax: separated by spaces, except next to Chinese.
std::string format_lexicon_entry(const Snapshot& snapshot, std::span<const Token> tokens) {
  const Vocabulary& vocabulary = snapshot.analysis->corpus->vocabulary;
  std::string text;
  for (bool omit_space = true; const Token token : tokens) {
    const bool is_han = vocabulary.kind(token.term) == TermKind::han;
    if (!omit_space && !is_han) text += ' ';
    text += snapshot.presenter.get_term_text(token.term);
    omit_space = is_han;
  }
  return text;
}

Json serialize_word_occurrences(const Snapshot& snapshot, const WordOccurrences& occurrences, const std::string& text,
                                float weight) {
  return {{"text", text},
          {"displayText", snapshot.presenter.pseudonymize_text(text)},
          {"weight", weight},
          {"commentCount", occurrences.comment_count},
          {"example", serialize_comment(snapshot, occurrences.example_comment, max_word_example_bytes)}};
}

/// Serializes the first `limit` of `polar_words` that contain no hidden term.
Json serialize_polar_words(const Snapshot& snapshot, std::span<const WordOccurrences> polar_words, std::size_t limit) {
  Json words = Json::array();
  for (const WordOccurrences& word : polar_words) {
    if (words.size() == limit) break;
    const std::span<const Token> tokens =
        snapshot.analysis->corpus->tokens[word.example_comment].subspan(word.first_token, word.token_count);
    if (std::ranges::any_of(tokens, [&](Token token) { return snapshot.presenter.is_term_hidden(token.term); }))
      continue;
    words.push_back(serialize_word_occurrences(snapshot, word, format_lexicon_entry(snapshot, tokens), word.weight));
  }
  return words;
}

/// Serializes the `limit` most frequent content terms that the lexicon lacks.
Json serialize_unlisted_words(const Snapshot& snapshot, std::size_t limit) {
  const Analysis& analysis = *snapshot.analysis;
  const std::vector<Index>& document_frequency = analysis.content_terms->document_frequency;
  std::vector<Index> terms;
  for (Index term = 0; term < document_frequency.size(); ++term)
    if (document_frequency[term] > 1 && analysis.lexicon->matcher().get_term_value(term) == no_index)
      terms.push_back(term);
  std::ranges::stable_sort(terms, std::greater{}, [&](Index term) { return document_frequency[term]; });
  Json words = Json::array();
  for (const Index term : terms) {
    if (words.size() == limit) break;
    // A single Chinese character (3 bytes) is usually a fragment of an out-of-vocabulary word.
    if (analysis.corpus->vocabulary.text(term).size() <= 3 || snapshot.presenter.is_term_hidden(term)) continue;
    words.push_back({{"text", snapshot.presenter.get_term_text(term)}, {"commentCount", document_frequency[term]}});
  }
  return words;
}

Task<Json> get_sentiment_words(Session& session, GetSentimentWordsParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Corpus& corpus = *analysis.corpus;
  const std::vector<WordOccurrences> polar_words = co_await count_lexicon_occurrences(corpus, *analysis.lexicon);
  const std::vector<WordOccurrences> custom_words =
      co_await count_custom_word_occurrences(corpus, analysis.settings.words);

  Json result{{"polarWords", serialize_polar_words(*snapshot, polar_words, params.limit)},
              {"customWords", Json::array()},
              {"unlistedWords", serialize_unlisted_words(*snapshot, params.limit)}};
  for (Index word = 0; word < custom_words.size(); ++word) {
    const auto& [text, weight] = analysis.settings.words[word];
    result["customWords"].push_back(serialize_word_occurrences(*snapshot, custom_words[word], text, weight));
  }
  for (const Sentiment sentiment : magic_enum::enum_values<Sentiment>())
    result["sentimentCounts"][get_enum_name(sentiment)] = std::ranges::count(*analysis.sentiment, sentiment);
  co_return result;
}

Task<Json> score_text(Session& session, ScoreTextParams params) {
  const auto snapshot = session.get_snapshot();
  const Settings& current = snapshot->analysis->settings;
  DiscussionBuilder builder;
  builder.add_comment({.id = "1", .text = params.text});
  const auto discussion = std::make_shared<const Discussion>(std::move(builder).build());
  // Running the pipeline guarantees the label that the analysis would give to the same text.
  const Settings settings{.preset = current.preset, .words = current.words, .model = current.model};
  const Analysis analysis = co_await run_pipeline(session.language_data, discussion, settings);

  const Corpus& corpus = *analysis.corpus;
  const bool use_paper_rule = settings.preset == Preset::paper && !settings.model;
  const std::vector<Cue> cues = explain_sentiment(corpus, *analysis.lexicon, 0, use_paper_rule);
  co_return Json{{"sentiment", get_enum_name((*analysis.sentiment)[0])},
                 {"cues", serialize_cues(cues, params.text, locate_tokens(corpus, params.text))},
                 {"hasWordList", corpus.language[0] != Language::other}};
}

Task<Json> count_tokens(Session& session, CountTokensParams params) {
  const std::string& bytes = params.bytes.data;
  std::vector<std::string_view> texts;
  for (std::size_t offset = 0; offset < bytes.size(); offset += texts.back().size() + 1)
    texts.emplace_back(bytes.c_str() + offset);
  const Corpus corpus = co_await tokenize_texts(session.language_data, texts);
  co_return corpus.tokens.items.size();
}

}  // namespace

Routes get_word_routes() {
  return {make_route<get_sentiment_words>("getSentimentWords"), make_route<score_text>("scoreText"),
          make_route<count_tokens>("countTokens")};
}

}  // namespace bellwether
