#include "opinions/claim_terms.hpp"

namespace bellwether {

ClaimTerms::ClaimTerms(const LanguageData& language_data, const Corpus& corpus, const ContentTerms& content_terms)
    : corpus_(corpus),
      content_terms_(content_terms),
      vectors_(language_data),
      embedder_(language_data, corpus),
      cues_(language_data, corpus),
      roles_(corpus.vocabulary.size()),
      is_listed_(corpus.vocabulary.size()) {}

ClaimTerms::Role ClaimTerms::classify_term(Index term) const {
  const CueEntry& cue = cues_.get_term_entry(term);
  const TermKind kind = corpus_.vocabulary.kind(term);
  if (cue.kind == CueKind::assent || cue.opening_weight > 0 || kind == TermKind::emoji) return Role::ignored;
  return kind == TermKind::han || vectors_.contains_word(corpus_.vocabulary.text(term)) ? Role::known : Role::unknown;
}

bool ClaimTerms::opens_as_answer(std::span<const Token> tokens) const {
  const PhraseMatch match = tokens.empty() ? PhraseMatch{} : cues_.phrases().find_longest_match(tokens, 0);
  if (!match) return false;
  const CueEntry& cue = cues_.get_entry(match);
  return cue.kind == CueKind::assent || cue.opening_weight != 0 || cue.answer_weight != 0 || cue.standalone_weight != 0;
}

[[gnu::noinline]] TermList ClaimTerms::extract_terms(std::span<const Token> tokens) {
  constexpr Index max_token_count = 64;
  TermList terms;
  terms.reserve(max_token_count);
  Index token_count = 0;
  for (const Token token : tokens) {
    if (!token.is_own()) continue;
    if (++token_count > max_token_count) break;
    if (roles_[token.term] == Role::unseen) roles_[token.term] = classify_term(token.term);
    if (roles_[token.term] == Role::ignored || is_listed_[token.term]) continue;
    is_listed_[token.term] = 1;
    terms.push_back(token.term);
  }
  for (const Index term : terms) is_listed_[term] = 0;
  return terms;
}

}  // namespace bellwether
