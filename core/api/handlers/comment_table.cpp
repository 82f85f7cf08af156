#include <algorithm>
#include <cmath>

#include "api/pagination.hpp"
#include "api/router.hpp"
#include "api/search_index.hpp"
#include "api/serializers/discussion.hpp"

namespace bellwether {

enum class CommentSortColumn : std::uint8_t { time, author, score, responses, likes, sentiment };

struct CommentQuery {
  std::optional<Index> period;
  CommentSortColumn sort;
  bool descending;
  std::optional<std::string> search;
  bool unanswered;
  std::optional<Index> author;
  std::optional<Sentiment> sentiment;
  std::optional<Agreement> agreement;

  bool operator==(const CommentQuery&) const = default;
};

struct QueryCommentsParams {
  CommentQuery query;
  Index offset, count;
};

/// The result of the latest query, from which further pages are served.
struct CommentTableCache {
  std::optional<CommentQuery> query;
  std::vector<Index> rows;
  std::vector<double> scores;                             ///< By comment.
  Json sentiment_counts;                                  ///< Over `rows`.
  const SearchColumn *names = nullptr, *texts = nullptr;  ///< Null until a query needs them.
};

namespace {

SortKey get_comment_sort_key(CommentSortColumn column, Snapshot& snapshot, const CommentTableCache& cache) {
  const Analysis& analysis = *snapshot.analysis;
  const Discussion& discussion = *analysis.discussion;
  switch (column) {
    using enum CommentSortColumn;
    case time: return [](Index comment) { return comment; };
    case score: return [&](Index comment) { return cache.scores[comment]; };
    case responses: return [&counts = get_response_counts(snapshot)](Index comment) { return counts[comment]; };
    case likes: return [&](Index comment) { return discussion.get_likes(comment); };
    case sentiment:
      // Sorts by label and then by score, because a correction may give a label that contradicts the score.
      return [&](Index comment) {
        return 4 * static_cast<int>((*analysis.sentiment)[comment]) +
               std::atan(analysis.sentiment_scores->scores[comment]);
      };
    case author:
      return [&discussion, &positions = get_name_positions(snapshot, *cache.names)](Index comment) {
        return discussion.author[comment] == no_index ? std::nan("") : positions[discussion.author[comment]];
      };
  }
  std::unreachable();
}

void run_comment_query(Snapshot& snapshot, const CommentQuery& query, const SearchQuery& search,
                       CommentTableCache& cache) {
  const Analysis& analysis = *snapshot.analysis;
  const Discussion& discussion = *analysis.discussion;
  const Index period = snapshot.check_period(query.period);
  check_index("author", query.author, discussion.author_count());
  cache.query.reset();
  cache.scores.assign(discussion.size(), 0);
  const auto ranking = analysis.get_ranking(period);
  for (const ScoreEntry& entry : ranking->comments) cache.scores[entry.subject] = entry.score;

  std::vector<Index>& rows = cache.rows;
  rows.assign_range(analysis.periods->get_comments(period));
  const auto filter_rows = [&](auto predicate) { std::erase_if(rows, std::not_fn(predicate)); };
  if (query.author) filter_rows([&](Index comment) { return discussion.author[comment] == *query.author; });
  if (query.sentiment) filter_rows([&](Index comment) { return (*analysis.sentiment)[comment] == *query.sentiment; });
  if (query.agreement)
    filter_rows([&](Index comment) {
      return discussion.parent[comment] != no_index && analysis.get_parent_agreement(comment) == *query.agreement;
    });
  if (query.unanswered)
    filter_rows([&counts = get_response_counts(snapshot)](Index comment) { return counts[comment] == 0; });
  if (!search.empty())
    filter_rows([&](Index comment) {
      return search.matches((*cache.names)[discussion.author[comment]], (*cache.texts)[comment]);
    });
  for (const Sentiment sentiment : magic_enum::enum_values<Sentiment>())
    cache.sentiment_counts[get_enum_name(sentiment)] =
        std::ranges::count(rows, sentiment, [&](Index comment) { return (*analysis.sentiment)[comment]; });
  sort_rows(rows, get_comment_sort_key(query.sort, snapshot, cache), query.descending);
  cache.query = query;
}

Task<Json> query_comments(Session& session, QueryCommentsParams params) {
  const auto snapshot = session.get_snapshot();
  const CommentQuery& query = params.query;
  CommentTableCache& cache = snapshot->comment_table_cache.get();
  const SearchQuery search(session.language_data, query.search.value_or(""));
  if (!search.empty() || query.sort == CommentSortColumn::author)
    cache.names = co_await get_name_search_column(session.language_data, *snapshot);
  if (!search.empty()) cache.texts = co_await get_text_search_column(session.language_data, *snapshot);
  if (cache.query != query) run_comment_query(*snapshot, query, search, cache);

  Json page = serialize_page(cache.rows, params.offset, params.count, [&](Index comment) {
    Json row = serialize_comment(*snapshot, comment);
    row.update({{"score", cache.scores[comment]}, {"responseCount", get_response_counts(*snapshot)[comment]}});
    return row;
  });
  page["sentimentCounts"] = cache.sentiment_counts;
  co_return page;
}

Task<Json> build_search_index(Session& session) {
  const auto snapshot = session.get_snapshot();
  co_await get_name_search_column(session.language_data, *snapshot);
  co_await get_text_search_column(session.language_data, *snapshot);
  co_return nullptr;
}

}  // namespace

Routes get_comment_table_routes() {
  return {make_route<query_comments>("queryComments"), make_route<build_search_index>("buildSearchIndex")};
}

}  // namespace bellwether
