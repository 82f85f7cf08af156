#include "links/bare_names.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "support/ascii.hpp"
#include "support/hash_map.hpp"
#include "text/phrase_matcher.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

constexpr std::size_t min_name_bytes = 3, max_name_bytes = 60;
constexpr Index max_preceding_phrase_length = 3;

/// Returns whether `name` cannot be a word, as `Finch42` and `Heron_Nine` cannot. `PS5` and `win10` can.
bool is_handle(std::string_view name) {
  return std::ranges::count_if(name, is_letter) > 4 && (name.contains('_') || std::ranges::any_of(name, is_digit));
}

/// Returns whether each comment is a root, or a reply to the first comment of its thread.
std::vector<bool> find_unthreaded_comments(const Discussion& discussion) {
  std::vector<Index> first_comments(discussion.thread_count(), no_index);
  std::vector<bool> is_unthreaded(discussion.size());
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    Index& first = first_comments[discussion.thread[comment]];
    first = std::min(first, comment);
    is_unthreaded[comment] = discussion.parent[comment] == no_index || discussion.parent[comment] == first;
  }
  return is_unthreaded;
}

/// A name is identified by the first author who has it.
class BareNameFinder {
 public:
  BareNameFinder(const LanguageData& language_data, const Discussion& discussion, Corpus& corpus)
      : discussion_(discussion), corpus_(corpus), use_counts_(discussion.author_count()) {
    for (const WordListLine& line : parse_word_list(language_data.get_word_list("address"))) {
      PhraseMatcher& phrases = line.value == "before"      ? preceding_phrases_
                               : line.value == "separator" ? separators_
                                                           : following_phrases_;
      for (const std::string_view entry : line.entries) phrases.add_entry(entry, 0);
    }
    for (Index term = 0; term < corpus.vocabulary.size(); ++term)
      if (const std::string_view text = corpus.vocabulary.text(term); text.ends_with("'s"))
        possessive_stems_.insert(text.substr(0, text.size() - 2));
  }

  /// Authors must be passed in ascending order.
  [[gnu::noinline]] void add_author(Index author) {
    const std::string_view name = discussion_.authors.name[author];
    const auto [entry, is_new] = name_ids_.try_emplace(name, author);
    name_by_author_.push_back(entry->second);
    if (!is_new || name.size() < min_name_bytes || name.size() > max_name_bytes) return;
    names_.add_entry(name, author);
    std::string last_word(name.substr(name.find_last_of(" _-.") + 1));
    std::ranges::transform(last_word, last_word.begin(), to_lower);
    if (possessive_stems_.contains(last_word)) names_.add_entry(std::string(name) + "'s", author);
  }

  /// Comments must be passed in ascending order.
  [[gnu::noinline]] void add_comment(Index comment, bool is_searched) {
    if (is_searched)
      names_.for_each_match(corpus_.tokens[comment], [&](PhraseMatch match) { process_match(comment, match); });
    if (const Index name = get_name(comment); name != no_index)
      latest_comments_[make_pair_key(discussion_.thread[comment], name)] = comment;
  }

  std::vector<Link> accept_candidates() {
    std::vector<Link> links;
    for (const auto& [comment, target, match] : candidates_) {
      if (2 * use_counts_[match.value].premature > use_counts_[match.value].resolved) continue;
      if (match.value != get_name(discussion_.parent[comment]))
        links.push_back({comment, target, 1, LinkKind::mention, true, true});
      const auto tokens =
          std::span(corpus_.tokens.items).subspan(corpus_.tokens.offsets[comment], corpus_.tokens[comment].size());
      const Index prefix_end = match.token_count + 1;
      if (match.first_token > 0 || prefix_end >= tokens.size() || !is_separator(tokens[prefix_end - 1])) continue;
      for (Token& token : tokens.first(prefix_end)) token.source_bits = static_cast<unsigned>(TokenSource::prefix);
      tokens[prefix_end].starts_sentence = true;
    }
    return links;
  }

 private:
  struct Candidate {
    Index comment, target;
    PhraseMatch match;
  };
  struct UseCounts {
    Index resolved = 0, premature = 0;
  };

  Index get_name(Index comment) const {
    return comment == no_index || discussion_.author[comment] == no_index
               ? no_index
               : name_by_author_[discussion_.author[comment]];
  }

  bool is_separator(Token token) const { return separators_.get_term_value(token.term) != no_index; }

  bool is_used_as_name(std::span<const Token> tokens, PhraseMatch match) const {
    const Vocabulary& vocabulary = corpus_.vocabulary;
    const Index begin = match.first_token, end = begin + match.token_count;
    const bool is_single_character = match.token_count == 1 && vocabulary.text(tokens[begin].term).size() <= 3 &&
                                     vocabulary.kind(tokens[begin].term) == TermKind::han;
    if (is_single_character || std::ranges::none_of(tokens.subspan(begin, match.token_count),
                                                    [&](Token token) { return vocabulary.is_content(token.term); }))
      return false;
    if (is_handle(discussion_.authors.name[match.value])) return true;

    const bool ends_clause =
        end == tokens.size() || tokens[end].starts_sentence || vocabulary.kind(tokens[end].term) > TermKind::number;
    if (end < tokens.size() && !tokens[end].starts_sentence) {
      if (tokens[begin].starts_sentence && is_separator(tokens[end])) return true;
      if (following_phrases_.find_longest_match(tokens, end)) return true;
    }
    // `I agree with copper kettle` names an author, and `I agree with copper kettle makers` does not.
    if (!ends_clause && vocabulary.is_content(tokens[end].term)) return false;
    const Index phrase_end = begin - (begin > 0 && ends_clause && is_separator(tokens[begin - 1]));
    for (Index length = 1; length <= std::min(phrase_end, max_preceding_phrase_length); ++length)
      if (preceding_phrases_.find_longest_match(tokens.first(phrase_end), phrase_end - length).token_count == length)
        return true;
    return false;
  }

  void process_match(Index comment, PhraseMatch match) {
    const std::span<const Token> tokens = corpus_.tokens[comment];
    if (!tokens[match.first_token].is_own() || match.value == get_name(comment) || !is_used_as_name(tokens, match))
      return;
    const auto latest = latest_comments_.find(make_pair_key(discussion_.thread[comment], match.value));
    if (latest == latest_comments_.end()) {
      ++use_counts_[match.value].premature;
    } else {
      ++use_counts_[match.value].resolved;
      candidates_.push_back({comment, latest->second, match});
    }
  }

  const Discussion& discussion_;
  Corpus& corpus_;
  PhraseMatcher names_{corpus_}, preceding_phrases_{corpus_}, following_phrases_{corpus_}, separators_{corpus_};
  HashSet<std::string_view> possessive_stems_;
  HashMap<std::string_view, Index> name_ids_;
  std::vector<Index> name_by_author_;
  HashMap<std::uint64_t, Index> latest_comments_;  ///< By thread and name.
  std::vector<UseCounts> use_counts_;              ///< By name.
  std::vector<Candidate> candidates_;
};

}  // namespace

Task<std::vector<Link>> find_bare_name_links(const LanguageData& language_data, const Discussion& discussion,
                                             Corpus& corpus) {
  const std::vector<bool> is_unthreaded = find_unthreaded_comments(discussion);
  if (2 * std::count(is_unthreaded.begin(), is_unthreaded.end(), true) <= std::ssize(is_unthreaded))
    co_return std::vector<Link>();
  BareNameFinder finder(language_data, discussion, corpus);
  for (Index author = 0; author < discussion.author_count(); ++author) {
    finder.add_author(author);
    if (author % 8192 == 8191) co_await Progress{"tokens", 1};
  }
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    finder.add_comment(comment, is_unthreaded[comment]);
    if (comment % 8192 == 8191) co_await Progress{"tokens", 1};
  }
  co_return finder.accept_candidates();
}

}  // namespace bellwether
