#include "discussion/discussion_builder.hpp"

#include <algorithm>
#include <limits>

namespace bellwether {
namespace {

constexpr float unknown_count = std::numeric_limits<float>::quiet_NaN();

}  // namespace

DiscussionBuilder::DiscussionBuilder() : arena_(std::make_shared<Arena>()) { discussion_.storage.push_back(arena_); }

DiscussionBuilder::DiscussionBuilder(std::vector<std::shared_ptr<const Arena>> storage, Index expected_size) {
  Discussion& discussion = discussion_;
  discussion.storage = std::move(storage);
  const auto reserve = [&](auto&... columns) { (columns.reserve(expected_size), ...); };
  reserve(discussion.id, discussion.text, discussion.parent, discussion.thread, discussion.author, discussion.time);
}

Index DiscussionBuilder::intern_author(const CommentRecord& comment) {
  if (comment.author_key.empty()) return no_index;
  Discussion::Authors& authors = discussion_.authors;
  auto found = author_indices_.find(comment.author_key);
  if (found == author_indices_.end()) {
    found = author_indices_.emplace(store_string(comment.author_key), discussion_.author_count()).first;
    authors.key.push_back(found->first);
    authors.name.push_back(comment.author_name.empty() ? found->first : store_string(comment.author_name));
    authors.automated.push_back(false);
  }
  if (comment.automated) authors.automated[found->second] = true;
  return found->second;
}

Index DiscussionBuilder::intern_thread(std::string_view key) {
  auto found = thread_indices_.find(key);
  if (found == thread_indices_.end()) {
    found = thread_indices_.emplace(store_string(key), discussion_.thread_count()).first;
    discussion_.thread_key.push_back(found->first);
  }
  return found->second;
}

void DiscussionBuilder::add_comment(const CommentRecord& comment) {
  Discussion& discussion = discussion_;
  const Index index = discussion.size();
  const Index thread = intern_thread(comment.thread);
  if (comment.parent != no_index && (comment.parent >= index || discussion.thread[comment.parent] != thread))
    throw InputError(ErrorCode::bad_parent, "The parent of comment " + std::to_string(index) +
                                                " must be an earlier comment in its thread; received " +
                                                std::to_string(comment.parent) + ".");
  discussion.id.push_back(store_string(comment.id));
  discussion.text.push_back(store_string(comment.text));
  discussion.parent.push_back(comment.parent);
  discussion.parent_inferred.push_back(comment.parent_inferred);
  discussion.thread.push_back(thread);
  discussion.author.push_back(intern_author(comment));
  discussion.time.push_back(comment.time);
  if (comment.likes) {
    discussion.likes.resize(index, unknown_count);
    discussion.likes.push_back(*comment.likes);
  }
  if (comment.reported_reply_count) {
    discussion.reported_reply_counts.resize(index, unknown_count);
    discussion.reported_reply_counts.push_back(*comment.reported_reply_count);
  }
  if (comment.label) {
    discussion.label.resize(index);
    discussion.label.push_back(store_string(*comment.label));
  }
}

Discussion DiscussionBuilder::build() && {
  Discussion& discussion = discussion_;
  if (!discussion.likes.empty()) discussion.likes.resize(discussion.size(), unknown_count);
  if (!discussion.reported_reply_counts.empty())
    discussion.reported_reply_counts.resize(discussion.size(), unknown_count);
  if (!discussion.label.empty()) discussion.label.resize(discussion.size());
  const auto first_known = std::ranges::find_if(discussion.time, [](Time time) { return time != no_time; });
  discussion.has_times = first_known != discussion.time.end();
  discussion.monotonic_time.resize(discussion.size());
  Time latest = discussion.has_times ? *first_known : 0;
  for (Index i = 0; i < discussion.size(); ++i)
    discussion.monotonic_time[i] = latest =
        discussion.has_times ? std::max(latest, discussion.time[i]) : i * ms_per_minute;
  return std::move(discussion);
}

}  // namespace bellwether
