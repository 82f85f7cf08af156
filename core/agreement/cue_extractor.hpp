#pragma once

#include <array>
#include <span>
#include <vector>

#include "agreement/agreement_reason.hpp"
#include "agreement/cues.hpp"

namespace bellwether {

/// The minimum absolute sum of rule values for agreement (positive) or disagreement (negative).
inline constexpr float rule_score_threshold = 1;

/// The agreement features of one comment's own text, independent of its links.
struct CueFeatures {
  float score = 0;                                          ///< The sum of the values of the reasons.
  float answer_score = 0;                                   ///< The summand of `score` from an opening yes or no.
  Index begin = 0, end = 0;                                 ///< The scanned token range.
  std::array<Index, 2> negated_tokens{no_index, no_index};  ///< The first content tokens that follow a negator.
  bool is_confrontational = false;                          ///< Contains a second-person, rebuttal or attack cue.
  bool ends_in_question = false;                            ///< One of the last tokens is a question cue.
  bool is_inquiry = false;                                  ///< Contains a question and does not otherwise disagree.
};

/// Extracts agreement cues from a comment. Authors state their position first, so only a prefix is scanned, and a cue's
/// weight decays with its position.
class CueExtractor {
 public:
  CueExtractor(const Corpus& corpus, const AgreementCues& cues)
      : corpus_(corpus), cues_(cues), last_occurrences_(cues.size()) {}

  CueFeatures extract_features(Index comment);
  /// The reasons from the last `extract_features` call, in text order.
  std::span<const AgreementReason> reasons() const { return reasons_; }

 private:
  struct LastOccurrence {
    Index extraction_id = 0;
    float weight_factor = 1;
  };

  void process_match(PhraseMatch match);
  bool process_opening(PhraseMatch match, const CueEntry& entry);
  void process_assent(PhraseMatch match, float weight);
  void process_contrast(PhraseMatch match);
  void process_negator(PhraseMatch match);
  void process_quotation();
  float discount_weight(PhraseMatch match, float weight);
  void add_reason(AgreementRule rule, PhraseMatch match, float value);
  bool is_in_scope(PhraseMatch cue, Index token, Index scope_length) const;
  bool is_clause_boundary(Index token) const;
  bool ends_in_negator(PhraseMatch match) const;
  bool ends_in_question() const;
  Index find_next_word(Index token) const;

  const Corpus& corpus_;
  const AgreementCues& cues_;
  std::vector<LastOccurrence> last_occurrences_;  ///< By cue entry. Used to discount repeats within one comment.
  Index extraction_id_ = 0;

  std::span<const Token> tokens_;
  CueFeatures features_;
  std::vector<AgreementReason> reasons_;
  Index opening_token_ = 0;  ///< The index of the author's first word after any fillers.
  PhraseMatch negator_, condition_;
  float question_score_ = 0;  ///< The summand of the score from question cues.
  bool has_contrast_ = false;
};

}  // namespace bellwether
