#include <algorithm>

#include "api/pagination.hpp"
#include "api/router.hpp"
#include "api/search_index.hpp"
#include "api/serializers/discussion.hpp"
#include "api/serializers/ranking.hpp"
#include "queries/author_activity.hpp"

namespace bellwether {

enum class AuthorSortColumn : std::uint8_t {
  name,
  score,
  comments,
  responses_given,
  responses_received,
  responders,
  agree,
  disagree,
  likes
};

struct AuthorQuery {
  std::optional<Index> period;
  AuthorSortColumn sort;
  bool descending;
  std::optional<std::string> search;
  bool unanswered;

  bool operator==(const AuthorQuery&) const = default;
};

struct QueryAuthorsParams {
  AuthorQuery query;
  Index offset, count;
};

/// The result of the latest query, from which further pages are served.
struct AuthorTableCache {
  std::optional<AuthorQuery> query;
  std::vector<Index> rows;
  std::shared_ptr<const Ranking> ranking;
  std::vector<AuthorActivity> activities;  ///< By author.
  const SearchColumn* names = nullptr;     ///< Null until a query needs it.
};

namespace {

SortKey get_author_sort_key(AuthorSortColumn column, Snapshot& snapshot, const AuthorTableCache& cache) {
  const std::vector<AuthorActivity>& activities = cache.activities;
  const auto get_responder_key = [&](Agreement agreement) -> SortKey {
    return [&activities, agreement](Index author) {
      return activities[author].entry->responder_counts[std::to_underlying(agreement)];
    };
  };
  switch (column) {
    using enum AuthorSortColumn;
    case name:
      return [&positions = get_name_positions(snapshot, *cache.names)](Index author) { return positions[author]; };
    case score: return [&](Index author) { return activities[author].entry->score; };
    case comments: return [&](Index author) { return activities[author].comment_count; };
    case responses_given: return [&](Index author) { return activities[author].given_response_count; };
    case responses_received: return [&](Index author) { return activities[author].received_response_count; };
    case responders: return [&](Index author) { return activities[author].entry->responder_count(); };
    case agree: return get_responder_key(Agreement::agree);
    case disagree: return get_responder_key(Agreement::disagree);
    case likes: return [&](Index author) { return activities[author].likes; };
  }
  std::unreachable();
}

void run_author_query(Snapshot& snapshot, const AuthorQuery& query, const SearchQuery& search,
                      AuthorTableCache& cache) {
  const Index period = snapshot.check_period(query.period);
  cache.query.reset();
  cache.rows.clear();
  cache.ranking = snapshot.analysis->get_ranking(period);
  cache.activities = compute_author_activity(*snapshot.analysis, period, *cache.ranking, get_response_counts(snapshot));
  for (Index author = 0; author < cache.activities.size(); ++author) {
    const AuthorActivity& activity = cache.activities[author];
    if (activity.entry && (!query.unanswered || activity.is_unanswered()) &&
        (search.empty() || search.matches((*cache.names)[author])))
      cache.rows.push_back(author);
  }
  sort_rows(cache.rows, get_author_sort_key(query.sort, snapshot, cache), query.descending);
  cache.query = query;
}

Task<Json> query_authors(Session& session, QueryAuthorsParams params) {
  const auto snapshot = session.get_snapshot();
  const AuthorQuery& query = params.query;
  AuthorTableCache& cache = snapshot->author_table_cache.get();
  const SearchQuery search(session.language_data, query.search.value_or(""));
  if (!search.empty() || query.sort == AuthorSortColumn::name)
    cache.names = co_await get_name_search_column(session.language_data, *snapshot);
  if (cache.query != query) run_author_query(*snapshot, query, search, cache);

  const bool has_likes = !snapshot->analysis->discussion->likes.empty();
  Json page = serialize_page(cache.rows, params.offset, params.count, [&](Index author) {
    const AuthorActivity& activity = cache.activities[author];
    Json row = serialize_score_entry(*activity.entry, cache.ranking->author_score_total);
    row.update({{"author", serialize_author(*snapshot, author)},
                {"rank", serialize_index(activity.rank)},
                {"commentCount", activity.comment_count},
                {"responsesGiven", activity.given_response_count},
                {"responsesReceived", activity.received_response_count},
                {"unanswered", activity.is_unanswered()},
                {"likes", has_likes ? Json(activity.likes) : Json()}});
    return row;
  });
  page["activeAuthorCount"] = std::ranges::count_if(cache.activities, &AuthorActivity::comment_count);
  page["unansweredAuthorCount"] = std::ranges::count_if(cache.activities, &AuthorActivity::is_unanswered);
  co_return page;
}

}  // namespace

Routes get_author_table_routes() { return {make_route<query_authors>("queryAuthors")}; }

}  // namespace bellwether
