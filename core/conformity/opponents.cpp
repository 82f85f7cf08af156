#include "conformity/opponents.hpp"

#include <vector>

#include "interaction/interaction_graph.hpp"

namespace bellwether {

AuthorPairSet find_opponent_pairs(const Analysis& analysis) {
  const std::vector<Index> authors = get_eligible_authors(analysis);
  HashMap<std::uint64_t, int> net_agreement_by_pair;
  for (Index link_index = 0; link_index < analysis.links->items.size(); ++link_index) {
    const Link& link = analysis.links->items[link_index];
    const Agreement agreement = (*analysis.agreement)[link_index];
    if (link.is_explicit() && agreement != Agreement::neutral && authors[link.from] != no_index &&
        authors[link.to] != no_index)
      net_agreement_by_pair[make_unordered_pair_key(authors[link.from], authors[link.to])] +=
          agreement == Agreement::disagree ? -1 : 1;
  }
  AuthorPairSet opponents;
  for (const auto& [pair, net_agreement] : net_agreement_by_pair)
    if (net_agreement <= 0) opponents.insert(pair);
  return opponents;
}

}  // namespace bellwether
