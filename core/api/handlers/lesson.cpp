// Runs the whole pipeline on a few typed comments, independently of the session's discussion.
#include "api/router.hpp"
#include "api/serializers/cues.hpp"
#include "api/serializers/ranking.hpp"
#include "discussion/discussion_builder.hpp"
#include "pipeline/pipeline.hpp"
#include "rank/rank_inputs.hpp"

namespace bellwether {

struct LessonComment {
  std::string author, text;
  std::optional<Index> parent;
  Index minutes_later;
};

struct AnalyzeLessonParams {
  std::vector<LessonComment> comments;
  Preset preset;
  double radius, half_life_hours;
};

namespace {

std::shared_ptr<const Discussion> build_lesson_discussion(std::span<const LessonComment> comments) {
  if (comments.empty() || comments.size() > 20) throw_invalid_param("comments.length", "in [1, 20]", comments.size());
  DiscussionBuilder builder;
  Time time = 0;
  for (Index index = 0; index < comments.size(); ++index) {
    const LessonComment& comment = comments[index];
    time += comment.minutes_later * ms_per_minute;
    builder.add_comment({.id = std::to_string(index + 1),
                         .parent = check_index("comments[].parent", comment.parent, index),
                         .author_key = comment.author,
                         .time = time,
                         .text = comment.text});
  }
  return std::make_shared<Discussion>(std::move(builder).build());
}

/// Returns the negators in the sentence of `cue`. Under `Preset::paper`, each of them inverts its sign.
Json serialize_sentence_negators(const Analysis& analysis, Index comment, const Cue& cue,
                                 std::span<const ByteRange> token_ranges) {
  const std::span<const Token> tokens = analysis.corpus->tokens[comment];
  Index begin = cue.first_token, end = cue.first_token + 1;
  while (begin > 0 && !tokens[begin].starts_sentence) --begin;
  while (end < tokens.size() && !tokens[end].starts_sentence) ++end;
  Json negators = Json::array();
  analysis.lexicon->matcher().for_each_match(tokens.subspan(begin, end - begin), [&](PhraseMatch match) {
    const LexiconEntry& entry = analysis.lexicon->get_entry(match);
    const Index first_token = begin + match.first_token;
    const bool is_scored = tokens[first_token].source() == tokens[cue.first_token].source() &&
                           (analysis.corpus->language[comment] != Language::other || entry.is_language_independent);
    if (entry.role != LexiconRole::negator || !is_scored) return;
    const ByteRange range = get_cue_range({first_token, match.token_count, 0}, token_ranges);
    negators.push_back(analysis.discussion->text[comment].substr(range.begin, range.end - range.begin));
  });
  return negators;
}

/// Returns the tokens and sentiment cues of `comment`, with an empty list of contributions.
Json serialize_lesson_comment(const Analysis& analysis, Index comment) {
  const Corpus& corpus = *analysis.corpus;
  const std::string_view text = analysis.discussion->text[comment];
  const std::vector<ByteRange> ranges = locate_tokens(corpus, text);
  Json tokens = Json::array();
  for (Index token = 0; token < ranges.size(); ++token)
    tokens.push_back({{"text", text.substr(ranges[token].begin, ranges[token].end - ranges[token].begin)},
                      {"isContent", corpus.vocabulary.is_content(corpus.tokens[comment][token].term)}});
  const bool use_paper_rule = analysis.settings.preset == Preset::paper;
  const std::vector<Cue> cues = explain_sentiment(corpus, *analysis.lexicon, comment, use_paper_rule);
  Json cue_list = serialize_cues(cues, text, ranges);
  for (Index index = 0; index < cues.size(); ++index)
    cue_list[index]["negators"] =
        use_paper_rule ? serialize_sentence_negators(analysis, comment, cues[index], ranges) : Json::array();
  return {{"tokens", std::move(tokens)},
          {"cues", std::move(cue_list)},
          {"sentiment", get_enum_name((*analysis.sentiment)[comment])},
          {"contributions", Json::array()}};
}

Json serialize_lesson_links(const Analysis& analysis) {
  const std::vector<Time>& times = analysis.discussion->monotonic_time;
  const RankInputs inputs{
      .discussion = *analysis.discussion, .links = *analysis.links, .half_life_ms = analysis.get_half_life_ms()};
  Json links = Json::array();
  for (Index index = 0; index < analysis.links->items.size(); ++index) {
    const Link& link = analysis.links->items[index];
    if (!analysis.uses_link(link)) continue;
    links.push_back({{"from", link.from},
                     {"to", link.to},
                     {"explicit", link.is_explicit()},
                     {"similarity", link.similarity},
                     {"agreement", get_enum_name((*analysis.agreement)[index])},
                     {"delayHours", static_cast<double>(times[link.from] - times[link.to]) / ms_per_hour},
                     {"decay", inputs.compute_decay(link.from, link.to)}});
  }
  return links;
}

/// Reports DBSCAN's outliers even if the ranking has insufficient data, as a lesson's usually does.
Json serialize_lesson_clusters(const std::shared_ptr<const Analysis>& analysis) {
  const auto ranking = analysis->get_ranking(no_index);
  const AuthorClusters clusters = cluster_authors(ranking->authors, analysis->settings.radius);
  return serialize_clusters({analysis, Presenter(*analysis)}, *ranking, clusters,
                            [&](Index entry_index) { return clusters.is_outlier(entry_index); });
}

Task<Json> analyze_lesson(Session& session, AnalyzeLessonParams params) {
  if (params.half_life_hours <= 0) throw_invalid_param("halfLifeHours", "greater than 0", params.half_life_hours);
  if (params.radius < 0.01) throw_invalid_param("radius", "at least 0.01", params.radius);
  const Settings settings{.preset = params.preset, .half_life_hours = params.half_life_hours, .radius = params.radius};
  const auto analysis = std::make_shared<const Analysis>(
      co_await run_pipeline(session.language_data, build_lesson_discussion(params.comments), settings));

  Json comments = Json::array();
  for (Index comment = 0; comment < analysis->discussion->size(); ++comment)
    comments.push_back(serialize_lesson_comment(*analysis, comment));
  const auto contributions = analysis->get_contributions(no_index);
  for (const ScoreContribution& contribution : *contributions)
    comments[contribution.comment]["contributions"].push_back({{"source", contribution.source},
                                                               {"depth", contribution.depth},
                                                               {"agreement", get_enum_name(contribution.agreement)},
                                                               {"points", contribution.points}});
  co_return Json{{"comments", std::move(comments)},
                 {"links", serialize_lesson_links(*analysis)},
                 {"clusters", serialize_lesson_clusters(analysis)}};
}

}  // namespace

Routes get_lesson_routes() { return {make_route<analyze_lesson>("analyzeLesson")}; }

}  // namespace bellwether
