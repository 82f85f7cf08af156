#include "agreement/cue_extractor.hpp"

#include <algorithm>

namespace bellwether {
namespace {

// Distances are in tokens.
constexpr Index max_scanned_token_count = 64;
constexpr float half_weight_distance = 25;
constexpr Index negation_scope_length = 3;
constexpr Index condition_scope_length = 4;
constexpr Index max_concession_distance = 6;
constexpr Index trailing_token_count = 3;

constexpr float repeat_factor = 0.5F;
/// Negated assent outweighs plain assent, which is often only politeness.
constexpr float negated_assent_weight = -1;
constexpr float contrast_weight = -0.4F;
constexpr float quotation_weight = -0.8F;

Index get_match_end(PhraseMatch match) { return match.first_token + match.token_count; }

}  // namespace

[[gnu::noinline]] CueFeatures CueExtractor::extract_features(Index comment) {
  tokens_ = corpus_.tokens[comment];
  reasons_.clear();
  features_ = {};
  if (corpus_.language[comment] == Language::other) return features_;
  ++extraction_id_;
  negator_ = condition_ = {};
  question_score_ = 0;
  has_contrast_ = false;

  const auto begin = static_cast<Index>(std::ranges::find_if(tokens_, &Token::is_own) - tokens_.begin());
  features_.begin = begin;
  features_.end = std::min(static_cast<Index>(tokens_.size()), begin + max_scanned_token_count);
  features_.ends_in_question = ends_in_question();
  opening_token_ = find_next_word(begin);
  cues_.phrases().for_each_match(tokens_.subspan(begin, features_.end - begin), [&](PhraseMatch match) {
    match.first_token += begin;
    if (tokens_[match.first_token].is_own()) process_match(match);
  });
  process_quotation();
  features_.is_inquiry =
      (features_.ends_in_question || question_score_ != 0) && features_.score - question_score_ > -rule_score_threshold;
  return features_;
}

void CueExtractor::process_match(PhraseMatch match) {
  const CueEntry& entry = cues_.get_entry(match);
  const bool is_opening = match.first_token <= opening_token_ && opening_token_ < get_match_end(match);
  if (is_opening && process_opening(match, entry)) return;
  switch (entry.kind) {
    case CueKind::assent: process_assent(match, discount_weight(match, entry.weight)); break;
    case CueKind::rebuttal: add_reason(AgreementRule::rebuttal, match, discount_weight(match, entry.weight)); break;
    case CueKind::attack: add_reason(AgreementRule::attack, match, discount_weight(match, entry.weight)); break;
    case CueKind::you: add_reason(AgreementRule::second_person, match, discount_weight(match, entry.weight)); break;
    case CueKind::question:
      add_reason(AgreementRule::question, match, discount_weight(match, entry.weight));
      question_score_ += reasons_.back().cue.value;
      break;
    case CueKind::wording: add_reason(AgreementRule::wording, match, discount_weight(match, entry.weight)); break;
    case CueKind::condition: condition_ = match; break;
    case CueKind::contrast: process_contrast(match); break;
    case CueKind::ignore: break;
  }
  features_.is_confrontational |=
      entry.kind == CueKind::rebuttal || entry.kind == CueKind::attack || entry.kind == CueKind::you;
  if (ends_in_negator(match)) process_negator(match);
}

bool CueExtractor::process_opening(PhraseMatch match, const CueEntry& entry) {
  const Index end = get_match_end(match);
  const bool is_whole_clause = is_clause_boundary(end);
  // In `No sugar`, the negator applies to the content term and is not an answer.
  const bool negates_content_term =
      entry.is_negator && !is_whole_clause && corpus_.vocabulary.is_content(tokens_[end].term);
  const bool is_answer = entry.answer_weight != 0 && !negates_content_term;
  float weight = is_whole_clause && entry.standalone_weight != 0 ? entry.standalone_weight : entry.opening_weight;
  if (is_answer) weight = features_.answer_score = entry.answer_weight;
  if (weight == 0) {
    if (entry.is_filler) opening_token_ = find_next_word(end);
    return false;
  }
  add_reason(AgreementRule::opening, match, weight);
  features_.is_confrontational |= weight < 0;
  if (!is_answer && ends_in_negator(match)) process_negator(match);
  return true;
}

void CueExtractor::process_assent(PhraseMatch match, float weight) {
  if (is_in_scope(condition_, match.first_token, condition_scope_length)) return;
  if (!is_in_scope(negator_, match.first_token, negation_scope_length))
    return add_reason(AgreementRule::assent, match, weight);
  features_.is_confrontational = true;
  add_reason(AgreementRule::rebuttal, {negator_.first_token, get_match_end(match) - negator_.first_token},
             negated_assent_weight - weight);
}

/// The first contrast cue near the opening, such as `but`, cancels any positive score before it.
void CueExtractor::process_contrast(PhraseMatch match) {
  if (has_contrast_ || match.first_token > opening_token_ + max_concession_distance) return;
  has_contrast_ = true;
  const float conceded_score = std::max(features_.score, 0.0F);
  if (conceded_score > 0) features_.answer_score = 0;
  add_reason(conceded_score > 0 ? AgreementRule::concession : AgreementRule::wording, match,
             contrast_weight - conceded_score);
}

void CueExtractor::process_negator(PhraseMatch match) {
  negator_ = match;
  const auto free_slot = std::ranges::find(features_.negated_tokens, no_index);
  if (free_slot == features_.negated_tokens.end()) return;
  for (Index index = get_match_end(match);
       index < get_match_end(match) + negation_scope_length && !is_clause_boundary(index); ++index) {
    if (!corpus_.vocabulary.is_content(tokens_[index].term)) continue;
    *free_slot = index;
    return;
  }
}

/// A block quotation before the author's own text usually precedes a rebuttal. Text in quotation marks is not a cue.
void CueExtractor::process_quotation() {
  if (features_.begin == features_.end) return;
  const auto preceding_tokens = tokens_.first(features_.begin);
  const auto first_quoted = std::ranges::find(preceding_tokens, TokenSource::quoted, &Token::source);
  if (first_quoted == preceding_tokens.end() || corpus_.vocabulary.text(first_quoted->term) == "\"") return;
  const auto first = static_cast<Index>(first_quoted - preceding_tokens.begin());
  add_reason(AgreementRule::quotation, {first, features_.begin - first}, quotation_weight);
}

float CueExtractor::discount_weight(PhraseMatch match, float weight) {
  LastOccurrence& occurrence = last_occurrences_[match.value];
  occurrence = {extraction_id_,
                occurrence.extraction_id == extraction_id_ ? occurrence.weight_factor * repeat_factor : 1};
  const auto distance = static_cast<float>(match.first_token - std::min(match.first_token, opening_token_));
  return weight * occurrence.weight_factor * half_weight_distance / (half_weight_distance + distance);
}

void CueExtractor::add_reason(AgreementRule rule, PhraseMatch match, float value) {
  reasons_.push_back({rule, {match.first_token, match.token_count, value}});
  features_.score += value;
}

/// Returns whether `token` is within `scope_length` tokens after `cue` and in the same clause.
bool CueExtractor::is_in_scope(PhraseMatch cue, Index token, Index scope_length) const {
  if (!cue || token >= get_match_end(cue) + scope_length) return false;
  for (Index index = get_match_end(cue); index <= token; ++index)
    if (is_clause_boundary(index)) return false;
  return true;
}

bool CueExtractor::is_clause_boundary(Index token) const {
  if (token >= tokens_.size() || tokens_[token].starts_sentence) return true;
  return corpus_.vocabulary.kind(tokens_[token].term) > TermKind::number;
}

/// Returns whether `match` or its last token is a negator, as in `is not`.
bool CueExtractor::ends_in_negator(PhraseMatch match) const {
  return cues_.get_entry(match).is_negator || cues_.get_term_entry(tokens_[get_match_end(match) - 1].term).is_negator;
}

bool CueExtractor::ends_in_question() const {
  return std::ranges::any_of(
      tokens_.last(std::min<std::size_t>(trailing_token_count, tokens_.size())),
      [&](Token token) { return token.is_own() && cues_.get_term_entry(token.term).kind == CueKind::question; });
}

Index CueExtractor::find_next_word(Index token) const {
  const auto is_word = [&](Token next) {
    return next.is_own() && corpus_.vocabulary.kind(next.term) <= TermKind::number;
  };
  while (token < features_.end && !is_word(tokens_[token])) ++token;
  return token;
}

}  // namespace bellwether
