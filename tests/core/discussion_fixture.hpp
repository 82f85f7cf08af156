#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "discussion/discussion.hpp"
#include "support/random.hpp"

namespace bellwether {

struct CommentRow {
  Index parent;
  std::string author;  ///< Empty for a deleted author.
  double minutes;
  std::string text = "";
  Index thread = 0;
};

/// Builds a discussion from `rows`, which must be sorted by time.
inline std::shared_ptr<Discussion> make_discussion(const std::vector<CommentRow>& rows) {
  const auto result = std::make_shared<Discussion>();
  const auto arena = std::make_shared<Arena>();
  Discussion& discussion = *result;
  std::map<std::string, Index> author_indices;
  for (const CommentRow& row : rows) {
    if (!row.author.empty() && author_indices.emplace(row.author, discussion.author_count()).second) {
      discussion.authors.key.push_back(arena->store(row.author));
      discussion.authors.name.push_back(discussion.authors.key.back());
      discussion.authors.automated.push_back(false);
    }
    while (discussion.thread_count() <= row.thread)
      discussion.thread_key.push_back(arena->store("t" + std::to_string(discussion.thread_count())));
    discussion.id.push_back(arena->store("c" + std::to_string(discussion.size())));
    discussion.text.push_back(arena->store(row.text));
    discussion.parent.push_back(row.parent);
    discussion.parent_inferred.push_back(false);
    discussion.thread.push_back(row.thread);
    discussion.author.push_back(row.author.empty() ? no_index : author_indices[row.author]);
    discussion.time.push_back(static_cast<Time>(row.minutes * ms_per_minute));
  }
  discussion.monotonic_time = discussion.time;
  discussion.storage.push_back(arena);
  return result;
}

/// Generates random reply trees. Texts come from a small vocabulary, so that many are similar.
inline std::vector<CommentRow> generate_random_rows(Random& random, Index row_count, Index author_count,
                                                    Index thread_count = 1) {
  std::vector<CommentRow> rows;
  double minutes = 0;
  for (Index i = 0; i < row_count; ++i) {
    CommentRow row{no_index, random.bernoulli(0.05) ? "" : "p" + std::to_string(random.uniform_int(author_count)),
                   minutes += random.uniform_int(30)};
    row.thread = random.uniform_int(thread_count);
    if (i > 0 && random.bernoulli(0.7)) {
      row.parent = i - 1 - random.uniform_int(1 + random.uniform_int(i));
      row.thread = rows[row.parent].thread;
    }
    for (Index word_count = 1 + random.uniform_int(9); word_count > 0; --word_count)
      row.text += "topic" + std::string(1, char('a' + random.uniform_int(1 + random.uniform_int(26)))) + " ";
    row.text += std::vector{"", "", "I agree, great.", "No, that is wrong and awful."}[random.uniform_int(4)];
    rows.push_back(row);
  }
  return rows;
}

}  // namespace bellwether
