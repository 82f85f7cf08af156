#include "influence/influence.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "support/hash_map.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr int influence_permutation_count = 199;
constexpr double false_discovery_rate = 0.01;

int get_sign(int value) { return (value > 0) - (value < 0); }
int get_polarity(Sentiment sentiment) { return static_cast<int>(sentiment); }

void add_conversation(Influence& result, const InteractionGraph& graph, std::span<const Index> comments,
                      std::span<const Sentiment> sentiments, const std::function<bool(Index)>& mentions_death) {
  const Index initial_comment = comments.front(), originator = graph.author[initial_comment];
  const auto is_by_originator = [&](Index comment) { return graph.author[comment] == originator; };
  const auto first_reply = std::ranges::find_if_not(comments, is_by_originator);
  if (first_reply == comments.end()) return;
  ++result.conversation_count;
  const auto follow_up_comment = std::find_if(first_reply, comments.end(), is_by_originator);
  if (follow_up_comment == comments.end()) return;

  const bool is_bereavement = mentions_death(initial_comment) || mentions_death(*follow_up_comment);
  const auto get_reply_polarity = [&](Index comment) {
    return std::max(get_polarity(sentiments[comment]), is_bereavement ? 0 : -1);
  };
  HashMap<Index, std::vector<Index>> by_author;
  for (const Index comment : std::span(first_reply, follow_up_comment))
    by_author[graph.author[comment]].push_back(comment);
  for (const auto& [author, replies] : by_author) {
    int sum = 0;
    for (const Index comment : replies) sum += get_reply_polarity(comment);
    const Index representative =
        sum == 0 ? replies.front() : *std::ranges::find(replies, get_sign(sum), get_reply_polarity);
    result.responses.push_back({static_cast<Index>(result.follow_ups.size()), author, representative, get_sign(sum)});
  }
  result.follow_ups.push_back(
      {initial_comment, *follow_up_comment,
       get_sign(get_polarity(sentiments[*follow_up_comment]) - get_polarity(sentiments[initial_comment])),
       is_bereavement});
}

/// Returns P(X ≥ `count`) for X ~ Binomial(`trial_count`, `probability`).
double compute_binomial_tail(Index trial_count, double probability, Index count) {
  if (count == 0 || probability >= 1) return 1;
  double log_term = trial_count * std::log1p(-probability), tail = 0;
  for (Index k = 1; k <= trial_count; ++k) {
    log_term += std::log((trial_count - k + 1.0) / k * probability / (1 - probability));
    if (k >= count) tail += std::exp(log_term);
  }
  return tail;
}

/// Applies the Benjamini–Hochberg procedure. The null probability varies between an author's responses, which only
/// reduces the variance, so the binomial test is conservative.
void estimate_author_effects(std::vector<AuthorInfluence>& authors) {
  std::vector<DirectionalInfluence*> tested;
  std::vector<double> p_values;
  for (AuthorInfluence& entry : authors)
    for (DirectionalInfluence* const direction : {&entry.positive, &entry.negative}) {
      if (direction->response_count == 0) continue;
      tested.push_back(direction);
      p_values.push_back(compute_binomial_tail(direction->response_count,
                                               direction->expected_count / direction->response_count,
                                               direction->influential_count));
    }
  std::vector<double> sorted = p_values;
  std::ranges::sort(sorted);
  double p_value_threshold = -1;
  for (std::size_t rank = 1; rank <= sorted.size(); ++rank)
    if (sorted[rank - 1] <= false_discovery_rate * rank / sorted.size()) p_value_threshold = sorted[rank - 1];
  for (std::size_t i = 0; i < tested.size(); ++i) {
    const double response_count = tested[i]->response_count, rate = tested[i]->influential_count / response_count;
    tested[i]->effect =
        classify_effect(rate, tested[i]->expected_count / response_count, compute_wilson_interval(rate, response_count),
                        p_values[i] <= p_value_threshold);
  }
}

std::vector<AuthorInfluence> compute_author_influence(const Influence& result, std::span<const Sentiment> sentiments) {
  std::array<std::array<double, 3>, 3> changes{};  // Counts by initial sentiment and by change.
  for (const FollowUp& entry : result.follow_ups)
    ++changes[get_polarity(sentiments[entry.initial_comment]) + 1][entry.sentiment_change + 1];
  HashMap<Index, AuthorInfluence> by_author;
  for (const Response& response : result.responses) {
    AuthorInfluence& entry = by_author.try_emplace(response.author, AuthorInfluence{response.author}).first->second;
    const auto& stratum = changes[get_polarity(sentiments[result.follow_ups[response.follow_up].initial_comment]) + 1];
    ++entry.response_count;
    if (response.polarity == 0) continue;
    DirectionalInfluence& direction = response.polarity > 0 ? entry.positive : entry.negative;
    ++direction.response_count;
    direction.expected_count += stratum[response.polarity + 1] / (stratum[0] + stratum[1] + stratum[2]);
    direction.influential_count += result.is_influential(response);
  }
  std::vector<AuthorInfluence> authors;
  for (const auto& entry : by_author) authors.push_back(entry.second);
  estimate_author_effects(authors);
  std::ranges::sort(authors, std::greater{}, [](const AuthorInfluence& entry) {
    return std::tuple(entry.is_significant(), entry.influential_count() > 0,
                      entry.influential_count() - entry.expected_count(), entry.influential_count(),
                      no_index - entry.author);
  });
  return authors;
}

}  // namespace

Task<Influence> measure_influence(const InteractionGraph& graph, std::span<const Sentiment> sentiments,
                                  std::function<bool(Index)> mentions_death) {
  Influence result;
  const Index comment_count = graph.discussion.size();
  const JaggedArray<Index> conversations = group_by(comment_count, comment_count, [&](Index comment) {
    return graph.author[comment] == no_index || graph.author[graph.conversation_root[comment]] == no_index
               ? no_index
               : graph.conversation_root[comment];
  });
  for (Index root = 0; root < comment_count; ++root) {
    if (!conversations[root].empty()) add_conversation(result, graph, conversations[root], sentiments, mentions_death);
    if (root % 2048 == 0) co_await Progress{"influence", 1.0 * root / comment_count};
  }
  result.authors = compute_author_influence(result, sentiments);
  for (const AuthorInfluence& entry : result.authors) {
    result.test.observed += entry.influential_count();
    result.polar_response_count += entry.positive.response_count + entry.negative.response_count;
  }

  std::array<std::vector<int>, 3> changes;  // By initial sentiment.
  std::vector<std::pair<int, std::size_t>> stratum_positions;
  for (const FollowUp& entry : result.follow_ups) {
    const int stratum_index = get_polarity(sentiments[entry.initial_comment]) + 1;
    stratum_positions.emplace_back(stratum_index, changes[stratum_index].size());
    changes[stratum_index].push_back(entry.sentiment_change);
  }
  Random random(1);
  for (int permutation = 0; permutation < influence_permutation_count; ++permutation) {
    for (std::vector<int>& stratum : changes) random.shuffle(stratum);
    result.test.add_permutation(std::ranges::count_if(result.responses, [&](const Response& response) {
      const auto [stratum_index, position] = stratum_positions[response.follow_up];
      return response.polarity * changes[stratum_index][position] > 0;
    }));
    co_await Progress{"permutations", 1.0 * permutation / influence_permutation_count};
  }
  result.effect = estimate_effect(result.test, result.polar_response_count);
  co_return result;
}

InfluenceFinding get_influence_finding(const Influence& influence) {
  InfluenceFinding finding;
  for (const AuthorInfluence& entry : influence.authors) {
    if (entry.positive.effect.is_substantial()) finding.positive_authors.push_back(entry);
    if (entry.negative.effect.is_substantial()) finding.negative_authors.push_back(entry);
  }
  return finding;
}

std::vector<Response> select_responses(const Influence& influence, Index author, bool bereavement_only) {
  std::vector<Response> selected;
  for (const Response& response : influence.responses) {
    const bool is_first = selected.empty() || selected.back().follow_up != response.follow_up;
    if ((author == no_index || response.author == author) &&
        (bereavement_only ? is_first && influence.follow_ups[response.follow_up].mentions_death
                          : influence.is_influential(response)))
      selected.push_back(response);
  }
  std::ranges::stable_partition(selected, [](const Response& response) { return response.polarity > 0; });
  return selected;
}

}  // namespace bellwether
