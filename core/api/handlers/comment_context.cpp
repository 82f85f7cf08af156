#include <algorithm>

#include "api/router.hpp"
#include "api/serializers/cues.hpp"
#include "api/serializers/discussion.hpp"
#include "pipeline/labels.hpp"
#include "queries/comment_explanation.hpp"

namespace bellwether {

struct GetCommentContextParams {
  Index comment, limit;
  std::optional<Index> target;
};

namespace {

constexpr std::size_t max_context_excerpt_bytes = 500;

/// Splits a text at cue boundaries, so that the page can highlight cues without handling byte offsets.
class CueSegmenter {
 public:
  CueSegmenter(std::vector<ByteRange> token_ranges, std::span<const Cue> cues)
      : token_ranges_(std::move(token_ranges)) {
    for (const Cue& cue : cues) {
      const auto [begin, end] = get_cue_range(cue, token_ranges_);
      if (cue.token_count > 0) offsets_.insert(offsets_.end(), {begin, end});
    }
    std::ranges::sort(offsets_);
    offsets_.erase(std::ranges::unique(offsets_).begin(), offsets_.end());
  }

  /// The byte offsets at which to split, ascending.
  std::span<const Index> offsets() const { return offsets_; }

  /// Returns `cue` as a range of segment indexes.
  Json serialize_cue(const Cue& cue) const {
    const auto find_segment = [&](Index offset) {
      return std::ranges::upper_bound(offsets_, offset) - offsets_.begin();
    };
    const ByteRange range = get_cue_range(cue, token_ranges_);
    return {{"from", find_segment(range.begin)}, {"to", find_segment(range.end)}, {"value", cue.value}};
  }

 private:
  std::vector<ByteRange> token_ranges_;
  std::vector<Index> offsets_;
};

Json serialize_probabilities(const std::optional<AgreementProbabilities>& probabilities) {
  if (!probabilities) return {};
  return {
      {"agree", probabilities->agree}, {"neutral", probabilities->neutral()}, {"disagree", probabilities->disagree}};
}

/// Returns the members `segments`, `sentiment` and `link` of a `CommentContext`.
Json serialize_comment_explanation(const Snapshot& snapshot, Index comment, const CommentExplanation& explanation) {
  const Analysis& analysis = *snapshot.analysis;
  std::vector<Cue> all_cues = explanation.sentiment_cues;
  for (const AgreementReason& reason : explanation.agreement_explanation.reasons) all_cues.push_back(reason.cue);
  const Concession* const concession = explanation.concession;
  const Cue concession_cue = concession ? Cue{concession->first_token, concession->token_count, 1} : Cue{};
  all_cues.push_back(concession_cue);
  const CueSegmenter segmenter(locate_tokens(*analysis.corpus, analysis.discussion->text[comment]), all_cues);

  Json cues = Json::array(), reasons = Json::array(), link;
  for (const Cue& cue : explanation.sentiment_cues) cues.push_back(segmenter.serialize_cue(cue));
  for (const AgreementReason& reason : explanation.agreement_explanation.reasons)
    reasons.emplace_back(segmenter.serialize_cue(reason.cue))["rule"] = magic_enum::enum_name(reason.rule);
  if (explanation.link)
    link = {{"target", serialize_comment(snapshot, explanation.link->to, max_context_excerpt_bytes)},
            {"kind", get_enum_name(explanation.link->kind)},
            {"agreement", get_enum_name(explanation.agreement)},
            {"probabilities", serialize_probabilities(explanation.agreement_explanation.probabilities)},
            {"reasons", std::move(reasons)},
            {"concedes", analysis.is_concession(find_link(*analysis.links, comment, explanation.link->to))},
            {"concessionCue", concession ? segmenter.serialize_cue(concession_cue) : Json()}};
  return {{"segments", snapshot.presenter.split_comment_text(comment, segmenter.offsets())},
          {"sentiment", {{"uncorrected", get_enum_name(explanation.uncorrected_sentiment)}, {"cues", std::move(cues)}}},
          {"link", std::move(link)}};
}

Json serialize_comment_links(const Snapshot& snapshot, Index comment) {
  const Analysis& analysis = *snapshot.analysis;
  const Links& links = *analysis.links;
  Json list = Json::array();
  for (Index index = links.offsets[comment]; index < links.offsets[comment + 1]; ++index)
    if (const Link& link = links.items[index]; analysis.uses_link(link))
      list.push_back({{"target", serialize_comment(snapshot, link.to, max_context_excerpt_bytes)},
                      {"kind", get_enum_name(link.kind)},
                      {"agreement", get_enum_name((*analysis.agreement)[index])},
                      {"isDefault", index == find_default_link(links, comment)}});
  return list;
}

Task<Json> get_comment_context(Session& session, GetCommentContextParams params) {
  constexpr std::size_t max_ancestor_count = 3;
  const auto snapshot = session.get_snapshot();
  const Discussion& discussion = *snapshot->analysis->discussion;
  const Index comment = check_index("comment", params.comment, discussion.size());
  const Index target = check_index("target", params.target, comment);

  Json ancestors = Json::array();
  for (Index ancestor = discussion.parent[comment]; ancestor != no_index && ancestors.size() < max_ancestor_count;
       ancestor = discussion.parent[ancestor])
    ancestors.insert(ancestors.begin(), serialize_comment(*snapshot, ancestor, max_context_excerpt_bytes));

  Json replies = Json::array();
  Index reply_count = 0;
  for (Index candidate = comment + 1; candidate < discussion.size(); ++candidate)
    if (discussion.parent[candidate] == comment && reply_count++ < params.limit)
      replies.push_back(serialize_comment(*snapshot, candidate, max_context_excerpt_bytes));

  Json result = serialize_comment_explanation(
      *snapshot, comment, explain_comment(session.language_data, *snapshot->analysis, comment, target));
  result["links"] = serialize_comment_links(*snapshot, comment);
  result["opinion"] = {{"probability", serialize_optional(get_opinion_probability(*snapshot->analysis, comment))},
                       {"weight", snapshot->analysis->get_opinion_weight(comment)}};
  result["comment"] = serialize_comment(*snapshot, comment, max_context_excerpt_bytes);
  result["ancestors"] = std::move(ancestors);
  result["replies"] = std::move(replies);
  result["replyCount"] = reply_count;
  co_return result;
}

}  // namespace

Routes get_comment_context_routes() { return {make_route<get_comment_context>("getCommentContext")}; }

}  // namespace bellwether
