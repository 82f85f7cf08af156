#include "rank/opinion_rank.hpp"

#include <algorithm>

#include "support/dense_index_map.hpp"

namespace bellwether {
namespace {

/// A weighted link. `to` is a local index, that is, an index into the ranked comments.
struct CommentEdge {
  Index to;
  float absolute_weight;  ///< `|w|`.
  float transfer_weight;  ///< `d · w · decay`.
  ScoreContribution::Kind kind;
  Agreement agreement;
};

double get_agreement_sign(Agreement agreement) {
  return agreement == Agreement::disagree ? -1 : agreement == Agreement::neutral ? 0 : 1;
}

/// Returns one row per element of `comments`, with its links to eligible elements.
[[gnu::noinline]] JaggedArray<CommentEdge> build_transfer_edges(const RankInputs& inputs,
                                                                std::span<const Index> comments,
                                                                const DenseIndexMap& local_indices, double damping) {
  const Links& links = inputs.links;
  JaggedArray<CommentEdge> comment_edges;
  comment_edges.items.reserve(links.items.size() / links.size() * comments.size() + comments.size());
  for (const Index comment : comments) {
    for (Index index = links.offsets[comment]; index < links.offsets[comment + 1]; ++index) {
      const Link& link = links.items[index];
      const Index to = local_indices.find(link.to);
      if (to == no_index || inputs.eligibility[comment] == Eligibility::excluded ||
          inputs.eligibility[link.to] != Eligibility::full)
        continue;
      const double weight = get_agreement_sign(inputs.agreement[index]) * link.similarity;
      comment_edges.items.push_back({to, static_cast<float>(std::abs(weight)),
                                     static_cast<float>(damping * weight * inputs.compute_decay(comment, link.to)),
                                     to_contribution_kind(link.kind), inputs.agreement[index]});
    }
    comment_edges.end_row();
  }
  return comment_edges;
}

/// Returns `r(i) / max(1, Σ|w(i,k)|)` by local index.
std::vector<double> compute_normalized_comment_ranks(const JaggedArray<CommentEdge>& comment_edges) {
  std::vector<double> ranks(comment_edges.size(), 1);
  for (Index from = comment_edges.size(); from-- > 0;) {
    double total = 0;
    for (const CommentEdge& edge : comment_edges[from]) total += edge.absolute_weight;
    ranks[from] /= std::max(1.0, total);
    for (const CommentEdge& edge : comment_edges[from]) ranks[edge.to] += edge.transfer_weight * ranks[from];
  }
  return ranks;
}

/// A `CommentEdge` mapped to effective authors.
struct AuthorEdge {
  Index to;
  float transfer_weight;
};

/// Runs one Gauss-Seidel sweep that pushes each author's residual along their edges. Returns whether any residual
/// reached the tolerance of 1e-7.
[[gnu::noinline]] bool propagate_residuals(const JaggedArray<AuthorEdge>& author_edges,
                                           std::span<const double> divisors, std::span<double> residuals,
                                           std::span<double> normalized_ranks) {
  bool changed = false;
  for (Index author = author_edges.size(); author-- > 0;) {
    if (std::abs(residuals[author]) < 1e-7) continue;
    changed = true;
    const double increment = std::exchange(residuals[author], 0) / divisors[author];
    normalized_ranks[author] += increment;
    for (const AuthorEdge& edge : author_edges[author]) residuals[edge.to] += edge.transfer_weight * increment;
  }
  return changed;
}

/// Returns `r(i) / max(1, Σ|w(i,k)|)` by effective author. The rows of `comments_by_author` hold local indices.
std::vector<double> compute_normalized_author_ranks(const JaggedArray<CommentEdge>& comment_edges,
                                                    const JaggedArray<Index>& comments_by_author,
                                                    std::span<const Index> author_by_comment) {
  JaggedArray<AuthorEdge> author_edges;
  author_edges.items.reserve(comment_edges.items.size());
  std::vector<double> divisors;
  for (Index author = 0; author < comments_by_author.size(); ++author) {
    double total = 0;
    for (const Index local_index : comments_by_author[author]) {
      for (const CommentEdge& edge : comment_edges[local_index]) {
        if (author_by_comment[edge.to] == author) continue;
        author_edges.items.push_back({author_by_comment[edge.to], edge.transfer_weight});
        total += edge.absolute_weight;
      }
    }
    author_edges.end_row();
    divisors.push_back(std::max(1.0, total));
  }
  std::vector<double> residuals(comments_by_author.size(), 1), normalized_ranks(comments_by_author.size(), 0);
  while (propagate_residuals(author_edges, divisors, residuals, normalized_ranks)) {
  }
  return normalized_ranks;
}

}  // namespace

std::vector<ScoreContribution> compute_opinion_rank(const RankInputs& inputs, std::span<const Index> comments,
                                                    double damping) {
  DenseIndexMap local_indices(inputs.discussion.size(), comments.size());
  for (const Index comment : comments) local_indices.insert(comment);
  JaggedArray<Index> comments_by_author = group_by_effective_author(inputs, comments);
  for (Index& comment : comments_by_author.items) comment = local_indices.find(comment);
  std::vector<Index> author_by_comment(comments.size(), no_index);
  for (Index author = 0; author < comments_by_author.size(); ++author)
    for (const Index local_index : comments_by_author[author]) author_by_comment[local_index] = author;

  const JaggedArray<CommentEdge> comment_edges = build_transfer_edges(inputs, comments, local_indices, damping);
  const std::vector<double> comment_ranks = compute_normalized_comment_ranks(comment_edges);
  const std::vector<double> author_ranks =
      compute_normalized_author_ranks(comment_edges, comments_by_author, author_by_comment);

  std::vector<ScoreContribution> contributions;
  contributions.reserve(comments.size() + comment_edges.items.size());
  for (Index author = 0; author < comments_by_author.size(); ++author) {
    float author_base_points = 1;
    for (const Index local_index : comments_by_author[author]) {
      const Index comment = comments[local_index];
      if (inputs.eligibility[comment] == Eligibility::full)
        contributions.push_back({comment, comment, 1, std::exchange(author_base_points, 0),
                                 ScoreContribution::Kind::base, 0, Agreement::neutral});
      for (const CommentEdge& edge : comment_edges[local_index]) {
        const double author_points =
            author_by_comment[edge.to] == author ? 0 : edge.transfer_weight * author_ranks[author];
        contributions.push_back({comments[edge.to], comment,
                                 static_cast<float>(edge.transfer_weight * comment_ranks[local_index]),
                                 static_cast<float>(author_points), edge.kind, 1, edge.agreement});
      }
    }
  }
  return contributions;
}

}  // namespace bellwether
