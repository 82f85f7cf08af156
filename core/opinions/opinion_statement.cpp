#include "opinions/opinion_statement.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellwether {
namespace {

constexpr std::size_t max_core_size = 60, max_candidate_count = 20, typical_comment_count = 3;
/// The gain in a candidate's score for each unit of log(1 + its comment's points).
constexpr double points_bonus = 0.3;
constexpr double answer_factor = 0.4;

std::vector<Index> select_core(const OpinionGroups& groups, std::span<const Index> members) {
  std::vector<Index> core(members.begin(), members.end());
  std::ranges::stable_sort(core, std::greater{}, [&](Index comment) { return groups.centrality[comment]; });
  core.resize(std::min(core.size(), max_core_size));
  return core;
}

}  // namespace

Task<std::vector<OpinionStatement>> select_statements(const LanguageData& language_data, const Analysis& analysis,
                                                      const OpinionGroups& groups, const JaggedArray<Index>& members) {
  const Discussion& discussion = *analysis.discussion;
  std::vector<double> comment_points(discussion.size());
  for (const auto ranking = analysis.get_ranking(no_index); const ScoreEntry& entry : ranking->comments)
    comment_points[entry.subject] = std::max(0.0, entry.score - entry.opposition);

  ClaimTerms claim_terms(language_data, *analysis.corpus, *analysis.content_terms);
  JaggedArray<Index> cores;
  std::vector<TermList> documents;
  for (Index opinion = 0; opinion < members.size(); ++opinion) {
    for (const Index comment : select_core(groups, members[opinion])) {
      cores.items.push_back(comment);
      documents.push_back(claim_terms.extract_terms(comment));
    }
    cores.end_row();
  }
  const TextSpace space(claim_terms, documents);
  const std::vector<TextPoint> points = space.embed_documents(documents);
  KeyPassageSelector selector(language_data, *analysis.corpus);

  std::vector<OpinionStatement> statements;
  for (Index opinion = 0; opinion < members.size(); ++opinion) {
    co_await Progress{"opinions", 0.9 + 0.1 * opinion / members.size()};
    const std::span<const Index> core = cores[opinion];
    std::vector<Index> point_indices(core.size());
    std::iota(point_indices.begin(), point_indices.end(), cores.offsets[opinion]);
    const TextPoint centroid = compute_centroid(points, point_indices);
    SimilarityIndex centroid_index;
    centroid_index.add_point(centroid);
    HashMap<Index, float> term_weights;
    for (const auto [term, weight] : centroid.sparse) term_weights[term] = 100 * weight;

    struct Candidate {
      Index comment;
      KeyPassage passage;
      double score;
    };
    std::vector<Candidate> candidates;
    for (const Index comment : core.first(std::min(core.size(), max_candidate_count))) {
      const KeyPassage passage = selector.select_passage(comment, [&](Index term) { return term_weights[term]; });
      const auto tokens = analysis.corpus->tokens[comment].subspan(passage.begin, passage.end - passage.begin);
      const TextPoint point = space.embed_terms(claim_terms.extract_terms(tokens));
      const double form = passage.score * (claim_terms.opens_as_answer(tokens) ? answer_factor : 1);
      const double similarity = std::max(0.0F, centroid_index.compute_similarities(point)[0]);
      candidates.push_back(
          {comment, passage, form * similarity * (1 + points_bonus * std::log1p(comment_points[comment]))});
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);

    OpinionStatement& statement = statements.emplace_back(candidates[0].comment, candidates[0].passage);
    HashSet<Index> quoted_authors{get_effective_author(discussion, statement.comment)};
    for (const Candidate& candidate : candidates)
      if (statement.typical_comments.size() < typical_comment_count &&
          quoted_authors.insert(get_effective_author(discussion, candidate.comment)).second)
        statement.typical_comments.push_back(candidate.comment);
  }
  co_return statements;
}

}  // namespace bellwether
