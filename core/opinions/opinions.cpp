#include "opinions/opinions.hpp"

#include <algorithm>

namespace bellwether {
namespace {

constexpr std::size_t opinion_leader_count = 5, period_leader_count = 2;

/// Returns the opinions that have a comment, largest first, with only their names, sizes and comments filled in.
Opinions sort_opinions(const Discussion& discussion, const OpinionGroups& groups) {
  const std::vector<Index> author_counts = count_opinion_authors(discussion, groups);
  std::vector<Index> order;
  for (Index group = 0; group < groups.size(); ++group)
    if (author_counts[group] > 0) order.push_back(group);
  std::ranges::stable_sort(order, std::greater{}, [&](Index group) { return author_counts[group]; });

  Opinions opinions{.comment_opinion = groups.opinion};
  std::vector<Index> new_indices(groups.size());
  for (const Index group : order) {
    new_indices[group] = static_cast<Index>(opinions.list.size());
    opinions.list.push_back({.name = groups.names[group], .author_count = author_counts[group]});
  }
  for (Index& opinion : opinions.comment_opinion)
    if (opinion != no_index) opinion = new_indices[opinion];
  opinions.comments = group_by(opinions.comment_opinion, opinions.list.size());
  return opinions;
}

Index find_first_central_comment(const OpinionGroups& groups, std::span<const Index> comments) {
  std::vector<float> centralities;
  for (const Index comment : comments) centralities.push_back(groups.centrality[comment]);
  const auto median = centralities.begin() + std::ssize(centralities) / 2;
  std::ranges::nth_element(centralities, median);
  const float threshold = std::min(*median, *median / 2);
  return *std::ranges::find_if(comments, [&](Index comment) { return groups.centrality[comment] >= threshold; });
}

}  // namespace

std::vector<Index> Opinions::count_comments(std::span<const Index> subset) const {
  std::vector<Index> counts(list.size());
  for (const Index comment : subset)
    if (comment_opinion[comment] != no_index) ++counts[comment_opinion[comment]];
  return counts;
}

Task<Opinions> describe_opinions(const LanguageData& language_data, const Analysis& analysis,
                                 const OpinionGroups& groups) {
  Opinions opinions = sort_opinions(*analysis.discussion, groups);
  const auto count = static_cast<Index>(opinions.list.size());
  if (count == 0) co_return opinions;
  const std::span<const Index> membership = opinions.comment_opinion;
  std::vector<OpinionStatement> statements =
      co_await select_statements(language_data, analysis, groups, opinions.comments);
  auto leaders = rank_opinion_leaders(analysis, membership, count, no_index, opinion_leader_count);
  auto adoptions = find_adoptions(analysis, membership, count);
  const auto responders = estimate_opinion_responders(analysis, membership, count);
  // The `paper` preset's agreement only compares sentiment, so it shows no opposition.
  const std::vector<Index> opposing = analysis.settings.preset == Preset::paper
                                          ? std::vector<Index>(count, no_index)
                                          : find_opposing_opinions(analysis, membership, count);
  opinions.changes = find_opinion_changes(analysis, membership, opposing);

  for (Index index = 0; index < count; ++index) {
    Opinion& opinion = opinions.list[index];
    opinion.statement = std::move(statements[index]);
    opinion.first_comment = find_first_central_comment(groups, opinions.comments[index]);
    opinion.opposing_opinion = opposing[index];
    opinion.leaders = std::move(leaders[index]);
    opinion.responders = responders[index];
    opinion.adoptions = std::move(adoptions[index]);
    opinion.period_comment_counts.resize(analysis.periods->size());
    for (const Index comment : opinions.comments[index])
      ++opinion.period_comment_counts[analysis.periods->comment_period[comment]];
  }
  for (Index period = 0; period < analysis.periods->size(); ++period) {
    co_await Progress{"opinions", 1};
    auto period_leaders = rank_opinion_leaders(analysis, membership, count, period, period_leader_count);
    for (Index index = 0; index < count; ++index)
      opinions.list[index].period_leaders.push_back(std::move(period_leaders[index]));
  }
  co_return opinions;
}

}  // namespace bellwether
