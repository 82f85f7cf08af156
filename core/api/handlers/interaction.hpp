#pragma once

#include <algorithm>

#include "api/session.hpp"
#include "ml/effect_size.hpp"
#include "mood/mood.hpp"
#include "queries/findings/data_coverage.hpp"

// Caches and serializers that the stance, influence, mood and conformity handlers share.
namespace bellwether {

/// A kind of data that an analysis needs and the file lacks.
enum class MissingData : std::uint8_t { no_authors, no_times, no_replies };

enum class MoodSource : std::uint8_t { sentiment, emotion, labels };

/// Returns the cached graph, which omits comments outside the scope and those of bots and excluded authors.
const InteractionGraph& get_interaction_graph(Snapshot& snapshot);

/// Returns each comment's mood from `source`. Emotions are cached, and the names of labels are pseudonymized.
Task<std::shared_ptr<const MoodLabels>> get_mood_labels(const LanguageData& language_data, Snapshot& snapshot,
                                                        MoodSource source);

/// Serializes a `PermutationTest`, with its statistics divided by `divisor`.
Json serialize_permutation_test(const PermutationTest& test, double divisor = 1);

Json serialize_effect(const Effect& effect);

/// Serializes an `Unavailable`. Its codes are public, so `reason` is not converted to camelCase.
template <class Reason>
Json serialize_unavailable(Reason reason) {
  if constexpr (std::is_enum_v<Reason>)
    return {{"unavailable", magic_enum::enum_name(reason)}};
  else
    return {{"unavailable", reason}};
}

/// Returns the number of items to list out of `size`, given a request's `limit`.
inline std::size_t apply_limit(std::optional<Index> limit, std::size_t size) {
  return std::min<std::size_t>(size, limit.value_or(no_index));
}

}  // namespace bellwether
