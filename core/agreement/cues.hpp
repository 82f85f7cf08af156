#pragma once

#include <cstdint>
#include <vector>

#include "text/phrase_matcher.hpp"

namespace bellwether {

/// The position-independent function of an entry in words/agreement/. The enumerators are keywords of those lists;
/// docs/agreement.md describes each.
enum class CueKind : std::uint8_t { ignore, assent, rebuttal, attack, you, question, wording, condition, contrast };

/// The combined list data for one word or phrase. Weights are positive for agreement, and 0 if not listed.
struct CueEntry {
  CueKind kind = CueKind::ignore;
  bool is_filler = false;       ///< Skipped when locating the comment's opening.
  bool is_negator = false;      ///< Inverts a following assent.
  float weight = 0;             ///< The weight of `kind`.
  float opening_weight = 0;     ///< Applies at the start of the comment.
  float standalone_weight = 0;  ///< Applies if the entry is the whole first clause.
  float answer_weight = 0;      ///< Applies at the start, unless the target is a question.
};

/// The agreement word lists of all languages, bound to the vocabulary of `corpus`, which must outlive this object.
class AgreementCues {
 public:
  AgreementCues(const LanguageData& language_data, const Corpus& corpus);

  Index size() const { return static_cast<Index>(entries_.size()); }
  const PhraseMatcher& phrases() const { return phrases_; }
  const CueEntry& get_entry(const PhraseMatch& match) const { return entries_[match.value]; }
  /// Returns the single-token entry for `term`, or an empty entry if there is none.
  const CueEntry& get_term_entry(Index term) const {
    const Index value = phrases_.get_term_value(term);
    return entries_[value == no_index ? 0 : value];
  }

 private:
  PhraseMatcher phrases_;
  std::vector<CueEntry> entries_{CueEntry{}};
};

}  // namespace bellwether
