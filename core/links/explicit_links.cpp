#include "links/explicit_links.hpp"

#include <algorithm>

#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr std::size_t max_explicit_link_count = 6;
constexpr std::size_t prefix_length = 6;
using TokenSpan = std::span<const Token>;

[[gnu::noinline]] Index find_mention_term(const LanguageData& language_data, const Vocabulary& vocabulary,
                                          std::string_view name) {
  return vocabulary.find(
      normalize_term(language_data, name.starts_with('@') ? std::string(name) : "@" + std::string(name)));
}

/// Maps each thread and mention term to the latest comment by the author of that name.
class MentionIndex {
 public:
  MentionIndex(const LanguageData& language_data, const Discussion& discussion, const Vocabulary& vocabulary)
      : discussion_(discussion) {
    bool has_mentions = false;
    for (Index term = 0; term < vocabulary.size() && !has_mentions; ++term)
      has_mentions = vocabulary.kind(term) == TermKind::mention;
    if (!has_mentions) return;
    for (const std::string_view name : discussion.authors.name)
      term_by_author_.push_back(find_mention_term(language_data, vocabulary, name));
  }

  Index get_author_term(Index comment) const {
    return comment == no_index || term_by_author_.empty() || discussion_.author[comment] == no_index
               ? no_index
               : term_by_author_[discussion_.author[comment]];
  }

  void add_comment(Index comment) {
    if (const Index term = get_author_term(comment); term != no_index)
      latest_comment_[make_pair_key(discussion_.thread[comment], term)] = comment;
  }

  Index find_target(Index comment, Index term) const {
    if (term == get_author_term(comment) || term == get_author_term(discussion_.parent[comment])) return no_index;
    const auto entry = latest_comment_.find(make_pair_key(discussion_.thread[comment], term));
    return entry == latest_comment_.end() ? no_index : entry->second;
  }

 private:
  const Discussion& discussion_;
  std::vector<Index> term_by_author_;
  HashMap<std::uint64_t, Index> latest_comment_;
};

/// Maps each quoted passage to the first comment that contains it as its author's own text.
class QuotationIndex {
 public:
  QuotationIndex(const Discussion& discussion, const Corpus& corpus)
      : discussion_(discussion), corpus_(corpus), thread_has_quotations_(discussion.thread_count()) {}

  /// Calls `visit` with the prefix hash of each quoted passage in `comment`.
  template <class Visit>
  void for_each_quotation(Index comment, Visit visit) const {
    const TokenSpan tokens = corpus_.tokens[comment];
    bool in_quotation = false;
    for (std::size_t index = 0; index + prefix_length <= tokens.size(); ++index) {
      if (tokens[index].source() != TokenSource::quoted) {
        in_quotation = false;
      } else if (!in_quotation && corpus_.vocabulary.kind(tokens[index].term) != TermKind::punctuation) {
        in_quotation = true;
        if (tokens[index + prefix_length - 1].source() == TokenSource::quoted)
          visit(hash_prefix(comment, tokens.subspan(index)));
      }
    }
  }

  void register_quotations(Index comment) {
    for_each_quotation(comment, [&](std::uint64_t prefix_hash) {
      source_by_prefix_.try_emplace(prefix_hash, no_index);
      prefix_filter_[prefix_hash >> filter_shift] = true;
      thread_has_quotations_[discussion_.thread[comment]] = true;
    });
  }

  [[gnu::noinline]] void add_comment(Index comment) {
    if (!thread_has_quotations_[discussion_.thread[comment]]) return;
    const TokenSpan tokens = corpus_.tokens[comment];
    for (std::size_t index = 0; index + prefix_length <= tokens.size(); ++index) {
      if (!tokens[index].starts_sentence || !tokens[index].is_own()) continue;
      const std::uint64_t prefix_hash = hash_prefix(comment, tokens.subspan(index));
      if (!prefix_filter_[prefix_hash >> filter_shift]) continue;
      const auto entry = source_by_prefix_.find(prefix_hash);
      if (entry == source_by_prefix_.end()) continue;
      if (entry->second == no_index) entry->second = comment;
      occurrences_.insert(entry->first + comment);
    }
  }

  Index find_target(Index comment, std::uint64_t prefix_hash) const {
    return occurrences_.contains(prefix_hash + discussion_.parent[comment]) ? no_index
                                                                            : source_by_prefix_.at(prefix_hash);
  }

 private:
  std::uint64_t hash_prefix(Index comment, TokenSpan tokens) const {
    std::uint64_t hash = discussion_.thread[comment];
    for (const Token token : tokens.first(prefix_length)) hash = hash * 0x100000001b3 + token.term;
    return hash * 0x9e3779b97f4a7c15;
  }

  const Discussion& discussion_;
  const Corpus& corpus_;
  static constexpr unsigned filter_shift = 46;
  std::vector<bool> thread_has_quotations_, prefix_filter_ = std::vector<bool>(1 << (64 - filter_shift));
  HashMap<std::uint64_t, Index> source_by_prefix_;
  HashSet<std::uint64_t> occurrences_;  ///< Sums of a prefix hash and a comment that contains the prefix.
};

void add_link(Links& links, Index from, Index to, LinkKind kind, bool is_bare_name = false) {
  const auto row = std::span(links.items).subspan(links.offsets.back());
  if (to != no_index && row.size() < max_explicit_link_count && std::ranges::find(row, to, &Link::to) == row.end())
    links.items.push_back({from, to, 1, kind, true, is_bare_name});
}

void add_mention_links(Links& links, Index comment, bool has_parent, const Corpus& corpus,
                       const MentionIndex& mentions) {
  for (const Token token : corpus.tokens[comment]) {
    if (token.source() == TokenSource::quoted || corpus.vocabulary.kind(token.term) != TermKind::mention) continue;
    const bool is_forwarded = token.source() == TokenSource::forwarded;
    if (!is_forwarded || !has_parent)
      add_link(links, comment, mentions.find_target(comment, token.term), LinkKind::mention);
    if (is_forwarded) return;
  }
}

}  // namespace

Task<Links> find_explicit_links(const LanguageData& language_data, const Discussion& discussion, const Corpus& corpus,
                                const ContentTerms& content_terms, std::span<const Link> inferred_links) {
  const JaggedArray<Index> inferred_by_comment =
      group_by(inferred_links.size(), discussion.size(), [&](Index i) { return inferred_links[i].from; });
  MentionIndex mentions(language_data, discussion, corpus.vocabulary);
  QuotationIndex quotations(discussion, corpus);
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (content_terms.has_reference[comment]) quotations.register_quotations(comment);

  Links links;
  const auto link_comment = [&] [[gnu::noinline]] (Index comment) {
    add_link(links, comment, discussion.parent[comment], LinkKind::reply);
    if (content_terms.has_reference[comment]) {
      add_mention_links(links, comment, discussion.parent[comment] != no_index, corpus, mentions);
      quotations.for_each_quotation(comment, [&](std::uint64_t prefix_hash) {
        add_link(links, comment, quotations.find_target(comment, prefix_hash), LinkKind::quotation);
      });
    }
    for (const Index i : inferred_by_comment[comment])
      add_link(links, comment, inferred_links[i].to, inferred_links[i].kind, inferred_links[i].is_bare_name);
    links.end_row();
    mentions.add_comment(comment);
    quotations.add_comment(comment);
  };
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    link_comment(comment);
    if (comment % 4096 == 0) co_await Progress{"links", 0.15 + 0.1 * comment / discussion.size()};
  }
  co_return links;
}

}  // namespace bellwether
