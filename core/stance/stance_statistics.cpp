#include "stance/stance_statistics.hpp"

#include "stance/stance.hpp"
#include "support/safe_divide.hpp"

namespace bellwether {
namespace {

constexpr Index unknown_group = 2;
constexpr double min_keyword_z_score = 1.2;
/// A pseudo-count in the variance. Among thousands of rare terms, some occur in only one group by chance.
constexpr double rarity_penalty = 10;

}  // namespace

std::array<StanceGroup, 3> summarize_stance_groups(const Analysis& analysis, std::span<const Index> stances,
                                                   Index period, Index max_leader_count) {
  std::array<StanceGroup, 3> groups;
  const std::shared_ptr<const Ranking> ranking = analysis.get_ranking(period);
  for (const ScoreEntry& entry : ranking->authors) {
    if (!analysis.is_eligible_author(entry.subject)) continue;
    StanceGroup& group = groups[std::min(stances[entry.subject], unknown_group)];
    group.author_count += entry.comment_count > 0;
    group.comment_count += entry.comment_count;
    if (entry.score <= 0) continue;
    group.score_share += entry.score / ranking->author_score_total;
    if (group.leaders.size() < max_leader_count) group.leaders.push_back(entry);
  }
  return groups;
}

std::vector<Index> extract_stance_keywords(const AuthorPhrases& phrases, const Vocabulary& vocabulary,
                                           std::span<const Index> stances, Index stance) {
  std::vector<std::array<Index, 2>> author_counts(phrases.phrases.size());
  std::array<double, 2> totals{1, 1};
  for (Index author = 0; author < stances.size(); ++author) {
    if (stances[author] == no_index) continue;
    for (const SparseEntry entry : phrases.author_features[author]) ++author_counts[entry.column][stances[author]];
    totals[stances[author]] += phrases.author_features[author].size();
  }
  const double expected_share = totals[stance] / (totals[0] + totals[1]);
  std::vector<std::pair<double, Index>> scored_terms;
  for (Index phrase = 0; phrase < author_counts.size(); ++phrase) {
    const auto [term, second_term] = phrases.phrases[phrase];
    if (second_term != no_index || !vocabulary.is_content(term)) continue;
    const double author_count = author_counts[phrase][0] + author_counts[phrase][1];
    const double z_score = (author_counts[phrase][stance] - expected_share * author_count) /
                           std::sqrt((author_count + rarity_penalty) * expected_share * (1 - expected_share));
    if (z_score > min_keyword_z_score) scored_terms.emplace_back(-z_score, term);
  }
  std::ranges::sort(scored_terms);
  std::vector<Index> terms;
  for (const auto& [z_score, term] : scored_terms) terms.push_back(term);
  return terms;
}

Homophily measure_homophily(std::span<const Contact> contacts, std::span<const Index> stances, Index kind) {
  const double for_count = std::ranges::count(stances, stance_for),
               against_count = std::ranges::count(stances, stance_against);
  const double same_pairs = (for_count * (for_count - 1) + against_count * (against_count - 1)) / 2,
               different_pairs = for_count * against_count;
  Index same_count = 0, different_count = 0;
  for (const Contact& contact : contacts) {
    const Index a = stances[contact.authors[0]], b = stances[contact.authors[1]];
    if (a != no_index && b != no_index && (kind == no_index || contact.count_interactions(kind) > 0))
      ++(a == b ? same_count : different_count);
  }
  return {same_count + different_count, safe_divide(same_count, same_count + different_count),
          safe_divide(same_pairs, same_pairs + different_pairs), safe_divide(same_count, same_pairs),
          safe_divide(different_count, different_pairs)};
}

std::vector<BridgeAuthor> find_bridge_authors(std::span<const Contact> contacts, std::span<const Index> stances,
                                              Index max_count) {
  std::vector<BridgeAuthor> bridges;
  for (Index author = 0; author < stances.size(); ++author) bridges.push_back({author});
  for (const Contact& contact : contacts)
    for (const Index endpoint : {0, 1}) {
      const Index sender = contact.authors[endpoint], recipient = contact.authors[1 - endpoint];
      if (stances[sender] == no_index || stances[recipient] == no_index || !contact.has_responded(endpoint)) continue;
      BridgeAuthor& bridge = bridges[sender];
      ++(stances[sender] == stances[recipient] ? bridge.ally_count : bridge.opponent_count);
      if (stances[sender] == stances[recipient]) continue;
      bridge.agree_count += contact.sent_counts[endpoint][static_cast<Index>(ContactKind::agreeing)];
      bridge.disagree_count += contact.sent_counts[endpoint][static_cast<Index>(ContactKind::disagreeing)];
    }
  std::erase_if(bridges, [](const BridgeAuthor& bridge) { return bridge.opponent_count == 0; });
  std::ranges::stable_sort(bridges, std::greater(), &BridgeAuthor::opponent_count);
  bridges.resize(std::min<std::size_t>(bridges.size(), max_count));
  return bridges;
}

}  // namespace bellwether
