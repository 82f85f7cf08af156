#pragma once

#include <array>
#include <cmath>
#include <magic_enum/magic_enum.hpp>
#include <numeric>

#include "graph/edge.hpp"
#include "interaction/quotations.hpp"

namespace bellwether {

/// The type of an interaction between two authors. One response may have several kinds, but `reply` excludes all
/// others. A `comeback` is a reply to an author who had replied to the sender. `follow` must be the last enumerator.
enum class ContactKind : std::uint8_t { reply, agreeing, disagreeing, quotation, comeback, mention, repost, follow };
inline constexpr Index contact_kind_count = magic_enum::enum_count<ContactKind>();

template <class T>
using ContactKindArray = std::array<T, contact_kind_count>;

/// An undirected edge between two authors, with the interaction counts in each direction.
/// An endpoint index identifies one author of one contact: `2 * contact_index + (0 or 1)`.
struct Contact {
  std::array<Index, 2> authors;
  std::array<ContactKindArray<Index>, 2> sent_counts{};  ///< `sent_counts[i]` counts those from `authors[i]`.
  Index response_count = 0;                              ///< Explicit links in both directions, other than reposts.
  /// Over those responses, the sums of P(agree) and of P(disagree).
  float agreement_sum = 0, disagreement_sum = 0;

  /// Returns the weight of `kind`: log(1 + count), so that repeated interactions have diminishing weight. Agreement and
  /// disagreement divide the weight of all responses by their probabilities.
  double get_weight(Index kind) const {
    const auto contact_kind = static_cast<ContactKind>(kind);
    if (contact_kind != ContactKind::agreeing && contact_kind != ContactKind::disagreeing)
      return count_interactions(kind) ? std::log1p(count_interactions(kind)) : 0;
    const float sum = contact_kind == ContactKind::agreeing ? agreement_sum : disagreement_sum;
    return sum > 0 ? std::log1p(response_count) * sum / response_count : 0;
  }
  /// Returns the number of interactions of `kind` in both directions.
  Index count_interactions(Index kind) const { return sent_counts[0][kind] + sent_counts[1][kind]; }
  /// Returns whether `authors[endpoint]` sent any interaction other than a follow.
  bool has_responded(Index endpoint) const {
    return std::accumulate(sent_counts[endpoint].begin(), sent_counts[endpoint].end() - 1, 0U) > 0;
  }
};

/// Returns a contact for every pair of eligible authors joined by an explicit link in scope, a copied passage or an
/// edge of `follows` (`from` follows `to`). With `mutual_only`, responses count only if both authors responded, and
/// follows only if both follow. Costs O(links + follows).
std::vector<Contact> find_contacts(const Analysis& analysis, const Quotations& quotations,
                                   std::span<const Edge> follows, bool mutual_only);

/// Returns each author's endpoint indexes in `contacts`.
JaggedArray<Index> group_endpoints_by_author(std::span<const Contact> contacts, Index author_count);

}  // namespace bellwether
