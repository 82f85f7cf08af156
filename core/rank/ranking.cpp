#include "rank/ranking.hpp"

#include <algorithm>
#include <bit>

#include "support/dense_index_map.hpp"
#include "support/radix_sort.hpp"

namespace bellwether {
namespace {

/// Returns a key that sorts by descending `score`, then by ascending `index`.
std::uint64_t make_sort_key(float score, Index index) {
  const auto bits = std::bit_cast<std::uint32_t>(score + 0.0F);
  return make_pair_key(bits >> 31 ? bits : bits ^ 0x7fffffff, index);
}

class ScoreAccumulator {
 public:
  ScoreAccumulator(std::size_t subject_count, std::size_t expected_count)
      : entry_indices_(subject_count, expected_count) {
    entries.reserve(std::min(subject_count, expected_count));
    last_responses_.reserve(entries.capacity());
  }

  ScoreEntry& get_entry(Index subject) { return entries[get_entry_index(subject)]; }

  /// Adds `points` to `subject`. `responder` is `no_index` unless `contribution` is a direct response by another
  /// author.
  void add_contribution(Index subject, const ScoreContribution& contribution, float points, Index responder) {
    const Index index = get_entry_index(subject);
    ScoreEntry& entry = entries[index];
    entry.score += points;
    if (contribution.agreement == Agreement::agree) entry.support += std::abs(points);
    if (contribution.agreement == Agreement::disagree) entry.opposition += std::abs(points);
    if (responder == no_index) return;
    LastResponse& last_response = last_responses_[index];
    if (last_response.responder == responder) {
      if (contribution.agreement == Agreement::repost ||
          (contribution.agreement == Agreement::neutral && last_response.agreement != Agreement::repost))
        return;
      --entry.responder_counts[std::to_underlying(last_response.agreement)];
    }
    last_response = {responder, contribution.agreement};
    ++entry.responder_counts[std::to_underlying(last_response.agreement)];
  }

  void add_concession(Index subject, Index responder) {
    const Index index = get_entry_index(subject);
    if (std::exchange(last_persuaded_[index], responder) != responder) ++entries[index].persuaded_count;
  }

  /// Returns the entries by descending score and adds their absolute scores to `total`. Scores are rounded to single
  /// precision, so that sums that differ only by rounding error tie.
  std::vector<ScoreEntry> sort_by_score(double& total) {
    std::vector<std::uint64_t> keys;
    keys.reserve(entries.size());
    for (ScoreEntry& entry : entries) {
      entry.score = static_cast<float>(entry.score);
      total += std::abs(entry.score);
      keys.push_back(make_sort_key(static_cast<float>(entry.score), static_cast<Index>(keys.size())));
    }
    radix_sort_by_high_bits(keys);
    std::vector<ScoreEntry> sorted;
    sorted.reserve(keys.size());
    for (const std::uint64_t key : keys) sorted.push_back(entries[static_cast<Index>(key)]);
    return sorted;
  }

  std::vector<ScoreEntry> entries;

 private:
  struct LastResponse {
    Index responder = no_index;
    Agreement agreement = Agreement::neutral;
  };

  Index get_entry_index(Index subject) {
    const auto [index, is_new] = entry_indices_.insert(subject);
    if (is_new) {
      entries.push_back({subject});
      last_responses_.emplace_back();
      last_persuaded_.push_back(no_index);
    }
    return index;
  }

  DenseIndexMap entry_indices_;
  std::vector<LastResponse> last_responses_;
  std::vector<Index> last_persuaded_;
};

}  // namespace

Ranking build_ranking(const RankInputs& inputs, std::span<const ScoreContribution> contributions,
                      std::span<const Index> period_comments) {
  const Discussion& discussion = inputs.discussion;
  const std::size_t expected_count = period_comments.size() + contributions.size() / 2;
  ScoreAccumulator comments(discussion.size(), expected_count), authors(discussion.author_count(), expected_count);
  for (const Index comment : period_comments) {
    if (inputs.eligibility[comment] == Eligibility::excluded) continue;
    comments.get_entry(comment).comment_count = 1;
    if (discussion.author[comment] != no_index) ++authors.get_entry(discussion.author[comment]).comment_count;
  }

  Ranking ranking;
  Index previous_responder = no_index;
  for (const ScoreContribution& contribution : contributions) {
    const Index author = discussion.author[contribution.comment];
    const Index responder = get_responder(discussion, inputs.author_representatives, contribution.source);
    const bool is_direct_response =
        contribution.depth == 1 && contribution.kind != ScoreContribution::Kind::similar && author != responder;
    const Index direct_responder = is_direct_response ? responder : no_index;
    if (is_direct_response && std::exchange(previous_responder, direct_responder) != direct_responder)
      ++ranking.responder_count;
    if (contribution.kind == ScoreContribution::Kind::likes) ranking.like_points += contribution.points;
    if (contribution.kind == ScoreContribution::Kind::concession) {
      comments.add_concession(contribution.comment, responder);
      if (author != no_index) authors.add_concession(author, responder);
    } else if (contribution.kind == ScoreContribution::Kind::missing_replies) {
      const float count = inputs.missing_reply_counts[contribution.comment];
      ranking.missing_reply_count += count;
      comments.get_entry(contribution.comment).missing_reply_count += count;
      if (author != no_index) authors.get_entry(author).missing_reply_count += count;
    }
    comments.add_contribution(contribution.comment, contribution, contribution.points, direct_responder);
    if (author != no_index)
      authors.add_contribution(author, contribution, contribution.author_points, direct_responder);
  }

  ranking.comments = comments.sort_by_score(ranking.comment_score_total);
  for (ScoreEntry& entry : ranking.comments) {
    entry.best_comment = entry.subject;
    entry.best_score = entry.score;
    if (discussion.author[entry.subject] == no_index) continue;
    ScoreEntry& author_entry = authors.get_entry(discussion.author[entry.subject]);
    if (author_entry.best_comment != no_index) continue;
    author_entry.best_comment = entry.subject;
    author_entry.best_score = entry.score;
  }
  ranking.authors = authors.sort_by_score(ranking.author_score_total);
  return ranking;
}

std::span<const ScoreEntry> get_leading_entries(std::span<const ScoreEntry> entries, std::size_t limit) {
  const auto end = std::ranges::partition_point(entries, [](const ScoreEntry& entry) { return entry.score > 0; });
  return entries.first(std::min<std::size_t>(limit, end - entries.begin()));
}

Index get_rank(std::span<const ScoreEntry> entries, std::size_t index) {
  const auto first = std::ranges::lower_bound(entries, entries[index].score, std::greater(), &ScoreEntry::score);
  return static_cast<Index>(first - entries.begin()) + 1;
}

}  // namespace bellwether
