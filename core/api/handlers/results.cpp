// Lists every comment and author with its score, for the library and the command line's JSON output.
#include <algorithm>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"

namespace bellwether {

struct GetCommentBatchParams {
  Index offset, count;
};

struct ResultCache {
  std::vector<double> comment_scores;  ///< By comment, over the whole scope; 0 outside it.
};

namespace {

Task<Json> get_comment_batch(Session& session, GetCommentBatchParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Discussion& discussion = *analysis.discussion;
  std::vector<double>& scores = snapshot->result_cache.get().comment_scores;
  if (scores.empty()) {
    scores.resize(discussion.size());
    for (const ScoreEntry& entry : analysis.get_ranking(no_index)->comments) scores[entry.subject] = entry.score;
  }
  const Index begin = check_index("offset", params.offset, discussion.size());
  const Index end = begin + std::min(params.count, discussion.size() - begin);
  const Presenter& presenter = snapshot->presenter;
  Json rows = Json::array();
  for (Index comment = begin; comment < end; ++comment) {
    const Index parent = discussion.parent[comment], author = discussion.author[comment];
    Json& row = rows.emplace_back(Json::array());
    row.push_back(presenter.get_comment_id(comment));
    row.push_back(parent == no_index ? Json() : Json(presenter.get_comment_id(parent)));
    row.push_back(presenter.get_thread_key(discussion.thread[comment]));
    row.push_back(author == no_index ? Json() : Json(presenter.get_author_name(author)));
    row.push_back(serialize_time(discussion.time[comment]));
    row.push_back(presenter.get_comment_text(comment));
    row.push_back(get_enum_name((*analysis.sentiment)[comment]));
    row.push_back(serialize_parent_agreement(analysis, comment));
    row.push_back(scores[comment]);
  }
  co_return rows;
}

Task<Json> get_author_scores(Session& session) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Presenter& presenter = snapshot->presenter;
  Json rows = Json::array();
  std::vector<bool> is_listed(analysis.discussion->author_count());
  const auto add_row = [&](Index author, double score) {
    rows.push_back(Json::array({presenter.get_author_key(author), presenter.get_author_name(author), score}));
    is_listed[author] = true;
  };
  for (const ScoreEntry& entry : analysis.get_ranking(no_index)->authors) add_row(entry.subject, entry.score);
  for (Index author = 0; author < is_listed.size(); ++author)
    if (!is_listed[author]) add_row(author, 0);
  co_return rows;
}

}  // namespace

Routes get_result_routes() {
  return {make_route<get_comment_batch>("getCommentBatch"), make_route<get_author_scores>("getAuthorScores")};
}

}  // namespace bellwether
