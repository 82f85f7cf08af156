#include "discussion/discussion_match.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

using MatchKeyFunction = std::uint64_t (*)(const Discussion&, Index);

std::uint64_t hash_match_fields(std::initializer_list<std::string_view> fields) {
  std::uint64_t hash = 0;
  for (const std::string_view field : fields) hash = Hash<std::uint64_t>()(hash) ^ Hash<std::string_view>()(field);
  return hash;
}

std::string_view get_comment_author_name(const Discussion& discussion, Index comment) {
  const Index author = discussion.author[comment];
  return author == no_index ? std::string_view() : discussion.authors.name[author];
}

/// For each of `key_functions` in turn, pairs the unmatched items whose key is unique on both sides.
std::vector<Index> match_by_unique_keys(const Discussion& previous, Index previous_count, const Discussion& next,
                                        Index next_count, std::initializer_list<MatchKeyFunction> key_functions) {
  struct Bucket {
    Index previous_item = no_index, next_item = no_index;
    bool is_ambiguous = false;
  };
  std::vector<Index> matches(previous_count, no_index);
  std::vector<bool> is_matched(next_count);
  for (const MatchKeyFunction compute_key : key_functions) {
    HashMap<std::uint64_t, Bucket> buckets;
    for (Index item = 0; item < previous_count; ++item) {
      if (matches[item] != no_index) continue;
      Bucket& bucket = buckets[compute_key(previous, item)];
      bucket.is_ambiguous |= bucket.previous_item != no_index;
      bucket.previous_item = item;
    }
    for (Index item = 0; item < next_count; ++item) {
      if (is_matched[item]) continue;
      Bucket& bucket = buckets[compute_key(next, item)];
      bucket.is_ambiguous |= bucket.next_item != no_index;
      bucket.next_item = item;
    }
    for (const auto& [key, bucket] : buckets) {
      if (bucket.is_ambiguous || bucket.previous_item == no_index || bucket.next_item == no_index) continue;
      matches[bucket.previous_item] = bucket.next_item;
      is_matched[bucket.next_item] = true;
    }
  }
  return matches;
}

}  // namespace

DiscussionMatch match_discussions(const Discussion& previous, const Discussion& next) {
  // The id comes after the author, because a file without ids gets row numbers, which shift if a sheet is left out.
  const std::initializer_list<MatchKeyFunction> comment_keys = {
      [](const Discussion& side, Index comment) {
        return hash_match_fields({side.text[comment], get_comment_author_name(side, comment), side.id[comment],
                                  side.thread_key[side.thread[comment]]});
      },
      [](const Discussion& side, Index comment) {
        return hash_match_fields({side.text[comment], get_comment_author_name(side, comment)});
      },
      [](const Discussion& side, Index comment) { return hash_match_fields({side.text[comment], side.id[comment]}); },
      [](const Discussion& side, Index comment) { return hash_match_fields({side.text[comment]}); }};
  const std::initializer_list<MatchKeyFunction> author_keys = {
      [](const Discussion& side, Index author) {
        return hash_match_fields({side.authors.key[author], side.authors.name[author]});
      },
      [](const Discussion& side, Index author) { return hash_match_fields({side.authors.name[author]}); },
      [](const Discussion& side, Index author) { return hash_match_fields({side.authors.key[author]}); }};
  const std::initializer_list<MatchKeyFunction> thread_keys = {
      [](const Discussion& side, Index thread) { return hash_match_fields({side.thread_key[thread]}); }};
  return {match_by_unique_keys(previous, previous.size(), next, next.size(), comment_keys),
          match_by_unique_keys(previous, previous.author_count(), next, next.author_count(), author_keys),
          match_by_unique_keys(previous, previous.thread_count(), next, next.thread_count(), thread_keys)};
}

Time map_time(const Discussion& previous, const Discussion& next, const DiscussionMatch& match, Time time) {
  const std::vector<Time>& times = previous.monotonic_time;
  const auto first_later = static_cast<Index>(std::ranges::lower_bound(times, time) - times.begin());
  Index anchor = first_later;
  while (anchor < previous.size() && match.comments[anchor] == no_index) ++anchor;
  if (anchor == previous.size()) {
    anchor = first_later;
    while (anchor > 0 && match.comments[anchor - 1] == no_index) --anchor;
    if (anchor == 0) return time;
    --anchor;
  }
  // Without times a position is a row number, so its distance from the anchor has no meaning on the other axis.
  const Time offset = previous.has_times == next.has_times ? time - times[anchor] : 0;
  return next.monotonic_time[match.comments[anchor]] + offset;
}

}  // namespace bellwether
