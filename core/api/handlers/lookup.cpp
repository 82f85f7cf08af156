// Conversions between what a user types (names, keys, times) and the indexes and times of a discussion.
#include <functional>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "import/time_parser.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

struct FindIndexesParams {
  struct CommentKey {
    std::string thread, id;
  };

  bool use_pending;
  std::optional<std::vector<std::string>> authors, threads;
  std::optional<std::vector<CommentKey>> comments;
};

struct GetAuthorsParams {
  std::vector<Index> authors;
};

struct ParseTimeParams {
  bool use_pending;
  std::string text;
};

namespace {

/// Resolves a list of names against one or more naming schemes, in order of precedence.
class NameResolver {
 public:
  NameResolver(std::vector<std::string> names, Index item_count)
      : names_(std::move(names)), item_count_(item_count), indexes_(names_.size()) {}

  /// Resolves each name that is still unresolved to all items for which `get_name(item)` equals it.
  void match_names(const std::function<std::string(Index item)>& get_name) {
    if (names_.empty()) return;
    HashMap<std::string, std::vector<Index>> matches;
    for (const std::string& name : names_) matches[name];
    for (Index item = 0; item < item_count_; ++item)
      if (const auto match = matches.find(get_name(item)); match != matches.end()) match->second.push_back(item);
    for (std::size_t position = 0; position < names_.size(); ++position)
      if (indexes_[position].empty()) indexes_[position] = matches.at(names_[position]);
  }

  Json serialize_all_matches() const { return indexes_; }

  Json serialize_first_matches() const {
    Json list = Json::array();
    for (const auto& indexes : indexes_) list.push_back(serialize_index(indexes.empty() ? no_index : indexes.front()));
    return list;
  }

 private:
  std::vector<std::string> names_;
  Index item_count_;
  std::vector<std::vector<Index>> indexes_;  ///< Parallel to `names_`.
};

std::string join_comment_key(std::string_view thread, std::string_view id) {
  return std::string(thread) + '\0' + std::string(id);
}

Task<Json> find_indexes(Session& session, FindIndexesParams params) {
  using Names = std::vector<std::string>;
  const Discussion& discussion = *session.get_discussion(params.use_pending);
  Names comment_keys;
  if (params.comments)
    for (const auto& [thread, id] : *params.comments) comment_keys.push_back(join_comment_key(thread, id));
  NameResolver authors(std::move(params.authors).value_or(Names()), discussion.author_count());
  NameResolver threads(std::move(params.threads).value_or(Names()), discussion.thread_count());
  NameResolver comments(std::move(comment_keys), discussion.size());

  // Pseudonyms take precedence over real names, and keys over display names.
  const Snapshot* const snapshot = session.current_snapshot.get();
  if (snapshot && snapshot->analysis->discussion.get() == &discussion && snapshot->presenter.uses_pseudonyms()) {
    const Presenter& presenter = snapshot->presenter;
    authors.match_names([&](Index author) { return presenter.get_author_key(author); });
    authors.match_names([&](Index author) { return presenter.get_author_name(author); });
    threads.match_names([&](Index thread) { return presenter.get_thread_key(thread); });
    comments.match_names([&](Index comment) {
      return join_comment_key(presenter.get_thread_key(discussion.thread[comment]), presenter.get_comment_id(comment));
    });
  }
  authors.match_names([&](Index author) { return std::string(discussion.authors.key[author]); });
  authors.match_names([&](Index author) { return std::string(discussion.authors.name[author]); });
  threads.match_names([&](Index thread) { return std::string(discussion.thread_key[thread]); });
  comments.match_names([&](Index comment) {
    return join_comment_key(discussion.thread_key[discussion.thread[comment]], discussion.id[comment]);
  });
  co_return Json{{"authors", authors.serialize_all_matches()},
                 {"threads", threads.serialize_first_matches()},
                 {"comments", comments.serialize_first_matches()}};
}

Task<Json> get_authors(Session& session, GetAuthorsParams params) {
  const auto snapshot = session.get_snapshot();
  check_indexes("authors", params.authors, snapshot->analysis->discussion->author_count());
  Json authors = Json::array();
  for (const Index author : params.authors) authors.push_back(serialize_author(*snapshot, author));
  co_return authors;
}

Task<Json> parse_typed_time(Session& session, ParseTimeParams params) {
  const auto discussion = session.get_discussion(params.use_pending);
  const ParsedTime parsed = parse_time(params.text, {discussion->zone});
  const bool is_date = parsed.format == ParsedTime::Format::instant || parsed.format == ParsedTime::Format::local;
  co_return serialize_time(is_date && !parsed.depends_on_order ? parsed.time : no_time);
}

}  // namespace

Routes get_lookup_routes() {
  return {make_route<find_indexes>("findIndexes"), make_route<get_authors>("getAuthors"),
          make_route<parse_typed_time>("parseTime")};
}

}  // namespace bellwether
