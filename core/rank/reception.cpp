#include "rank/reception.hpp"

#include <algorithm>

#include "support/dense_index_map.hpp"

namespace bellwether {
namespace {

/// The smallest expected count that rounds to three responders.
constexpr double min_expected_responder_count = 2.5;

/// Returns the index of the explicit link behind `contribution`, or `no_index` if it is not a direct response with
/// text.
Index find_response_link(const Links& links, const ScoreContribution& contribution) {
  if (contribution.depth != 1 || contribution.agreement == Agreement::repost) return no_index;
  for (Index link = links.offsets[contribution.source]; link < links.offsets[contribution.source + 1]; ++link)
    if (links.items[link].to == contribution.comment && links.items[link].is_explicit()) return link;
  return no_index;
}

}  // namespace

std::vector<ExpectedResponders> estimate_responders(const Discussion& discussion, const Links& links,
                                                    std::span<const AgreementProbabilities> probabilities,
                                                    std::span<const ScoreContribution> contributions,
                                                    std::span<const ScoreEntry> authors,
                                                    std::span<const Index> author_representatives) {
  struct LastResponder {
    Index responder = no_index;
    double agree = 0, disagree = 0;
  };
  DenseIndexMap author_indices(discussion.author_count(), authors.size());
  for (const ScoreEntry& entry : authors) author_indices.insert(entry.subject);
  std::vector<ExpectedResponders> totals(authors.size());
  std::vector<LastResponder> last_responders(authors.size());
  for (const ScoreContribution& contribution : contributions) {
    const Index author = discussion.author[contribution.comment];
    const Index index = author == no_index ? no_index : author_indices.find(author);
    if (index == no_index) continue;
    const Index link = find_response_link(links, contribution);
    if (link == no_index) continue;
    const Index responder = get_responder(discussion, author_representatives, contribution.source);
    if (responder == author) continue;

    ExpectedResponders& total = totals[index];
    LastResponder& last = last_responders[index];
    if (last.responder != responder) {
      last = {responder};
      ++total.neutral;
    }
    // The responder's earlier side remains only if this response is neutral.
    const AgreementProbabilities& response = probabilities[link];
    const double agree_change = response.agree - last.agree * (1 - response.neutral());
    const double disagree_change = response.disagree - last.disagree * (1 - response.neutral());
    last.agree += agree_change;
    last.disagree += disagree_change;
    total.agree += agree_change;
    total.disagree += disagree_change;
    total.neutral -= agree_change + disagree_change;
  }
  return totals;
}

Reception classify_reception(const ExpectedResponders& responders) {
  const auto [agree, neutral, disagree] = responders;
  if (std::max(neutral, agree + disagree) < min_expected_responder_count) return Reception::undetermined;
  if (neutral > agree + disagree) return Reception::neutral;
  if (agree >= 2 * disagree) return Reception::endorsed;
  return disagree >= 2 * agree ? Reception::rejected : Reception::contested;
}

}  // namespace bellwether
