#include "influence/author_features.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "graph/betweenness.hpp"
#include "graph/leiden.hpp"
#include "graph/pagerank.hpp"
#include "ml/lda.hpp"
#include "support/hash_map.hpp"
#include "text/phrase_matcher.hpp"

namespace bellwether {
namespace {

constexpr std::array contribution_feature_names{
    "threads_started", "replies",     "threads",     "posts_after", "response_delay_minutes", "total_bytes",
    "mean_bytes",      "top30_bytes", "active_days", "span_days",   "posts_per_active_day",   "posts_per_day"};
constexpr std::array network_feature_names{"in_degree", "out_degree", "betweenness", "page_rank"};
constexpr std::array text_feature_names{"positive_share",       "negative_share", "slang_share",     "strong_share",
                                        "positive_to_negative", "topic_entropy",  "topic_log_energy"};
constexpr Index relative_feature_count = contribution_feature_names.size() + network_feature_names.size();
constexpr Index base_feature_count = relative_feature_count + text_feature_names.size();
constexpr float min_strong_weight = 2.5F;

/// The later comments by other authors in the conversation of a comment.
struct Successors {
  Index count = 0, first_comment = no_index;
};

std::vector<Successors> find_successors(const InteractionGraph& graph) {
  const Index comment_count = graph.discussion.size();
  std::vector<Successors> successors(comment_count);
  std::vector<Index> later_counts(comment_count),
      next_by_root(comment_count, no_index);  // Both are indexed by conversation root.
  HashMap<std::uint64_t, Index> own_later_counts;
  for (Index comment = comment_count; comment-- > 0;) {
    const Index conversation_root = graph.conversation_root[comment], author = graph.author[comment];
    if (author == no_index) continue;
    const Index next = std::exchange(next_by_root[conversation_root], comment);
    successors[comment] = {
        later_counts[conversation_root]++ - own_later_counts[make_pair_key(conversation_root, author)]++,
        next != no_index && graph.author[next] == author ? successors[next].first_comment : next};
  }
  return successors;
}

std::array<double, contribution_feature_names.size()> compute_contribution_features(
    const InteractionGraph& graph, std::span<const Successors> successors, std::span<const Index> comments) {
  const Discussion& discussion = graph.discussion;
  double started_count = 0, reply_count = 0, successor_count = 0, total_delay = 0, answered_count = 0;
  HashSet<Index> conversations;
  HashSet<Time> days;
  std::vector<double> lengths;
  for (const Index comment : comments) {
    const Index conversation_root = graph.conversation_root[comment];
    started_count += conversation_root == comment;
    reply_count += !graph.addressees[comment].empty();
    if (conversations.insert(conversation_root).second) successor_count += successors[comment].count;
    if (const Index next = successors[comment].first_comment; next != no_index)
      total_delay +=
          static_cast<double>(discussion.monotonic_time[next] - discussion.monotonic_time[comment]) / ms_per_minute,
          ++answered_count;
    days.insert(discussion.zone.to_local(discussion.monotonic_time[comment]) / ms_per_day);
    lengths.push_back(static_cast<double>(discussion.text[comment].size()));
  }
  std::ranges::sort(lengths, std::greater{});
  const auto longest_lengths = std::span(lengths).first(std::min<std::size_t>(30, lengths.size()));
  const double comment_count = comments.size(), total_bytes = std::reduce(lengths.begin(), lengths.end());
  const double active_day_count = days.size(), span_days = std::ranges::max(days) - std::ranges::min(days) + 1;
  return {started_count,
          reply_count,
          static_cast<double>(conversations.size()),
          successor_count,
          total_delay / std::max(answered_count, 1.0),
          total_bytes,
          total_bytes / comment_count,
          std::reduce(longest_lengths.begin(), longest_lengths.end()) / longest_lengths.size(),
          active_day_count,
          span_days,
          comment_count / active_day_count,
          comment_count / span_days};
}

std::array<double, text_feature_names.size()> compute_text_features(const Corpus& corpus, const Lexicon& lexicon,
                                                                    const PhraseMatcher& slang,
                                                                    const FeatureMatrix& topics,
                                                                    std::span<const Index> comments) {
  std::array<double, 4> shares{};
  double positive_count = 1, negative_count = 1;
  std::vector<double> topic_counts(topics.column_count, 0.01);
  for (const Index comment : comments) {
    std::array<double, 4> counts{};
    double word_count = 0;
    for (const Token token : corpus.tokens[comment]) {
      const TermKind kind = corpus.vocabulary.kind(token.term);
      if (!token.is_own() || kind == TermKind::punctuation) continue;
      const float weight = lexicon.get_weight(token.term);
      ++word_count, counts[0] += weight > 0, counts[1] += weight < 0;
      counts[2] += kind == TermKind::emoji || slang.get_term_value(token.term) != no_index,
          counts[3] += std::abs(weight) >= min_strong_weight;
    }
    for (std::size_t i = 0; i < 4; ++i) shares[i] += counts[i] / std::max(word_count, 1.0) / comments.size();
    positive_count += counts[0], negative_count += counts[1];
    std::ranges::transform(topic_counts, topics[comment], topic_counts.begin(), std::plus{});
  }
  const double total = std::reduce(topic_counts.begin(), topic_counts.end());
  double entropy = 0, energy = 0;
  for (const double count : topic_counts)
    entropy -= count / total * std::log(count / total), energy -= 2 * std::log(count / total);
  return {shares[0], shares[1], shares[2], shares[3], positive_count / negative_count, entropy, energy};
}

JaggedArray<Index> collect_content_terms(const InteractionGraph& graph, const Corpus& corpus) {
  JaggedArray<Index> documents;
  for (Index comment = 0; comment < corpus.tokens.size(); ++comment) {
    if (graph.author[comment] != no_index)
      for (const Token token : corpus.tokens[comment])
        if (token.is_own() && corpus.vocabulary.is_content(token.term)) documents.items.push_back(token.term);
    documents.end_row();
  }
  return documents;
}

/// Returns the directed edges between feature rows, weighted by the number of responses.
std::vector<Edge> build_reply_edges(const InteractionGraph& graph, std::span<const Index> row_by_author) {
  HashMap<std::uint64_t, Index> edge_by_row_pair;
  std::vector<Edge> edges;
  for (Index comment = 0; comment < graph.addressees.size(); ++comment)
    for (const Index addressee : graph.addressees[comment]) {
      const Index source = row_by_author[graph.author[comment]], target = row_by_author[addressee];
      const auto [entry, is_new] =
          edge_by_row_pair.try_emplace(make_pair_key(source, target), static_cast<Index>(edges.size()));
      if (is_new) edges.push_back({source, target, 0});
      ++edges[entry->second].weight;
    }
  return edges;
}

/// Accumulates the means of the first `relative_feature_count` features over each of several groups of authors.
class GroupMeans {
 public:
  explicit GroupMeans(Index group_count) : sums_(group_count, relative_feature_count), sizes_(group_count) {}

  void add_row(Index group, std::span<const float> row) {
    std::ranges::transform(sums_[group], row, sums_[group].begin(), std::plus{});
    ++sizes_[group];
  }
  float compute_relative_value(Index group, Index column, float value) const {
    const float mean = sizes_[group] ? sums_[group][column] / sizes_[group] : value;
    return value + mean > 0 ? value / (value + mean) : 0.5F;
  }

 private:
  FeatureMatrix sums_;
  std::vector<Index> sizes_;
};

void fill_relative_features(FeatureMatrix& matrix, std::span<const Edge> edges) {
  const std::vector<Index> community = find_leiden_communities(matrix.row_count(), edges);
  GroupMeans neighbor_means(matrix.row_count()), community_means(matrix.row_count());
  HashSet<std::uint64_t> visited_pairs;
  for (const Edge& edge : edges)
    if (visited_pairs.insert(make_pair_key(std::min(edge.source, edge.target), std::max(edge.source, edge.target)))
            .second)
      neighbor_means.add_row(edge.source, matrix[edge.target]),
          neighbor_means.add_row(edge.target, matrix[edge.source]);
  for (Index row = 0; row < matrix.row_count(); ++row) community_means.add_row(community[row], matrix[row]);
  for (Index row = 0; row < matrix.row_count(); ++row)
    for (Index column = 0; column < relative_feature_count; ++column) {
      matrix[row][base_feature_count + column] =
          neighbor_means.compute_relative_value(row, column, matrix[row][column]);
      matrix[row][base_feature_count + relative_feature_count + column] =
          community_means.compute_relative_value(community[row], column, matrix[row][column]);
    }
}

std::vector<std::string> list_feature_names() {
  std::vector<std::string> names(contribution_feature_names.begin(), contribution_feature_names.end());
  names.insert(names.end(), network_feature_names.begin(), network_feature_names.end());
  names.insert(names.end(), text_feature_names.begin(), text_feature_names.end());
  for (const char* const suffix : {"_vs_neighbours", "_vs_community"})
    for (Index column = 0; column < relative_feature_count; ++column) names.push_back(names[column] + suffix);
  return names;
}

}  // namespace

Task<AuthorFeatures> compute_author_features(const LanguageData& language_data, const InteractionGraph& graph,
                                             const Corpus& corpus, const Lexicon& lexicon) {
  AuthorFeatures features{.names = list_feature_names()};
  const JaggedArray<Index> comments_by_author = group_by(graph.author, graph.discussion.author_count());
  std::vector<Index> row_by_author(comments_by_author.size(), no_index);
  for (Index author = 0; author < comments_by_author.size(); ++author) {
    if (comments_by_author[author].empty()) continue;
    row_by_author[author] = static_cast<Index>(features.authors.size());
    features.authors.push_back(author);
    features.comment_counts.push_back(static_cast<Index>(comments_by_author[author].size()));
  }
  const auto row_count = static_cast<Index>(features.authors.size());
  FeatureMatrix& matrix = features.matrix = FeatureMatrix(row_count, base_feature_count + 2 * relative_feature_count);

  const JaggedArray<Index> documents = collect_content_terms(graph, corpus);
  const FeatureMatrix topics = co_await fit_lda(documents, corpus.vocabulary.size());
  const std::vector<Successors> successors = find_successors(graph);
  PhraseMatcher slang(corpus);
  slang.add_word_list(language_data.get_word_list("slang/"), 0);
  for (Index row = 0; row < row_count; ++row) {
    const std::span<const Index> comments = comments_by_author[features.authors[row]];
    std::ranges::copy(compute_contribution_features(graph, successors, comments), matrix[row].begin());
    std::ranges::copy(compute_text_features(corpus, lexicon, slang, topics, comments),
                      matrix[row].begin() + relative_feature_count);
    if (row % 64 == 0) co_await Progress{"features", 1.0 * row / row_count};
  }

  const std::vector<Edge> edges = build_reply_edges(graph, row_by_author);
  const std::vector<double> betweenness = co_await compute_betweenness(row_count, edges),
                            pagerank = compute_pagerank(row_count, edges);
  constexpr Index first_network_column = contribution_feature_names.size();
  for (const Edge& edge : edges)
    ++matrix[edge.target][first_network_column], ++matrix[edge.source][first_network_column + 1];
  for (Index row = 0; row < row_count; ++row) {
    matrix[row][first_network_column + 2] = static_cast<float>(betweenness[row]);
    matrix[row][first_network_column + 3] = static_cast<float>(pagerank[row] * row_count);
  }
  co_await Progress{};
  fill_relative_features(matrix, edges);
  co_return features;
}

}  // namespace bellwether
