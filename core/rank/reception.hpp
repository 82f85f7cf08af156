#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rank/ranking.hpp"

namespace bellwether {

/// The balance of agreement among an author's responders. `neutral`: most answered without taking sides.
enum class Reception : std::uint8_t { undetermined, endorsed, contested, rejected, neutral };

/// The expected numbers of distinct direct responders by class. Those who only reposted are not counted.
struct ExpectedResponders {
  double agree = 0, neutral = 0, disagree = 0;
};

/// Returns the expected responders of each of `authors`, in time linear in `contributions`, which must be contiguous
/// per `get_responder`. `probabilities` is indexed by link. A responder counts under their latest non-neutral
/// response.
std::vector<ExpectedResponders> estimate_responders(const Discussion& discussion, const Links& links,
                                                    std::span<const AgreementProbabilities> probabilities,
                                                    std::span<const ScoreContribution> contributions,
                                                    std::span<const ScoreEntry> authors,
                                                    std::span<const Index> author_representatives = {});

/// Returns `neutral` if most responders take no side, `endorsed` or `rejected` for a majority of at least two to one
/// among the others, else `contested`. Returns `undetermined` if the result would rest on fewer than three responders.
Reception classify_reception(const ExpectedResponders& responders);

}  // namespace bellwether
