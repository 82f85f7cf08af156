// Requests that support editing the page's document: re-import, typed pseudonyms, and choosing a thread or an author.
#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "discussion/discussion_match.hpp"
#include "queries/search.hpp"
#include "queries/thread_openings.hpp"
#include "queries/thread_statistics.hpp"
#include "reliability/item_code.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

struct MatchPendingDiscussionParams {
  std::vector<double> times;
  std::vector<std::string> item_codes;
};

struct RestoreNamesParams {
  std::vector<std::string> texts;
};

struct SearchThreadsParams {
  std::string search;
  Index limit;
  std::optional<Index> included_thread;
};

struct SuggestAuthorsParams {
  std::string search;
  Index limit;
};

namespace {

constexpr Index name_search_progress_interval = 512;

Json serialize_index_map(std::span<const Index> indexes) {
  Json list = Json::array();
  for (const Index index : indexes) list.push_back(serialize_index(index));
  return list;
}

/// Returns the code in `next` of the item that has `code` in `previous`, or null. A reply pair must keep its parent.
Json map_item_code(const Discussion& previous, const Discussion& next, const DiscussionMatch& match,
                   std::string_view code) {
  const auto item = parse_item_code(previous, code);
  if (!item || match.comments[item->comment] == no_index) return nullptr;
  const Index comment = match.comments[item->comment];
  if (item->variable == CodingVariable::agreement &&
      (next.parent[comment] == no_index || next.parent[comment] != match.comments[previous.parent[item->comment]]))
    return nullptr;
  return format_item_code(next, {item->variable, comment});
}

Task<Json> match_pending_discussion(Session& session, MatchPendingDiscussionParams params) {
  const auto previous = session.get_discussion(false), next = session.get_discussion(true);
  const DiscussionMatch match = match_discussions(*previous, *next);
  Json times = Json::array(), item_codes = Json::array();
  for (const double time : params.times)
    times.push_back(map_time(*previous, *next, match, static_cast<Time>(std::clamp(time, -8e15, 8e15))));
  for (const std::string& code : params.item_codes) item_codes.push_back(map_item_code(*previous, *next, match, code));
  co_return Json{{"comments", serialize_index_map(match.comments)},
                 {"authors", serialize_index_map(match.authors)},
                 {"threads", serialize_index_map(match.threads)},
                 {"times", std::move(times)},
                 {"itemCodes", std::move(item_codes)}};
}

/// Returns whether `offset` lies between two ASCII letters or digits of `text`.
bool is_inside_ascii_word(std::string_view text, std::size_t offset) {
  const auto is_alphanumeric = [](char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
  };
  return offset > 0 && offset < text.size() && is_alphanumeric(text[offset - 1]) && is_alphanumeric(text[offset]);
}

Task<Json> restore_names(Session& session, RestoreNamesParams params) {
  const auto snapshot = session.get_snapshot();
  if (!snapshot->presenter.uses_pseudonyms()) co_return params.texts;
  const Discussion& discussion = *snapshot->analysis->discussion;
  HashMap<std::string, std::string_view> real_names;
  std::set<std::size_t, std::greater<>> lengths;
  for (Index author = 0; author < discussion.author_count(); ++author) {
    const std::string pseudonym = snapshot->presenter.get_author_name(author);
    if (pseudonym.empty()) continue;
    lengths.insert(pseudonym.size());
    real_names.emplace(pseudonym, discussion.authors.name[author]);
  }
  Json restored_texts = Json::array();
  for (const std::string& text : params.texts) {
    std::string restored;
    for (std::size_t offset = 0; offset < text.size();) {
      const auto length = std::ranges::find_if(lengths, [&](std::size_t size) {
        return offset + size <= text.size() && !is_inside_ascii_word(text, offset) &&
               !is_inside_ascii_word(text, offset + size) && real_names.contains(text.substr(offset, size));
      });
      if (length == lengths.end()) {
        restored += text[offset++];
      } else {
        restored += real_names.at(text.substr(offset, *length));
        offset += *length;
      }
    }
    restored_texts.push_back(std::move(restored));
  }
  co_return restored_texts;
}

Task<Json> search_threads(Session& session, SearchThreadsParams params) {
  constexpr std::size_t max_first_line_bytes = 240;
  const auto snapshot = session.get_snapshot();
  const Discussion& discussion = *snapshot->analysis->discussion;
  const SearchQuery query(session.language_data, params.search);
  const std::vector<ThreadOpening> openings = find_thread_openings(discussion);
  const auto threads_by_size = sort_threads_by_size(discussion);
  Json threads = Json::array();
  for (Index rank = 0; rank < threads_by_size.size(); ++rank) {
    const auto [thread, comment_count] = threads_by_size[rank];
    const bool is_included = params.included_thread == thread;
    if (threads.size() >= params.limit && !is_included) continue;
    if ((rank + 1) % name_search_progress_interval == 0)
      co_await Progress{"search", static_cast<double>(rank) / discussion.thread_count()};
    const std::string key = snapshot->presenter.get_thread_key(thread);
    const std::string text = snapshot->presenter.get_comment_text(openings[thread].first_comment);
    const std::string first_line = truncate_text(text.substr(0, text.find('\n')), max_first_line_bytes);
    if (!is_included && !query.empty() &&
        !query.matches(normalize_term(session.language_data, key), normalize_term(session.language_data, first_line)))
      continue;
    threads.push_back({{"index", thread},
                       {"key", key},
                       {"commentCount", comment_count},
                       {"firstLine", first_line},
                       {"startsWithPost", openings[thread].is_post}});
  }
  co_return threads;
}

Task<Json> suggest_authors(Session& session, SuggestAuthorsParams params) {
  struct Match {
    bool is_exact;
    Index comment_count, author;
  };
  const auto snapshot = session.get_snapshot();
  const Discussion& discussion = *snapshot->analysis->discussion;
  const SearchQuery query(session.language_data, params.search);
  const std::string exact_name = normalize_term(session.language_data, params.search);
  std::vector<Index> comment_counts(discussion.author_count());
  for (const Index author : discussion.author)
    if (author != no_index) ++comment_counts[author];
  std::vector<Match> matches;
  for (Index author = 0; author < discussion.author_count(); ++author) {
    if ((author + 1) % name_search_progress_interval == 0)
      co_await Progress{"search", static_cast<double>(author) / discussion.author_count()};
    const std::string name = normalize_term(session.language_data, snapshot->presenter.get_author_name(author));
    const bool is_exact = name == exact_name || snapshot->presenter.get_author_key(author) == params.search;
    if (is_exact || query.matches(name)) matches.push_back({is_exact, comment_counts[author], author});
  }
  std::ranges::stable_sort(matches, std::greater(),
                           [](const Match& match) { return std::pair(match.is_exact, match.comment_count); });
  matches.resize(std::min<std::size_t>(matches.size(), params.limit));
  Json authors = Json::array();
  for (const Match& match : matches)
    authors.push_back({{"author", serialize_author(*snapshot, match.author)},
                       {"commentCount", match.comment_count},
                       {"isExact", match.is_exact}});
  co_return authors;
}

}  // namespace

Routes get_document_routes() {
  return {make_route<match_pending_discussion>("matchPendingDiscussion"), make_route<restore_names>("restoreNames"),
          make_route<search_threads>("searchThreads"), make_route<suggest_authors>("suggestAuthors")};
}

}  // namespace bellwether
