#include "api/serializers/discussion.hpp"

#include <cmath>

#include "support/utf8.hpp"

namespace bellwether {

std::string truncate_text(std::string text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return text;
  text.resize(truncate_utf8(text, max_bytes).size());
  return text + "…";
}

Json serialize_time(Time time) { return time == no_time ? Json() : Json(time); }

Json serialize_author(const Snapshot& snapshot, Index author) {
  if (author == no_index) return nullptr;
  const Presenter& presenter = snapshot.presenter;
  return {{"index", author}, {"key", presenter.get_author_key(author)}, {"name", presenter.get_author_name(author)}};
}

Json serialize_comment(const Snapshot& snapshot, Index comment, std::size_t max_text_size) {
  if (comment == no_index) return nullptr;
  const Analysis& analysis = *snapshot.analysis;
  const Discussion& discussion = *analysis.discussion;
  const float likes = discussion.get_likes(comment);
  return {{"index", comment},
          {"id", snapshot.presenter.get_comment_id(comment)},
          {"parent", serialize_index(discussion.parent[comment])},
          {"thread", discussion.thread[comment]},
          {"period", serialize_index(analysis.periods->comment_period[comment])},
          {"author", serialize_author(snapshot, discussion.author[comment])},
          {"time", serialize_time(discussion.time[comment])},
          {"text", truncate_text(snapshot.presenter.get_comment_text(comment), max_text_size)},
          {"likes", std::isnan(likes) ? Json() : Json(likes)},
          {"sentiment", get_enum_name((*analysis.sentiment)[comment])},
          {"agreement", serialize_parent_agreement(analysis, comment)}};
}

Json serialize_parent_agreement(const Analysis& analysis, Index comment) {
  if (analysis.discussion->parent[comment] == no_index) return nullptr;
  return get_enum_name(analysis.get_parent_agreement(comment));
}

}  // namespace bellwether
