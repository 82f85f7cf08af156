#include "rank/reach_rank.hpp"

#include <algorithm>
#include <tuple>

#include "support/dense_index_map.hpp"

namespace bellwether {
namespace {

constexpr std::uint8_t max_depth = 6;
constexpr float depth_factor = 0.5F;
constexpr float similarity_link_weight = 0.2F;
constexpr float max_persistence_bonus = 8;
/// Limits the persistence bonus in short threads.
constexpr float persistence_offset = 20;
constexpr float repeat_factor = 0.25F;
constexpr float like_weight = 2;
/// A concession counts as this many replies to the first comment of the thread.
constexpr float concession_weight = 6;

float compute_persistence_factor(float response_position, float position_gap) {
  return 1 + max_persistence_bonus * position_gap / (response_position + persistence_offset);
}

class ReachAccumulator {
 public:
  ReachAccumulator(const RankInputs& inputs, std::span<const Index> comments)
      : inputs_(inputs),
        discussion_(inputs.discussion),
        target_indices_(discussion_.size(), comments.size()),
        author_indices_(discussion_.author_count(), comments.size()) {
    contributions.reserve(2 * comments.size());
    targets_.reserve(comments.size());
    DenseIndexMap thread_indices(discussion_.thread_count(), comments.size());
    std::vector<Index> thread_sizes;
    for (const Index comment : comments) {
      const auto [thread, is_new] = thread_indices.insert(discussion_.thread[comment]);
      if (is_new) thread_sizes.push_back(0);
      target_indices_.insert(comment);
      targets_.push_back({thread_sizes[thread]++});
    }
  }

  [[gnu::noinline]] void add_responder(std::span<const Index> responses) {
    first_contribution_ = static_cast<Index>(contributions.size());
    for (const Index response : responses) add_response(response);
    compute_author_points();
    if (inputs_.use_likes && !discussion_.likes.empty())
      for (const Index comment : responses) add_likes(comment);
    if (!inputs_.missing_reply_counts.empty())
      for (const Index comment : responses) add_missing_replies(comment);
    if (!concessions_.empty()) add_concessions();
  }

  std::vector<ScoreContribution> contributions;

 private:
  struct Target {
    Index position = no_index;  ///< Within its thread; `no_index` for a comment older than the ranked ones.
    Index last_contribution = no_index;
  };

  void add_response(Index response) {
    const Links& links = inputs_.links;
    if (links[response].empty()) return;
    // A correction may have labeled the response as a repost.
    const auto agreements = inputs_.agreement.subspan(links.offsets[response], links[response].size());
    const bool is_repost = std::ranges::contains(agreements, Agreement::repost);
    const float source_weight =
        std::min(inputs_.comment_weights[response].source_weight, is_repost ? repost_source_weight : 1);
    if (source_weight == 0) return;
    const auto position = static_cast<float>(targets_[target_indices_.find(response)].position);
    for (Index index = links.offsets[response]; index < links.offsets[response + 1]; ++index) {
      const Link& link = links.items[index];
      if (!link.is_response) continue;
      if (!inputs_.is_concession.empty() && inputs_.is_concession[index])
        concessions_.emplace_back(get_effective_author(discussion_, link.to), link.to, response);
      const float weight = link.is_explicit() ? 1 : similarity_link_weight * link.similarity;
      add_candidate(
          {link.to, response, source_weight * weight, 0, to_contribution_kind(link.kind), 1, inputs_.agreement[index]},
          position);
    }
    float points = source_weight;
    Index ancestor = discussion_.parent[response];
    for (std::uint8_t depth = 2; depth <= max_depth && ancestor != no_index; ++depth) {
      ancestor = discussion_.parent[ancestor];
      points *= depth_factor;
      if (ancestor != no_index)
        add_candidate({ancestor, response, points, 0, ScoreContribution::Kind::reply, depth, Agreement::neutral},
                      position);
    }
  }

  float get_target_weight(Index comment) const {
    if (inputs_.eligibility[comment] != Eligibility::full) return 0;
    const float opinion_weight = inputs_.opinion_weights.empty() ? 1 : inputs_.opinion_weights[comment];
    return opinion_weight * inputs_.comment_weights[comment].target_weight;
  }

  /// Scales `contribution` and keeps one per responder and comment: explicit before similar, then the shallowest, then
  /// the largest. `position` is the response's position in its thread.
  void add_candidate(ScoreContribution contribution, float position) {
    if (get_target_weight(contribution.comment) == 0 || get_effective_author(discussion_, contribution.comment) ==
                                                            get_effective_author(discussion_, contribution.source))
      return;
    const auto [dense_index, is_new] = target_indices_.insert(contribution.comment);
    if (is_new) targets_.emplace_back();
    Target& target = targets_[dense_index];
    const float position_gap =
        target.position == no_index ? position / 2 : position - static_cast<float>(target.position);
    contribution.points *= get_target_weight(contribution.comment) *
                           compute_persistence_factor(position, position_gap) *
                           static_cast<float>(inputs_.compute_decay(contribution.source, contribution.comment));

    const auto get_precedence = [](const ScoreContribution& candidate) {
      return std::tuple(candidate.kind == ScoreContribution::Kind::similar, candidate.depth, -candidate.points);
    };
    if (target.last_contribution == no_index || target.last_contribution < first_contribution_) {
      target.last_contribution = static_cast<Index>(contributions.size());
      contributions.push_back(contribution);
    } else if (get_precedence(contribution) < get_precedence(contributions[target.last_contribution])) {
      contributions[target.last_contribution] = contribution;
    }
  }

  /// Sets `author_points` for the current responder's contributions. Only those that share a target author with another
  /// need sorting, and they are few.
  void compute_author_points() {
    repeated_contributions_.clear();
    for (Index index = first_contribution_; index < contributions.size(); ++index) {
      ScoreContribution& contribution = contributions[index];
      const Index author = discussion_.author[contribution.comment];
      if (author == no_index) continue;
      contribution.author_points = contribution.points;
      const auto [dense_index, is_new] = author_indices_.insert(author);
      if (is_new) last_contribution_by_author_.push_back(no_index);
      const Index earlier = std::exchange(last_contribution_by_author_[dense_index], index);
      if (earlier == no_index || earlier < first_contribution_) continue;
      for (const Index member : {earlier, index})
        repeated_contributions_.emplace_back(author, -contributions[member].points, member);
    }
    std::ranges::sort(repeated_contributions_);
    repeated_contributions_.erase(std::ranges::unique(repeated_contributions_).begin(), repeated_contributions_.end());
    Index previous_author = no_index;
    float discount = 1;
    for (const auto& [author, negated_points, index] : repeated_contributions_) {
      discount = std::exchange(previous_author, author) == author ? discount * repeat_factor : 1;
      contributions[index].author_points *= discount;
    }
  }

  void add_likes(Index comment) {
    const float likes = discussion_.likes[comment];
    if (!(likes > 1) || get_target_weight(comment) == 0) return;
    const float points = like_weight * get_target_weight(comment) * (std::sqrt(likes) - 1);
    contributions.push_back({comment, comment, points, points, ScoreContribution::Kind::likes, 0, Agreement::neutral});
  }

  void add_missing_replies(Index comment) {
    const float points = get_target_weight(comment) * inputs_.missing_reply_counts[comment];
    if (points > 0)
      contributions.push_back(
          {comment, comment, points, points, ScoreContribution::Kind::missing_replies, 0, Agreement::neutral});
  }

  /// Adds the current responder's concessions: one per comment, and for an author only that to their earliest comment.
  void add_concessions() {
    std::ranges::sort(concessions_);
    Index previous_author = no_index, previous_comment = no_index;
    for (const auto& [author, comment, response] : concessions_) {
      const auto position = static_cast<float>(targets_[target_indices_.find(response)].position);
      const float points = concession_weight * compute_persistence_factor(position, position) *
                           inputs_.comment_weights[response].source_weight * get_target_weight(comment);
      if (points == 0 || author == get_effective_author(discussion_, response) ||
          std::exchange(previous_comment, comment) == comment)
        continue;
      const float author_points = std::exchange(previous_author, author) == author ? 0 : points;
      contributions.push_back(
          {comment, response, points, author_points, ScoreContribution::Kind::concession, 0, Agreement::neutral});
    }
    concessions_.clear();
  }

  const RankInputs& inputs_;
  const Discussion& discussion_;
  Index first_contribution_ = 0;  ///< The index of the current responder's first contribution.
  DenseIndexMap target_indices_, author_indices_;
  std::vector<Target> targets_;
  std::vector<Index> last_contribution_by_author_;
  std::vector<std::tuple<Index, float, Index>> repeated_contributions_;
  std::vector<std::tuple<Index, Index, Index>> concessions_;  ///< The target's author, the target and the response.
};

}  // namespace

std::vector<ScoreContribution> compute_reach_rank(const RankInputs& inputs, std::span<const Index> comments) {
  const JaggedArray<Index> comments_by_author = group_by_effective_author(inputs, comments);
  ReachAccumulator accumulator(inputs, comments);
  for (Index row = 0; row < comments_by_author.size(); ++row) accumulator.add_responder(comments_by_author[row]);
  return std::move(accumulator.contributions);
}

}  // namespace bellwether
