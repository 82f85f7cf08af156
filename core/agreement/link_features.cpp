#include "agreement/link_features.hpp"

#include <algorithm>
#include <utility>

namespace bellwether {
namespace {

/// Agreement is autocorrelated along reply chains, so a response inherits this fraction of its target's score.
constexpr float context_fraction = 0.15F;
constexpr float max_context_score = 0.6F;
/// The maximum negative score canceled for an answer to an inquiry: explanations contain `you`, `not` and `actually`
/// without disagreeing.
constexpr float max_explanation_offset = 1;
constexpr float denial_weight = -0.5F;
constexpr float shared_sentiment_weight = 1.5F;
constexpr float opposite_sentiment_weight = -1.2F;
constexpr float unilateral_sentiment_weight = 0.5F;
/// Sentiment has full weight up to this token count. Longer responses partly concern other subjects.
constexpr float short_reply_token_count = 16;

constexpr Index rule_feature_count = std::to_underlying(AgreementRule::chorus) + 1;
static_assert(rule_feature_count + 4 == link_feature_count);

struct CommentFeatures {
  std::span<const Token> tokens;
  CueFeatures cues;
  Sentiment sentiment;
};

/// Returns whether `tokens` contains `term`. Most searches fail, so the loop has no early exit and can be vectorized.
bool contains_term(std::span<const Token> tokens, Index term) {
  unsigned found = 0;
  for (const Token token : tokens) found |= token.term == term;
  return found != 0;
}

/// Returns the index of a token at which `comment` asserts `term`, or `no_index`.
Index find_asserted_token(const CommentFeatures& comment, Index term) {
  const CueFeatures& cues = comment.cues;
  if (!contains_term(comment.tokens.subspan(cues.begin, cues.end - cues.begin), term)) return no_index;
  for (const Index negated : cues.negated_tokens)
    if (negated != no_index && comment.tokens[negated].term == term) return no_index;
  for (Index index = cues.begin; index < cues.end; ++index)
    if (comment.tokens[index].term == term && comment.tokens[index].is_own()) return index;
  return no_index;
}

/// Returns the index of a response token whose term one comment negates and the other asserts, or `no_index`.
Index find_contradicted_token(const CommentFeatures& response, const CommentFeatures& target) {
  for (const Index negated : response.cues.negated_tokens)
    if (negated != no_index && find_asserted_token(target, response.tokens[negated].term) != no_index) return negated;
  for (const Index negated : target.cues.negated_tokens)
    if (negated != no_index)
      if (const Index asserted = find_asserted_token(response, target.tokens[negated].term); asserted != no_index)
        return asserted;
  return no_index;
}

std::optional<AgreementReason> compare_sentiments(const CommentFeatures& response, const CommentFeatures& target) {
  if (response.sentiment == Sentiment::neutral) return {};
  const auto length = static_cast<float>(response.cues.end - response.cues.begin);
  const float length_factor = short_reply_token_count / std::max(length, short_reply_token_count);
  const auto make_reason = [&](AgreementRule rule, float weight) {
    return AgreementReason{rule, {0, 0, weight * length_factor}};
  };
  const bool is_positive = response.sentiment == Sentiment::positive;
  if (!is_positive && response.cues.is_confrontational)
    return make_reason(AgreementRule::tone, -unilateral_sentiment_weight);
  // Negative sentiment that is not confrontational targets a third party, so it can be shared too.
  if (response.sentiment == target.sentiment) return make_reason(AgreementRule::shared_tone, shared_sentiment_weight);
  if (!is_positive && target.sentiment == Sentiment::positive)
    return make_reason(AgreementRule::opposite_tone, opposite_sentiment_weight);
  if (is_positive && target.sentiment == Sentiment::neutral)
    return make_reason(AgreementRule::tone, unilateral_sentiment_weight);
  // A positive response to a negative target, or a negative response to a neutral one, implies no agreement label.
  return {};
}

/// Appends the nonzero reasons that depend on both comments.
void append_pairwise_reasons(const Link& link, const CommentFeatures& response, const CommentFeatures& target,
                             std::vector<AgreementReason>& reasons) {
  float score = response.cues.score;
  const auto add_reason = [&](AgreementReason reason) {
    score += reason.cue.value;
    if (reason.cue.value != 0) reasons.push_back(reason);
  };
  if (const auto reason = compare_sentiments(response, target)) add_reason(*reason);
  if (const Index token = find_contradicted_token(response, target); token != no_index)
    add_reason({AgreementRule::denial, {token, 1, denial_weight}});
  if (!link.is_explicit()) return;

  const float context = std::clamp(context_fraction * target.cues.score, -max_context_score, max_context_score);
  add_reason({context < 0 ? AgreementRule::quarrel : AgreementRule::chorus, {0, 0, context}});
  float answer_offset = target.cues.ends_in_question ? -response.cues.answer_score : 0;
  if (target.cues.is_inquiry) answer_offset += std::clamp(-(score + answer_offset), 0.0F, max_explanation_offset);
  add_reason({AgreementRule::answer, {0, 0, answer_offset}});
}

}  // namespace

LinkFeatureExtractor::LinkFeatureExtractor(const LanguageData& language_data, const Corpus& corpus,
                                           std::span<const Sentiment> sentiment)
    : corpus_(corpus), sentiment_(sentiment), cues_(language_data, corpus), cue_cache_(corpus.tokens.size()) {}

const CueFeatures& LinkFeatureExtractor::get_cached_cues(Index comment) {
  std::optional<CueFeatures>& cached = cue_cache_[comment];
  return cached ? *cached : cached.emplace(cue_extractor_.extract_features(comment));
}

[[gnu::noinline]] std::span<const AgreementReason> LinkFeatureExtractor::extract_reasons(const Link& link) {
  reasons_.clear();
  if (corpus_.is_bare_repost[link.from]) return reasons_;
  // The source of a similarity link does not address the target, so its own cues are ignored.
  if (link.is_explicit()) {
    cue_cache_[link.from] = cue_extractor_.extract_features(link.from);
    reasons_.assign(cue_extractor_.reasons().begin(), cue_extractor_.reasons().end());
  }
  const auto get_features = [&](Index comment) {
    return CommentFeatures{corpus_.tokens[comment], get_cached_cues(comment), sentiment_[comment]};
  };
  append_pairwise_reasons(link, get_features(link.from), get_features(link.to), reasons_);
  return reasons_;
}

LinkFeatures LinkFeatureExtractor::build_features(const Link& link, std::span<const AgreementReason> reasons) const {
  LinkFeatures features{};
  for (const AgreementReason& reason : reasons) features[std::to_underlying(reason.rule)] += reason.cue.value;
  Index index = rule_feature_count;
  for (const Index comment : {link.from, link.to})
    for (const Sentiment sentiment : {Sentiment::positive, Sentiment::negative})
      features[index++] = sentiment_[comment] == sentiment ? 1 : 0;
  return features;
}

}  // namespace bellwether
