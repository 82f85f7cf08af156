#include "sentiment/sentiment_scorer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace bellwether {

struct SentimentScorer::LanguageParameters {
  Index negation_scope;  ///< In tokens.
  float negated_positive_factor, negated_negative_factor;
  float question_positive_factor, question_negative_factor;
  float exclamation_factor, emoji_factor;
  float positive_factor, negative_factor;
  float length_scale;           ///< The token count at which scores are divided by √2.
  float tokens_per_number = 0;  ///< Extra length per number token, since numbers indicate factual text.
};

namespace {

constexpr SentimentScorer::LanguageParameters english_parameters{.negation_scope = 5,
                                                                 .negated_positive_factor = -0.7F,
                                                                 .negated_negative_factor = -0.1F,
                                                                 .question_positive_factor = 0.28F,
                                                                 .question_negative_factor = 0.8F,
                                                                 .exclamation_factor = 1.3F,
                                                                 .emoji_factor = 1,
                                                                 .positive_factor = 1.75F,
                                                                 .negative_factor = 1.55F,
                                                                 .length_scale = 64};
constexpr SentimentScorer::LanguageParameters chinese_parameters{.negation_scope = 2,
                                                                 .negated_positive_factor = -0.8F,
                                                                 .negated_negative_factor = -0.3F,
                                                                 .question_positive_factor = 0.3F,
                                                                 .question_negative_factor = 1.3F,
                                                                 .exclamation_factor = 1.3F,
                                                                 .emoji_factor = 1.3F,
                                                                 .positive_factor = 0.95F,
                                                                 .negative_factor = 1.3F,
                                                                 .length_scale = 15,
                                                                 .tokens_per_number = 10};

// Scopes and distances, in tokens.
constexpr Index degree_scope = 2;
constexpr Index absence_scope = 6;
constexpr Index excess_scope = 4;
/// Prevents a run of trailing degree words from amplifying one cue without bound.
constexpr Index max_graded_cue_tokens = 6;
/// A negator farther than this from a negative word probably negates something else, so it only attenuates the word.
constexpr Index max_close_negation_distance = 2;

/// A weight with a smaller absolute value indicates only a weak polarity.
constexpr float weak_weight_threshold = 0.9F;

// Multipliers.
constexpr float distant_negation_factor = 0.5F;
constexpr float rhetorical_negation_factor = -2.5F;
constexpr float pre_contrast_factor = 0.5F;
constexpr float all_caps_factor = 1.3F;
constexpr float intensifier_factor = 1.4F;
constexpr float max_degree_factor = 2;
constexpr float mixed_polarity_factor = 1.5F;
/// The number of preceding cues searched for the same word, and the multiplier for each repetition.
constexpr std::size_t repetition_window = 4;
constexpr float repetition_factor = 0.5F;

float get_sign(float value) { return value > 0 ? 1 : -1; }

}  // namespace

[[gnu::noinline]] void SentimentScorer::score_comment(Index comment) {
  tokens_ = corpus_.tokens[comment];
  scored_source_ = corpus_.is_bare_repost[comment] ? TokenSource::forwarded : TokenSource::own;
  parameters_ = corpus_.language[comment] == Language::chinese ? &chinese_parameters : &english_parameters;
  has_word_list_ = corpus_.language[comment] != Language::other;
  scored_token_count_ = 0;
  reported_speech_factor_ = 1;
  sentence_ = {};
  cues_.clear();
  paper_cues_.clear();
  for (Index begin = 0, end = 0; begin < tokens_.size(); begin = end) {
    do scored_token_count_ += tokens_[end].source() == scored_source_;
    while (++end < tokens_.size() && !tokens_[end].starts_sentence);
    score_sentence(begin, end);
  }
  normalize_cues();
}

void SentimentScorer::score_sentence(Index begin, Index end) {
  // A sentence-initial contrast applies to the previous sentence.
  sentence_ = {cues_.size(), paper_cues_.size(), sentence_.first_cue};
  clause_ = {begin, cues_.size()};
  lexicon_.matcher().for_each_match(tokens_.subspan(begin, end - begin), [&](PhraseMatch match) {
    match.first_token += begin;
    const LexiconEntry& entry = lexicon_.get_entry(match);
    if (tokens_[match.first_token].source() == scored_source_ && (has_word_list_ || entry.is_language_independent))
      handle_match(match, entry);
  });
  end_clause(end);
  end_sentence();
}

void SentimentScorer::handle_match(PhraseMatch match, const LexiconEntry& entry) {
  const Index start = match.first_token;
  const Index end = start + match.token_count;
  const auto make_modifier = [&](Index scope) { return Modifier{start, match.token_count, end + scope, entry.value}; };
  switch (entry.role) {
    case LexiconRole::negator: return handle_negator(make_modifier(parameters_->negation_scope));
    case LexiconRole::degree: return handle_degree(make_modifier(degree_scope));
    case LexiconRole::after: return handle_trailing_degree(make_modifier(0));
    case LexiconRole::excess:
      if (clause_.negation.covers_token(start) || is_boundary(end)) return;
      // An excess marker cancels the positive words in its scope: `too good to last`.
      clause_.absence = {start, match.token_count, end + excess_scope, 0};
      cues_.push_back({start, match.token_count, entry.value * clause_.factor * sentence_.factor});
      return;
    case LexiconRole::contrast: return handle_contrast(make_modifier(0));
    case LexiconRole::concession: end_clause(end); [[fallthrough]];
    case LexiconRole::unreal: clause_.factor = std::min(clause_.factor, entry.value); return;
    case LexiconRole::lacking: clause_.absence = make_modifier(absence_scope); return;
    case LexiconRole::rhetorical:
      end_clause(end);
      cues_.push_back({start, match.token_count, entry.value});
      sentence_.first_rhetorical_cue = sentence_.first_rhetorical_cue.value_or(cues_.size());
      return;
    case LexiconRole::report: reported_speech_factor_ = std::min(reported_speech_factor_, entry.value); return;
    case LexiconRole::question:
      // Chinese marks a question with a particle. A bare `?` is as often an emoji that an export failed to encode.
      sentence_.is_question |= parameters_ != &chinese_parameters || !is_boundary(start);
      if (entry.value != 0) cues_.push_back({start, match.token_count, entry.value});
      return;
    case LexiconRole::intensive:
      if (is_boundary(end) || !starts_polar_entry(end)) return handle_polar_entry(match, entry);
      return handle_degree({start, match.token_count, end + degree_scope, intensifier_factor});
    case LexiconRole::exclamation: sentence_.is_exclamation = true; return;
    case LexiconRole::pause: return end_clause(end);
    default:
      if (entry.value != 0 && is_polar_in_context(match, entry.role)) handle_polar_entry(match, entry);
  }
}

void SentimentScorer::handle_negator(Modifier negator) {
  sentence_.has_odd_negator_count = !sentence_.has_odd_negator_count;
  // A double negation cancels in Chinese (不是不好), but is emphatic in colloquial English.
  const bool is_double_negation = parameters_ == &chinese_parameters && !clause_.is_negation_consumed &&
                                  clause_.negation.covers_token(negator.first_token);
  clause_.negation = is_double_negation ? Modifier{} : negator;
  clause_.is_negation_consumed = is_double_negation;
}

void SentimentScorer::handle_degree(Modifier degree) {
  if (clause_.negation.end() == degree.first_token) clause_.negation.scope_end += degree.token_count;
  const Modifier previous = std::exchange(clause_.degree, degree);
  if (previous.token_count == 0 || previous.end() != degree.first_token) return;
  clause_.degree = {previous.first_token, degree.end() - previous.first_token, degree.scope_end,
                    std::min(previous.value * degree.value, max_degree_factor)};
}

void SentimentScorer::handle_trailing_degree(Modifier degree) {
  if (cues_.size() == clause_.first_cue) return;
  Cue& cue = cues_.back();
  if (cue.first_token + cue.token_count + 1 < degree.first_token || cue.token_count > max_graded_cue_tokens) return;
  cue = {cue.first_token, degree.end() - cue.first_token, cue.value * degree.value};
}

void SentimentScorer::handle_contrast(Modifier contrast) {
  end_clause(contrast.end());
  if (!tokens_[contrast.first_token].starts_sentence)
    sentence_.first_contrasted_cue = std::max(sentence_.first_contrasted_cue, sentence_.first_cue);
  scale_cues(sentence_.first_contrasted_cue, pre_contrast_factor, pre_contrast_factor);
  sentence_.first_contrasted_cue = cues_.size();
  sentence_.factor = contrast.value;
}

bool SentimentScorer::is_boundary(Index token) const {
  if (token >= tokens_.size() || tokens_[token].starts_sentence) return true;
  const TermKind kind = corpus_.vocabulary.kind(tokens_[token].term);
  return kind != TermKind::word && kind != TermKind::han && kind != TermKind::number;
}

bool SentimentScorer::starts_polar_entry(Index token) const {
  const PhraseMatch match = lexicon_.matcher().find_longest_match(tokens_, token);
  return match && lexicon_.get_entry(match).has_polarity() && lexicon_.get_entry(match).value != 0;
}

bool SentimentScorer::is_polar_in_context(PhraseMatch match, LexiconRole role) const {
  const Index start = match.first_token;
  const auto is_first = [&] { return start == clause_.first_token || is_boundary(start - 1); };
  const auto is_graded = [&] {
    return std::ranges::any_of(
        std::array{&clause_.degree, &clause_.negation, &clause_.absence},
        [&](const Modifier* modifier) { return modifier->token_count > 0 && modifier->end() == start; });
  };
  switch (role) {
    case LexiconRole::graded:
      return is_graded() ||
             (parameters_ == &chinese_parameters && is_first() && is_boundary(start + match.token_count));
    case LexiconRole::first: return is_first();
    case LexiconRole::last: return !is_first() && is_boundary(start + match.token_count);
    case LexiconRole::alone: return is_first() && is_boundary(start + match.token_count);
    default: return true;
  }
}

void SentimentScorer::handle_polar_entry(PhraseMatch match, const LexiconEntry& entry) {
  const Index start = match.first_token;
  // The `paper` preset's rule is unweighted, so it excludes weak words.
  const bool is_weak = std::abs(entry.value) < weak_weight_threshold && !entry.is_language_independent;
  paper_cues_.push_back({start, match.token_count, is_weak ? 0 : get_sign(entry.value)});
  float value = entry.value * (tokens_[start].is_all_caps ? all_caps_factor : 1);
  if (corpus_.vocabulary.kind(tokens_[start].term) == TermKind::emoji) value *= parameters_->emoji_factor;
  for (const Cue& earlier : std::span(paper_cues_).last(std::min(paper_cues_.size(), repetition_window + 1)))
    if (earlier.first_token != start && tokens_[earlier.first_token].term == tokens_[start].term)
      value *= repetition_factor;

  Index first_token = start;
  const auto extend_cue = [&](const Modifier& modifier) { first_token = std::min(first_token, modifier.first_token); };
  if (entry.role != LexiconRole::fixed) {
    const bool is_negated = clause_.negation.covers_token(start);
    if (clause_.degree.covers_token(start)) {
      // `Not very good` is milder than `not good`, and 很不好 is stronger.
      const bool is_inside_negation = is_negated && clause_.degree.first_token > clause_.negation.first_token;
      if (!is_inside_negation) value *= clause_.degree.value;
      extend_cue(clause_.degree);
      clause_.degree = {};
    }
    if (is_negated) {
      const bool is_close = start <= clause_.negation.end() + max_close_negation_distance;
      if (value > 0)
        value *= parameters_->negated_positive_factor;
      else
        value *= is_close ? parameters_->negated_negative_factor : distant_negation_factor;
      extend_cue(clause_.negation);
      clause_.is_negation_consumed = true;
      // The negation extends only across a coordination: `not good or cheap`.
      clause_.negation.scope_end = start + match.token_count + (parameters_ == &chinese_parameters ? 1 : 2);
    } else if (clause_.absence.covers_token(start) && value > 0) {
      value *= clause_.absence.value;
      extend_cue(clause_.absence);
    }
    value *= clause_.factor;
  }
  if (!cues_.empty()) first_token = std::max(first_token, cues_.back().first_token + cues_.back().token_count);
  cues_.push_back({first_token, start + match.token_count - first_token, value * sentence_.factor});
}

void SentimentScorer::end_clause(Index next_token) {
  // Negating a non-polar word is still weakly negative: `it doesn't open`.
  const Modifier& negation = clause_.negation;
  if (!clause_.is_negation_consumed && negation.value != 0 && cues_.size() == clause_.first_cue)
    cues_.push_back({negation.first_token, negation.token_count, negation.value * clause_.factor * sentence_.factor});
  clause_ = {next_token, cues_.size()};
}

void SentimentScorer::end_sentence() {
  if (sentence_.has_odd_negator_count)
    for (Cue& cue : std::span(paper_cues_).subspan(sentence_.first_paper_cue)) cue.value = -cue.value;

  if (sentence_.first_rhetorical_cue) {
    // A rhetorical question asserts its opposite: positive cues become negative, and negated cues are affirmed.
    for (Cue& cue : std::span(cues_).subspan(*sentence_.first_rhetorical_cue)) {
      const PhraseMatch first = lexicon_.matcher().find_longest_match(tokens_, cue.first_token);
      if (first && lexicon_.get_entry(first).role == LexiconRole::negator && cue.token_count > first.token_count)
        cue.value *= rhetorical_negation_factor;
      else if (cue.value > 0)
        cue.value *= parameters_->negated_positive_factor;
    }
  } else if (sentence_.is_question) {
    scale_cues(sentence_.first_cue, parameters_->question_positive_factor, parameters_->question_negative_factor);
  }
  if (sentence_.is_exclamation)
    scale_cues(sentence_.first_cue, parameters_->exclamation_factor, parameters_->exclamation_factor);
}

/// Attenuates the cues of a long text, which contains some polar words by chance. Amplifies those of a text with both
/// polarities, which is seldom neutral even if its net score is small.
void SentimentScorer::normalize_cues() {
  if (cues_.empty()) return;
  const auto is_number = [&](Token token) {
    return token.source() == scored_source_ && corpus_.vocabulary.kind(token.term) == TermKind::number;
  };
  auto length = static_cast<float>(scored_token_count_);
  if (parameters_->tokens_per_number > 0)
    length += parameters_->tokens_per_number * static_cast<float>(std::ranges::count_if(tokens_, is_number));
  const float length_factor = reported_speech_factor_ / std::sqrt(1 + length / parameters_->length_scale);
  const auto has_strong_cue = [&](float sign) {
    return std::ranges::any_of(cues_, [=](Cue cue) { return cue.value * sign > weak_weight_threshold; });
  };
  const float factor = has_strong_cue(1) && has_strong_cue(-1) ? mixed_polarity_factor * length_factor : length_factor;
  scale_cues(0, parameters_->positive_factor * factor, parameters_->negative_factor * factor);
}

void SentimentScorer::scale_cues(std::size_t first_cue, float positive_factor, float negative_factor) {
  for (Cue& cue : std::span(cues_).subspan(first_cue)) cue.value *= cue.value > 0 ? positive_factor : negative_factor;
}

}  // namespace bellwether
