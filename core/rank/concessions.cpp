#include "rank/concessions.hpp"

#include <algorithm>
#include <magic_enum/magic_enum.hpp>
#include <utility>

#include "text/phrase_matcher.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

constexpr float min_concession_probability = 0.5F;
// Distances are in tokens.
constexpr Index blocker_scope_length = 5, contrast_scope_length = 4;

/// The enumerators are keywords of words/concession/.
enum class ConcessionCue : std::uint8_t { concession, blocker, contrast, question };

class ConcessionMatcher {
 public:
  ConcessionMatcher(const LanguageData& language_data, const Corpus& corpus) : corpus_(corpus) {
    for (const WordListLine& line : parse_word_list(language_data.get_word_list("concession/"))) {
      const ConcessionCue cue = magic_enum::enum_cast<ConcessionCue>(line.value).value();
      for (const std::string_view entry : line.entries)
        (cue == ConcessionCue::concession ? phrases_ : context_cues_).add_entry(entry, std::to_underlying(cue));
    }
  }

  /// Returns the first conceding phrase in the author's own text of `comment`, or an empty match.
  [[gnu::noinline]] PhraseMatch find_phrase(Index comment) const {
    const std::span<const Token> tokens = corpus_.tokens[comment];
    PhraseMatch found;
    phrases_.for_each_match(tokens, [&](PhraseMatch match) {
      if (!found && tokens[match.first_token].is_own() && !is_canceled(tokens, match)) found = match;
    });
    return found;
  }

 private:
  bool has_cue(std::span<const Token> tokens, Index index, ConcessionCue cue) const {
    return context_cues_.find_longest_match(tokens, index).value == std::to_underlying(cue);
  }

  bool is_canceled(std::span<const Token> tokens, PhraseMatch match) const {
    const Index begin = match.first_token, end = begin + match.token_count;
    for (Index index = begin; index > 0 && begin - index < blocker_scope_length && !tokens[index].starts_sentence;) {
      if (corpus_.vocabulary.kind(tokens[--index].term) == TermKind::punctuation) break;
      if (has_cue(tokens, index, ConcessionCue::blocker)) return true;
    }
    // The bound keeps the cost linear in a text without sentence boundaries.
    const std::size_t scan_end = std::min<std::size_t>(tokens.size(), end + 32);
    for (Index index = end; index < scan_end && !tokens[index].starts_sentence; ++index)
      if (has_cue(tokens, index, ConcessionCue::question) ||
          (index - end < contrast_scope_length && has_cue(tokens, index, ConcessionCue::contrast)))
        return true;
    return false;
  }

  const Corpus& corpus_;
  PhraseMatcher phrases_{corpus_}, context_cues_{corpus_};
};

}  // namespace

Task<std::vector<Concession>> find_concessions(const LanguageData& language_data, const Discussion& discussion,
                                               const Corpus& corpus, const Links& links,
                                               std::span<const AgreementProbabilities> probabilities) {
  const ConcessionMatcher matcher(language_data, corpus);
  std::vector<Concession> concessions;
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    if (comment % 16384 == 16383) co_await Progress{"agreement", 1};
    const Index link = links.offsets[comment], author = discussion.author[comment];
    if (links[comment].empty() || !links.items[link].is_explicit() ||
        (author != no_index && author == discussion.author[links.items[link].to]))
      continue;
    const PhraseMatch phrase = matcher.find_phrase(comment);
    if (phrase || probabilities[link].concession >= min_concession_probability)
      concessions.push_back({link, phrase.first_token, phrase.token_count});
  }
  co_return concessions;
}

}  // namespace bellwether
