#include "queries/score_breakdown.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace bellwether {

ScoreOrigin get_score_origin(const ScoreContribution& contribution) {
  switch (contribution.kind) {
    case ScoreContribution::Kind::similar: return ScoreOrigin::similar;
    case ScoreContribution::Kind::likes: return ScoreOrigin::likes;
    case ScoreContribution::Kind::base: return ScoreOrigin::base;
    case ScoreContribution::Kind::concession: return ScoreOrigin::concession;
    case ScoreContribution::Kind::missing_replies: return ScoreOrigin::missing_replies;
    default: return contribution.depth > 1 ? ScoreOrigin::further : static_cast<ScoreOrigin>(contribution.agreement);
  }
}

ScoreBreakdown compute_score_breakdown(const Analysis& analysis, Index period,
                                       std::span<const ScoreContribution> contributions, ScoreSubject subject) {
  const std::vector<Index>& author = analysis.discussion->author;
  const bool is_author_score = subject.author != no_index;
  const auto belongs_to_subject = [&](Index comment) {
    return is_author_score ? author[comment] == subject.author : comment == subject.comment;
  };

  ScoreBreakdown breakdown;
  std::map<Index, double> by_comment;
  for (ScoreContribution contribution : contributions) {
    if (!belongs_to_subject(contribution.comment)) continue;
    if (is_author_score) contribution.points = contribution.author_points;
    const ScoreOrigin origin = get_score_origin(contribution);
    if (contribution.points == 0 && (origin >= ScoreOrigin::further || belongs_to_subject(contribution.source)))
      continue;
    breakdown.contributions.push_back(contribution);
    ScoreBreakdown::Subtotal& subtotal = breakdown.by_origin[std::to_underlying(origin)];
    subtotal.points += contribution.points;
    ++subtotal.count;
    by_comment[contribution.comment] += contribution.points;
  }
  const JaggedArray<Index>& comments_by_period = analysis.periods->comments;
  for (const Index comment : period == no_index ? std::span(comments_by_period.items) : comments_by_period[period])
    if (belongs_to_subject(comment)) by_comment.try_emplace(comment);

  std::ranges::stable_sort(breakdown.contributions, std::greater(),
                           [](const ScoreContribution& contribution) { return std::abs(contribution.points); });
  breakdown.by_comment.assign(by_comment.begin(), by_comment.end());
  std::ranges::stable_sort(breakdown.by_comment, std::greater(), &std::pair<Index, double>::second);
  return breakdown;
}

}  // namespace bellwether
