#include "opinions/opinion_groups.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "opinions/text_clustering.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr std::size_t min_claim_term_count = 2;
constexpr std::size_t max_sample_size = 3000;
/// The opinion probabilities from which a comment may shape a cluster, and may join one.
constexpr float min_seed_probability = 0.4F, min_member_probability = 0.15F;
/// A member's similarity to its cluster must reach this fraction of the mean similarity within the cluster.
constexpr float min_relative_similarity = 0.5F;
constexpr Index min_opinion_author_count = 3;
/// An opposing opinion needs one author for every this many of the opinion that it disputes.
constexpr Index max_majority_ratio = 4;
constexpr Index assignments_per_progress_step = 1024;

/// Returns, by comment, the probability that it states an opinion: 0 for bots, excluded authors and self-repeats.
Task<std::vector<float>> get_claim_probabilities(const LanguageData& language_data, const Analysis& analysis) {
  std::vector<float> probabilities;
  if (analysis.comment_encodings) {
    probabilities = analysis.comment_encodings->opinion_probabilities;
  } else {
    CommentEncodings encodings = co_await encode_comments(language_data, *analysis.corpus);
    probabilities = std::move(encodings.opinion_probabilities);
  }
  for (const Correction& correction : analysis.settings.corrections) {
    if (correction.is_opinion) probabilities[correction.comment] = 1;
    if (correction.not_opinion || correction.is_spam) probabilities[correction.comment] = 0;
  }
  for (Index comment = 0; comment < probabilities.size(); ++comment) {
    const Index author = analysis.discussion->author[comment];
    if ((author != no_index && !analysis.is_eligible_author(author)) ||
        (*analysis.comment_weights)[comment].target_weight == 0 ||
        analysis.content_terms->terms[comment].size() < min_claim_term_count)
      probabilities[comment] = 0;
  }
  co_return probabilities;
}

std::vector<Index> draw_claim_sample(const Analysis& analysis, std::span<const float> probabilities) {
  std::vector<Index> sample;
  HashSet<std::uint64_t> fingerprints;
  for (const Index comment : analysis.periods->get_comments(no_index))
    if (probabilities[comment] >= min_seed_probability &&
        fingerprints.insert(analysis.content_terms->fingerprint[comment]).second)
      sample.push_back(comment);
  std::ranges::sort(sample);
  Random(1).shuffle(sample);
  sample.resize(std::min(sample.size(), max_sample_size));
  return sample;
}

/// Returns an edge, between indices into `sample`, from each comment to its parent if another author wrote that.
std::vector<Edge> find_sampled_replies(const Discussion& discussion, std::span<const Index> sample) {
  HashMap<Index, Index> sample_indices;
  for (Index i = 0; i < sample.size(); ++i) sample_indices[sample[i]] = i;
  std::vector<Edge> replies;
  for (Index i = 0; i < sample.size(); ++i) {
    const auto parent = sample_indices.find(discussion.parent[sample[i]]);
    if (parent != sample_indices.end() && discussion.author[parent->first] != discussion.author[sample[i]])
      replies.push_back({i, parent->second});
  }
  return replies;
}

/// Returns a member's mean similarity to the other members, given that to all `member_count` of them.
float exclude_self_similarity(float similarity, std::size_t member_count) {
  const auto count = static_cast<float>(member_count);
  return (similarity * count - 1) / (count - 1);
}

/// Returns one opinion for each cluster of the sample.
Task<OpinionGroups> assign_to_clusters(const LanguageData& language_data, const Analysis& analysis,
                                       std::span<const float> probabilities) {
  const Index comment_count = analysis.discussion->size();
  OpinionGroups groups{std::vector<Index>(comment_count, no_index), std::vector<float>(comment_count)};
  const std::vector<Index> sample = draw_claim_sample(analysis, probabilities);
  ClaimTerms claim_terms(language_data, *analysis.corpus, *analysis.content_terms);
  std::vector<TermList> documents;
  for (const Index comment : sample) documents.push_back(claim_terms.extract_terms(comment));
  TextClusters clusters =
      co_await cluster_documents(claim_terms, documents, find_sampled_replies(*analysis.discussion, sample));
  std::erase_if(clusters, [](const auto& members) { return members.size() < min_opinion_author_count; });
  if (clusters.empty()) co_return groups;

  const TextSpace space(claim_terms, documents);
  const std::vector<TextPoint> points = space.embed_documents(documents);
  SimilarityIndex centroids;
  std::vector<float> cohesions, centroid_lengths;
  std::vector<bool> is_sampled(comment_count);
  for (const std::vector<Index>& members : clusters) {
    const Index opinion = groups.add_opinion();
    const TextPoint centroid = compute_centroid(points, members);
    centroids.add_point(centroid);
    const float squared_length = centroids.compute_similarities(centroid)[opinion];
    centroid_lengths.push_back(std::sqrt(squared_length));
    cohesions.push_back(exclude_self_similarity(squared_length, members.size()));
    SimilarityIndex own_centroid;
    own_centroid.add_point(centroid);
    for (const Index member : members) {
      const float similarity =
          exclude_self_similarity(own_centroid.compute_similarities(points[member])[0], members.size());
      is_sampled[sample[member]] = true;
      if (similarity < min_relative_similarity * cohesions[opinion]) continue;
      groups.opinion[sample[member]] = opinion;
      groups.centrality[sample[member]] = similarity;
    }
  }

  const std::span<const Index> comments = analysis.periods->get_comments(no_index);
  for (Index i = 0; i < comments.size(); ++i) {
    if (i % assignments_per_progress_step == 0) co_await Progress{"opinions", 0.9 * i / comments.size()};
    const Index comment = comments[i];
    if (is_sampled[comment] || probabilities[comment] < min_member_probability) continue;
    const auto similarities = centroids.compute_similarities(space.embed_terms(claim_terms.extract_terms(comment)));
    const auto get_cosine = [&](Index opinion) { return similarities[opinion] / centroid_lengths[opinion]; };
    const Index opinion = std::ranges::max(std::views::iota(Index{0}, groups.size()), {}, get_cosine);
    if (similarities[opinion] < min_relative_similarity * cohesions[opinion]) continue;
    groups.opinion[comment] = opinion;
    groups.centrality[comment] = similarities[opinion];
  }
  co_return groups;
}

/// Moves into a new opinion the comments that dispute their own cluster, directly or by agreeing with one that does.
/// A comment without such a link follows its author's previous one in the cluster.
void split_disputed_clusters(const Analysis& analysis, OpinionGroups& groups) {
  const Discussion& discussion = *analysis.discussion;
  const std::vector<Index> cluster = groups.opinion;
  const Index cluster_count = groups.size();
  for (Index i = 0; i < cluster_count; ++i) groups.add_opinion();
  HashMap<std::uint64_t, bool> author_disputes;
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    if (cluster[comment] == no_index) continue;
    const Index parent = discussion.parent[comment], author = discussion.author[comment];
    const Agreement agreement =
        parent != no_index && cluster[parent] == cluster[comment] && discussion.author[parent] != author
            ? analysis.get_parent_agreement(comment)
            : Agreement::neutral;
    bool disputes = author != no_index && author_disputes[make_pair_key(cluster[comment], author)];
    if (agreement == Agreement::agree || agreement == Agreement::disagree)
      disputes = (groups.opinion[parent] >= cluster_count) != (agreement == Agreement::disagree);
    if (author != no_index) author_disputes[make_pair_key(cluster[comment], author)] = disputes;
    if (disputes) groups.opinion[comment] += cluster_count;
  }
  const std::vector<Index> author_counts = count_opinion_authors(discussion, groups);
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    Index& opinion = groups.opinion[comment];
    if (opinion != cluster[comment] && max_majority_ratio * author_counts[opinion] < author_counts[cluster[comment]])
      opinion = no_index;
  }
}

void dissolve_small_opinions(const Discussion& discussion, OpinionGroups& groups) {
  const std::vector<Index> author_counts = count_opinion_authors(discussion, groups);
  for (Index& opinion : groups.opinion)
    if (opinion != no_index && author_counts[opinion] < min_opinion_author_count) opinion = no_index;
}

void attach_agreeing_replies(const Analysis& analysis, OpinionGroups& groups) {
  const Discussion& discussion = *analysis.discussion;
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    const Index parent = discussion.parent[comment], author = discussion.author[comment];
    if (groups.opinion[comment] != no_index || parent == no_index ||
        analysis.periods->comment_period[comment] == no_index ||
        (author != no_index && !analysis.is_eligible_author(author)) ||
        analysis.get_parent_agreement(comment) != Agreement::agree)
      continue;
    groups.opinion[comment] = groups.opinion[parent];
    groups.centrality[comment] = 0;
  }
}

}  // namespace

std::vector<Index> count_opinion_authors(const Discussion& discussion, const OpinionGroups& groups) {
  std::vector<Index> author_counts(groups.size());
  HashSet<std::uint64_t> counted_authors;
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (const Index opinion = groups.opinion[comment]; opinion != no_index)
      author_counts[opinion] +=
          counted_authors.insert(make_pair_key(opinion, get_effective_author(discussion, comment))).second;
  return author_counts;
}

Task<OpinionGroups> group_opinions(const LanguageData& language_data, const Analysis& analysis) {
  const std::vector<float> probabilities = co_await get_claim_probabilities(language_data, analysis);
  OpinionGroups groups = co_await assign_to_clusters(language_data, analysis, probabilities);
  // The `paper` preset's agreement only compares sentiment, which says nothing of the point made.
  const bool has_agreement = analysis.settings.preset != Preset::paper;
  if (has_agreement) split_disputed_clusters(analysis, groups);
  dissolve_small_opinions(*analysis.discussion, groups);
  if (has_agreement) attach_agreeing_replies(analysis, groups);
  co_return groups;
}

}  // namespace bellwether
