#include "opinions/opinion_edits.hpp"

#include <algorithm>

namespace bellwether {
namespace {

constexpr int bisection_iteration_count = 10;

/// Returns a flag for each document, from spherical 2-means started at the two outermost documents.
std::vector<bool> bisect_documents(ClaimTerms& claim_terms, std::span<const TermList> documents) {
  const std::vector<TextPoint> points = TextSpace(claim_terms, documents).embed_documents(documents);
  SimilarityIndex index;
  for (const TextPoint& point : points) index.add_point(point);
  const auto find_farthest = [&](Index point) {
    const std::span<const float> similarities = index.compute_similarities(points[point]);
    return static_cast<Index>(std::ranges::min_element(similarities) - similarities.begin());
  };
  const Index first_seed = find_farthest(0);
  std::vector<Index> first{first_seed}, second{find_farthest(first_seed)};
  std::vector<bool> is_second(points.size());
  for (int iteration = 0; iteration < bisection_iteration_count && !first.empty() && !second.empty(); ++iteration) {
    const std::span<const float> view = index.compute_similarities(compute_centroid(points, first));
    const std::vector<float> to_first(view.begin(), view.end());
    const std::span<const float> to_second = index.compute_similarities(compute_centroid(points, second));
    first.clear();
    second.clear();
    for (Index point = 0; point < points.size(); ++point) {
      is_second[point] = to_second[point] > to_first[point];
      (is_second[point] ? second : first).push_back(point);
    }
  }
  return is_second;
}

/// The half with `anchor` keeps the opinion and its name.
void split_opinion(ClaimTerms& claim_terms, Index anchor, OpinionGroups& groups) {
  std::vector<Index> members;
  std::vector<TermList> documents;
  for (Index comment = 0; comment < groups.opinion.size(); ++comment) {
    if (groups.opinion[comment] != groups.opinion[anchor]) continue;
    members.push_back(comment);
    documents.push_back(claim_terms.extract_terms(comment));
  }
  const std::vector<bool> is_second = bisect_documents(claim_terms, documents);
  const bool is_anchor_second = is_second[std::ranges::find(members, anchor) - members.begin()];
  const Index added = groups.add_opinion();
  for (Index i = 0; i < members.size(); ++i)
    if (is_second[i] != is_anchor_second) groups.opinion[members[i]] = added;
}

}  // namespace

Task<OpinionGroups> apply_opinion_edits(const LanguageData& language_data, const Analysis& analysis,
                                        OpinionGroups groups, std::span<const OpinionEdit> edits) {
  ClaimTerms claim_terms(language_data, *analysis.corpus, *analysis.content_terms);
  for (const OpinionEdit& edit : edits) {
    co_await Progress{"opinions", 0.9};
    const Index opinion = groups.opinion[edit.comment];
    const Index target = edit.target ? groups.opinion[*edit.target] : no_index;
    if ((edit.target && target == no_index) || (opinion == no_index && edit.kind != OpinionEdit::Kind::move)) continue;
    switch (edit.kind) {
      case OpinionEdit::Kind::rename: groups.names[opinion] = edit.name.value_or(""); break;
      case OpinionEdit::Kind::split: split_opinion(claim_terms, edit.comment, groups); break;
      case OpinionEdit::Kind::dismiss: std::ranges::replace(groups.opinion, opinion, no_index); break;
      case OpinionEdit::Kind::merge:
        if (target == no_index) break;
        if (groups.names[target].empty()) groups.names[target] = groups.names[opinion];
        std::ranges::replace(groups.opinion, opinion, target);
        break;
      case OpinionEdit::Kind::move:
        if (analysis.periods->comment_period[edit.comment] == no_index) break;
        groups.opinion[edit.comment] = target;
        groups.centrality[edit.comment] = 0;
        break;
    }
  }
  co_return groups;
}

}  // namespace bellwether
