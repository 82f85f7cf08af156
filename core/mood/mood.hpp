#pragma once

#include <algorithm>
#include <string>

#include "interaction/interaction_graph.hpp"
#include "ml/classifier.hpp"
#include "sentiment/sentiment.hpp"

namespace bellwether {

/// A mood class for each comment: its sentiment, its emotion or the label in the user's file.
struct MoodLabels {
  std::vector<std::string> names;  ///< By mood.
  std::vector<Index> by_comment;   ///< An index into `names`, or `no_index` if unknown.

  Index mood_count() const { return static_cast<Index>(names.size()); }
  /// Returns the index of `name`, or `no_index`.
  Index find_mood(std::string_view name) const {
    const auto position = std::ranges::find(names, name);
    return position == names.end() ? no_index : static_cast<Index>(position - names.begin());
  }
};

inline constexpr Index max_mood_count = 10;

/// Returns the moods positive, neutral and negative, in that order.
MoodLabels encode_sentiment_moods(std::span<const Sentiment> sentiments);

/// Returns a mood for each distinct label, ignoring ASCII case, by descending frequency. If there are more than
/// `max_mood_count`, the rarest are merged into a last mood named `…`.
MoodLabels encode_label_moods(std::span<const std::string_view> labels);

/// Returns the number of `comments` in each mood.
std::vector<Index> count_moods(const MoodLabels& moods, std::span<const Index> comments);

/// One author's mood in one time step.
struct MoodObservation {
  Index author, step;
  Index mood;             ///< The most frequent mood of the author's comments in the step; a tie goes to the latest.
  Index example_comment;  ///< The last comment with that mood.
};

struct MoodObservations {
  std::vector<MoodObservation> items;  ///< In step order.
  JaggedArray<Index> comments;         ///< By observation.
};

/// Returns an observation for each author and step with a labeled comment. `comments_by_step` must be in time order.
MoodObservations observe_moods(const InteractionGraph& graph, const MoodLabels& moods,
                               const JaggedArray<Index>& comments_by_step);

/// Returns the authors who have an observation, by descending Σ (2 − 1 / comment count) over their observations: mainly
/// by the number of steps in which they wrote, and then by their comment counts.
std::vector<Index> rank_authors_by_regularity(const MoodObservations& observations, Index author_count);

}  // namespace bellwether
