#pragma once

#include <vector>

#include "discussion/discussion.hpp"

namespace bellwether {

/// For each index in one discussion, the index in another, or `no_index`. No two indexes map to the same one.
struct DiscussionMatch {
  std::vector<Index> comments, authors, threads;
};

/// Matches `previous` to `next`, two imports of the same files under different options, in linear time.
///
/// A comment matches only one with an equal text; ids, threads and authors disambiguate duplicates. An author matches
/// by key or by name, and a thread by key. Anything that stays ambiguous is left unmatched.
DiscussionMatch match_discussions(const Discussion& previous, const Discussion& next);

/// Returns the time in `next` that corresponds to `time` in `previous`: it moves as far as the first matched comment
/// at or after `time` did, or else the last one before it. Returns `time` if no comment is matched.
Time map_time(const Discussion& previous, const Discussion& next, const DiscussionMatch& match, Time time);

}  // namespace bellwether
