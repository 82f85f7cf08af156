#include "opinions/opinion_history.hpp"

#include <algorithm>
#include <cmath>

namespace bellwether {
namespace {

constexpr double min_dispute_count = 3, min_dispute_deviations = 2;
constexpr double max_order_probability = 0.05;
constexpr std::size_t max_exchange_count = 6;

/// Calls `visit(link index, link)` for each explicit link from a comment in scope to another eligible author's.
template <class Visit>
void for_each_answer(const Analysis& analysis, Visit visit) {
  const Discussion& discussion = *analysis.discussion;
  for (Index index = 0; index < analysis.links->items.size(); ++index) {
    const Link& link = analysis.links->items[index];
    const Index author = discussion.author[link.from];
    if (link.is_explicit() && analysis.periods->comment_period[link.from] != no_index &&
        (author == no_index || (analysis.is_eligible_author(author) && author != discussion.author[link.to])))
      visit(index, link);
  }
}

/// Returns 1 / C(a + b, a): the chance that a random order puts `a` items before `b` others.
double compute_order_probability(Index a, Index b) {
  double probability = 1;
  for (Index i = 1; i <= a; ++i) probability *= static_cast<double>(i) / (b + i);
  return probability;
}

}  // namespace

std::vector<std::vector<OpinionLeader>> rank_opinion_leaders(const Analysis& analysis, std::span<const Index> opinion,
                                                             Index opinion_count, Index period, std::size_t limit) {
  HashMap<std::uint64_t, double> scores;
  std::vector<double> totals(opinion_count);
  const auto contributions = analysis.get_contributions(period);
  for (const ScoreContribution& contribution : *contributions) {
    const Index group = opinion[contribution.comment], author = analysis.discussion->author[contribution.comment];
    if (group == no_index || author == no_index || contribution.kind == ScoreContribution::Kind::base) continue;
    scores[make_pair_key(group, author)] += contribution.author_points;
    totals[group] += std::abs(contribution.author_points);
  }
  std::vector<std::vector<OpinionLeader>> leaders(opinion_count);
  for (const auto& [key, score] : scores)
    if (score > 0) leaders[key >> 32].push_back({static_cast<Index>(key), score, score / totals[key >> 32]});
  for (std::vector<OpinionLeader>& list : leaders) {
    std::ranges::stable_sort(list, std::greater{}, &OpinionLeader::score);
    list.resize(std::min(list.size(), limit));
  }
  return leaders;
}

std::vector<ExpectedResponders> estimate_opinion_responders(const Analysis& analysis, std::span<const Index> opinion,
                                                            Index opinion_count) {
  HashMap<std::uint64_t, Index> latest_links;
  for_each_answer(analysis, [&](Index index, const Link& link) {
    if (opinion[link.to] != no_index && (*analysis.agreement)[index] != Agreement::repost)
      latest_links[make_pair_key(opinion[link.to], get_effective_author(*analysis.discussion, link.from))] = index;
  });
  std::vector<ExpectedResponders> responders(opinion_count);
  for (const auto& [key, link] : latest_links) {
    const AgreementProbabilities& probabilities = (*analysis.agreement_probabilities)[link];
    responders[key >> 32].agree += probabilities.agree;
    responders[key >> 32].neutral += probabilities.neutral();
    responders[key >> 32].disagree += probabilities.disagree;
  }
  return responders;
}

std::vector<std::vector<Index>> find_adoptions(const Analysis& analysis, std::span<const Index> opinion,
                                               Index opinion_count) {
  const std::vector<Index>& author = analysis.discussion->author;
  HashMap<std::uint64_t, Index> first_answers;
  for_each_answer(analysis, [&](Index, const Link& link) {
    if (opinion[link.to] != no_index)
      first_answers.try_emplace(make_pair_key(opinion[link.to], author[link.from]), link.from);
  });
  std::vector<std::vector<Index>> adoptions(opinion_count);
  HashSet<std::uint64_t> holders;
  for (Index comment = 0; comment < opinion.size(); ++comment) {
    const std::uint64_t key = make_pair_key(opinion[comment], author[comment]);
    if (opinion[comment] == no_index || author[comment] == no_index || !holders.insert(key).second) continue;
    if (const auto found = first_answers.find(key); found != first_answers.end() && found->second <= comment)
      adoptions[opinion[comment]].push_back(comment);
  }
  return adoptions;
}

std::vector<Index> find_opposing_opinions(const Analysis& analysis, std::span<const Index> opinion,
                                          Index opinion_count) {
  struct AuthorPairs {
    HashSet<std::uint64_t> agreeing, disagreeing;
  };
  HashMap<std::uint64_t, AuthorPairs> exchanges;
  for_each_answer(analysis, [&](Index index, const Link& link) {
    const Agreement agreement = (*analysis.agreement)[index];
    const Index from = opinion[link.from], to = opinion[link.to];
    if (from == no_index || to == no_index || from == to ||
        (agreement != Agreement::agree && agreement != Agreement::disagree))
      return;
    const Index a = get_effective_author(*analysis.discussion, link.from),
                b = get_effective_author(*analysis.discussion, link.to);
    AuthorPairs& pairs = exchanges[make_pair_key(std::min(from, to), std::max(from, to))];
    (agreement == Agreement::agree ? pairs.agreeing : pairs.disagreeing)
        .insert(make_pair_key(std::min(a, b), std::max(a, b)));
  });

  std::vector<double> sizes(opinion_count), dispute_totals(opinion_count), best_counts(opinion_count);
  double total_size = 0;
  for (const Index group : opinion)
    if (group != no_index) ++sizes[group], ++total_size;
  for (const auto& [key, pairs] : exchanges)
    for (const auto group : {static_cast<Index>(key >> 32), static_cast<Index>(key)})
      dispute_totals[group] += static_cast<double>(pairs.disagreeing.size());

  std::vector<Index> opposing(opinion_count, no_index);
  for (const auto& [key, pairs] : exchanges) {
    const auto count = static_cast<double>(pairs.disagreeing.size());
    if (count < min_dispute_count || pairs.disagreeing.size() < 2 * pairs.agreeing.size()) continue;
    const auto first = static_cast<Index>(key >> 32), second = static_cast<Index>(key);
    for (const auto& [group, other] : {std::pair(first, second), std::pair(second, first)}) {
      // Binomial: each of the opinion's disputes meets `other` in proportion to its size.
      const double probability = sizes[other] / (total_size - sizes[group]);
      const double expected = dispute_totals[group] * probability;
      if (count < expected + min_dispute_deviations * std::sqrt(expected * (1 - probability)) ||
          count <= best_counts[group])
        continue;
      best_counts[group] = count;
      opposing[group] = other;
    }
  }
  return opposing;
}

std::vector<OpinionChange> find_opinion_changes(const Analysis& analysis, std::span<const Index> opinion,
                                                std::span<const Index> opposing_opinions) {
  const Discussion& discussion = *analysis.discussion;
  struct CommentRange {
    Index first, last, count;
  };
  HashMap<std::uint64_t, CommentRange> ranges;
  for (Index comment = 0; comment < opinion.size(); ++comment) {
    if (opinion[comment] == no_index || discussion.author[comment] == no_index) continue;
    const std::uint64_t key = make_pair_key(opinion[comment], discussion.author[comment]);
    CommentRange& range = ranges.try_emplace(key, CommentRange{comment, comment, 0}).first->second;
    range.last = comment;
    ++range.count;
  }

  struct Candidate {
    OpinionChange change;
    bool is_supported;
  };
  HashMap<Index, std::vector<Candidate>> candidates;
  for (const auto& [key, before] : ranges) {
    const auto author = static_cast<Index>(key);
    const auto found = ranges.find(make_pair_key(opposing_opinions[key >> 32], author));
    if (found == ranges.end() || found->second.first < before.last) continue;
    const bool is_ordered = compute_order_probability(before.count, found->second.count) <= max_order_probability;
    candidates[author].push_back({{before.last, found->second.first}, is_ordered});
  }
  for_each_answer(analysis, [&](Index index, const Link& link) {
    for (const auto& [own, other] : {std::pair(link.from, link.to), std::pair(link.to, link.from)}) {
      const auto found = candidates.find(discussion.author[own]);
      if (found == candidates.end()) continue;
      for (auto& [change, is_supported] : found->second) {
        if (link.from <= change.last_comment || link.from > change.first_comment) continue;
        is_supported |=
            own == link.from && opinion[other] == opinion[change.first_comment] && analysis.is_concession(index);
        if (change.exchanges.size() < max_exchange_count && !std::ranges::contains(change.exchanges, other))
          change.exchanges.push_back(other);
      }
    }
  });

  std::vector<OpinionChange> changes;
  for (auto& [author, list] : candidates)
    for (auto& [change, is_supported] : list)
      if (is_supported) changes.push_back(std::move(change));
  std::ranges::stable_sort(changes, {}, &OpinionChange::first_comment);
  return changes;
}

}  // namespace bellwether
