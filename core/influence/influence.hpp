#pragma once

#include <functional>

#include "interaction/interaction_graph.hpp"
#include "ml/effect_size.hpp"
#include "sentiment/sentiment.hpp"
#include "support/task.hpp"

namespace bellwether {

/// A conversation whose originator posted again after another author had replied.
struct FollowUp {
  Index initial_comment;    ///< The originator's first comment.
  Index follow_up_comment;  ///< The originator's first comment after another author's.
  int sentiment_change;     ///< The sign of the change between the two: -1, 0 or 1.
  bool mentions_death;
};

/// All replies by one author between the two comments of a `FollowUp`.
struct Response {
  Index follow_up;  ///< An index into `Influence::follow_ups`.
  Index author;
  Index comment;  ///< The first of the replies with this `polarity`.
  int polarity;   ///< The sign of the summed sentiment. After a death, a negative reply is sympathy and counts as 0.
};

/// One author's responses of one polarity.
struct DirectionalInfluence {
  Index response_count = 0, influential_count = 0;
  double expected_count = 0;  ///< The mean of `influential_count` under the permutation null.
  /// Of `influential_count / response_count`, tested at a false discovery rate of 1% over all authors and polarities.
  Effect effect;
};

struct AuthorInfluence {
  Index author;
  Index response_count = 0;  ///< Includes neutral responses.
  DirectionalInfluence positive, negative;

  Index influential_count() const { return positive.influential_count + negative.influential_count; }
  double expected_count() const { return positive.expected_count + negative.expected_count; }
  bool is_significant() const { return positive.effect.is_substantial() || negative.effect.is_substantial(); }
};

struct Influence {
  Index conversation_count = 0;    ///< Conversations with a reply by another author.
  Index polar_response_count = 0;  ///< Responses that are positive or negative.
  std::vector<FollowUp> follow_ups;
  std::vector<Response> responses;
  /// All responders: the significant ones first, then by the excess of the influential over the expected count.
  std::vector<AuthorInfluence> authors;
  PermutationTest test;  ///< Of the total number of influential responses.
  Effect effect;         ///< Of that total, as a fraction of `polar_response_count`.

  bool is_influential(const Response& response) const {
    return response.polarity * follow_ups[response.follow_up].sentiment_change > 0;
  }
};

/// Counts influential responding replies (Zhao et al. 2014): responses whose polarity matches the originator's
/// subsequent change of sentiment class. An author counts once per conversation. Originators regress to the mean, so
/// the permutation test is stratified by their initial sentiment. Costs O(comments + 199 · responses).
Task<Influence> measure_influence(const InteractionGraph& graph, std::span<const Sentiment> sentiments,
                                  std::function<bool(Index comment)> mentions_death);

/// The authors whose replies have a substantial effect in each direction, the largest first.
struct InfluenceFinding {
  std::vector<AuthorInfluence> positive_authors, negative_authors;
};

InfluenceFinding get_influence_finding(const Influence& influence);

/// Returns the influential responses of `author` (of all authors if `no_index`), positive ones first.
/// With `bereavement_only`, returns instead the first response in each conversation that mentions a death.
std::vector<Response> select_responses(const Influence& influence, Index author, bool bereavement_only);

}  // namespace bellwether
