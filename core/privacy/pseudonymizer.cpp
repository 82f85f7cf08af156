#include "privacy/pseudonymizer.hpp"

#include <algorithm>
#include <utility>

#include "support/ascii.hpp"
#include "text/segmenter.hpp"

namespace bellwether {
namespace {

/// The number of authors above which a thread is divided into one scope per top-level comment.
constexpr Index max_scope_author_count = 300;
/// The number of ancestors whose authors count as answered.
constexpr int max_answered_depth = 3;

/// Returns whether `spelling` joins words as no prose does, like `the_world`, `TheWorld` or `world42`.
bool has_handle_spelling(std::string_view spelling) {
  const auto is_joint = [](char a, char b) {
    return is_lowercase_letter(a) && (is_uppercase_letter(b) || is_digit(b));
  };
  return spelling.contains('_') || std::ranges::adjacent_find(spelling, is_joint) != spelling.end();
}

/// Returns whether `usage` is that of an English word, even if a capital makes it a proper noun.
bool is_dictionary_use(const NameUsage& usage) {
  if (usage.is_listed_name || usage.is_caseless || usage.is_phrase) return false;
  return usage.frequency >= (usage.is_capitalized ? WordFrequency::common : WordFrequency::rare);
}

}  // namespace

void Pseudonymizer::Claimants::add_claim(Claim claim) {
  if (claim.owner == claims[0].owner || claim.owner == claims[1].owner) return;
  for (Claim& slot : claims)
    if (slot.owner == no_index || claim.kind < slot.kind) std::swap(slot, claim);
}

Pseudonymizer::Pseudonymizer(const Discussion& discussion, const Corpus& corpus, std::string_view secret)
    : discussion_(discussion),
      generator_(secret),
      folder_(corpus.segmenter->language_data()),
      finder_(corpus.segmenter->language_data()) {
  for (Index author = 0; author < discussion.author_count(); ++author) {
    add_owner(discussion.authors.name[author]);
    if (const std::string_view key = discussion.authors.key[author]; key != discussion.authors.name[author])
      add_variant(author, {std::string(folder_.fold_text(key).view()), VariantKind::full, false});
  }
  assign_scopes();
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (discussion.author[comment] != no_index) add_participant(discussion.author[comment], comment);
  add_mentioned_owners();
  const JaggedArray<Match> matches = find_comment_matches();
  for (Index comment = 0; comment < discussion.size(); ++comment) {
    append_replacements(discussion.text[comment], matches[comment], comment, replacements_.items);
    replacements_.end_row();
  }
  mark_name_fragments(corpus);
}

std::string Pseudonymizer::fold_spelling(std::string_view name) const {
  std::string spelling(folder_.fold_text(name).view());
  std::ranges::transform(spelling, spelling.begin(), to_lower);
  std::erase(spelling, '\\');
  return spelling.erase(0, spelling.find_first_not_of(" @"));
}

Index Pseudonymizer::add_owner(std::string_view name) {
  const auto owner = static_cast<Index>(owners_.size());
  owners_.push_back({generator_.reserve_name(name), {}});
  owner_by_spelling_.try_emplace(fold_spelling(name), owner);
  const FoldedText folded = folder_.fold_text(name.substr(name.starts_with('@')));
  for (const NameVariant& variant : derive_name_variants(finder_.lexicon(), folded.view())) add_variant(owner, variant);
  return owner;
}

void Pseudonymizer::add_variant(Index owner, const NameVariant& variant) {
  const Index name_index = finder_.add_name(variant.text);
  const Claim claim{owner, variant.kind, variant.is_personal};
  if (name_index == no_index || !claims_.try_emplace(make_pair_key(name_index, owner), claim).second) return;
  if (name_index == names_.size()) names_.emplace_back();
  names_[name_index].claimants.add_claim(claim);
  owners_[owner].names.push_back(name_index);
}

void Pseudonymizer::add_participant(Index owner, Index comment) {
  for (const Index name_index : owners_[owner].names) {
    names_[name_index].first_comment = std::min(names_[name_index].first_comment, comment);
    scope_claimants_[make_pair_key(name_index, scopes_[comment])].add_claim(
        claims_.at(make_pair_key(name_index, owner)));
  }
}

void Pseudonymizer::assign_scopes() {
  HashSet<std::uint64_t> thread_authors;
  std::vector<Index> author_counts(discussion_.thread_count()), first_comments(discussion_.thread_count(), no_index);
  for (Index comment = 0; comment < discussion_.size(); ++comment) {
    const Index thread = discussion_.thread[comment];
    author_counts[thread] += thread_authors.insert(make_pair_key(thread, discussion_.author[comment])).second;
    first_comments[thread] = std::min(first_comments[thread], comment);
  }
  for (Index comment = 0; comment < discussion_.size(); ++comment) {
    const Index thread = discussion_.thread[comment], parent = discussion_.parent[comment];
    const bool is_root = parent == no_index || parent == first_comments[thread];
    scopes_.push_back(author_counts[thread] <= max_scope_author_count ? first_comments[thread]
                      : is_root                                       ? comment
                                                                      : scopes_[parent]);
  }
}

void Pseudonymizer::add_mentioned_owners() {
  for (Index comment = 0; comment < discussion_.size(); ++comment) {
    const std::string_view text = discussion_.text[comment];
    if (!NameFinder::may_contain_mention(text)) continue;
    for (const Match& match : finder_.find_matches(folder_.fold_text(text))) {
      if (!match.usage.is_mention) continue;
      const std::string_view name = text.substr(match.begin, match.end - match.begin);
      if (const auto known = owner_by_spelling_.find(fold_spelling(name)); known != owner_by_spelling_.end()) {
        add_participant(known->second, comment);
        continue;
      }
      // `@sentinel` is someone else than `sourdough_sentinel`, unless that author is nearby.
      if (match.kind == Match::known_name) {
        const auto [claim, relation] = find_claim(match.name_index, comment);
        if (claim.kind == VariantKind::full || (relation != NameRelation::none && claim.kind != VariantKind::surname))
          continue;
      }
      add_participant(add_owner(name), comment);
    }
  }
}

JaggedArray<Pseudonymizer::Match> Pseudonymizer::find_comment_matches() {
  JaggedArray<Match> matches;
  std::vector<Index> expected_names, last_counted_comments(names_.size(), no_index);
  for (Index comment = 0; comment < discussion_.size(); ++comment) {
    expected_names.clear();
    if (const Index parent = discussion_.parent[comment]; parent != no_index && discussion_.author[parent] != no_index)
      for (const Index name_index : owners_[discussion_.author[parent]].names)
        if (claims_.at(make_pair_key(name_index, discussion_.author[parent])).kind <= VariantKind::personal_part)
          expected_names.push_back(name_index);
    for (const Match& match : finder_.find_matches(folder_.fold_text(discussion_.text[comment]), expected_names)) {
      matches.items.push_back(match);
      if (match.kind != Match::known_name || match.usage.cue_score > 1) continue;
      if (std::exchange(last_counted_comments[match.name_index], comment) == comment) continue;
      NameEntry& entry = names_[match.name_index];
      entry.word_use_count +=
          is_dictionary_use(match.usage) && find_claim(match.name_index, comment).second != NameRelation::answered;
      if (comment >= entry.first_comment) continue;
      ++entry.prior_use_count;
      entry.prior_capitalized_count += match.usage.is_capitalized;
    }
    matches.end_row();
  }
  return matches;
}

bool Pseudonymizer::is_topic(const NameEntry& entry, const Claim& claim) {
  constexpr Index min_count_for_handle_part = 2, min_count = 5, min_capitalized_count = 10;
  if (!claim.is_personal && entry.word_use_count >= min_capitalized_count) return true;
  if (claim.kind > VariantKind::personal_part) return entry.prior_use_count >= min_count_for_handle_part;
  // A full name that is capitalized, or has a real name's form, is its owner even before the owner writes.
  if (claim.kind == VariantKind::full && claim.is_personal) return false;
  return entry.prior_use_count - entry.prior_capitalized_count >= std::max(min_count, entry.prior_capitalized_count) ||
         (claim.kind != VariantKind::full && entry.prior_use_count >= min_capitalized_count);
}

std::pair<Pseudonymizer::Claim, NameRelation> Pseudonymizer::find_claim(Index name_index, Index comment) const {
  const Index author = comment == no_index ? no_index : discussion_.author[comment];
  const auto choose_claim = [&](const Claimants& claimants) {
    auto [first, second] = claimants.claims;
    if (second.owner == no_index || second.kind != first.kind) return first;
    // Authors seldom name themselves.
    if (first.owner == author) return second;
    if (second.owner != author) first.owner = no_index;
    return first;
  };
  if (comment == no_index) return {choose_claim(names_[name_index].claimants), NameRelation::participant};

  Index ancestor = comment;
  for (int depth = 0; depth < max_answered_depth && (ancestor = discussion_.parent[ancestor]) != no_index; ++depth)
    if (const auto claim = claims_.find(make_pair_key(name_index, discussion_.author[ancestor]));
        claim != claims_.end() && claim->second.owner != author)
      return {claim->second, depth == 0 ? NameRelation::answered : NameRelation::participant};
  const Claim global_claim = choose_claim(names_[name_index].claimants);
  const auto local = scope_claimants_.find(make_pair_key(name_index, scopes_[comment]));
  if (local == scope_claimants_.end()) return {global_claim, NameRelation::none};
  // A participant's weak claim must not shield the full name of someone elsewhere.
  const Claim local_claim = choose_claim(local->second);
  if (local_claim.kind > VariantKind::personal_part && global_claim.kind <= VariantKind::personal_part)
    return {global_claim, NameRelation::participant};
  return {local_claim, NameRelation::participant};
}

void Pseudonymizer::append_replacements(std::string_view text, std::span<const Match> matches, Index comment,
                                        std::vector<Replacement>& replacements) const {
  Index replaced_end = 0;
  for (const Match& match : matches) {
    // A contact detail is masked even where a name overlaps its start.
    const bool is_name = match.kind == Match::known_name;
    if (is_name ? match.begin < replaced_end : match.end <= replaced_end) continue;
    Index owner = no_index;
    if (is_name) {
      const auto [claim, relation] = find_claim(match.name_index, comment);
      const bool is_handle =
          claim.kind == VariantKind::full && has_handle_spelling(text.substr(match.begin, match.end - match.begin));
      const bool is_topical = !is_handle && is_topic(names_[match.name_index], claim);
      if (!match.usage.is_mention && !is_used_as_name(match.usage, claim.kind, claim.is_personal, relation, is_topical))
        continue;
      owner = claim.owner;
    }
    // The exact spelling tells `bob_1` from `bob1`.
    if (match.usage.is_mention || (is_name && owner == no_index))
      if (const auto exact = owner_by_spelling_.find(fold_spelling(text.substr(match.begin, match.end - match.begin)));
          exact != owner_by_spelling_.end())
        owner = exact->second;
    replacements.push_back({std::max(match.begin, replaced_end), match.end, owner, match.kind});
    replaced_end = match.end;
  }
}

void Pseudonymizer::mark_name_fragments(const Corpus& corpus) {
  std::vector<Index> replaced_counts(corpus.vocabulary.size()), corpus_counts(corpus.vocabulary.size());
  for (Index comment = 0; comment < discussion_.size(); ++comment) {
    const std::span<const Replacement> replacements = replacements_[comment];
    // The tokens of links are never keywords.
    if (std::ranges::all_of(replacements, [](const Replacement& item) { return item.kind == Match::link_detail; }))
      continue;
    const std::vector<ByteRange> ranges = locate_tokens(corpus, discussion_.text[comment]);
    const std::span<const Token> tokens = corpus.tokens[comment];
    auto replacement = replacements.begin();
    for (std::size_t index = 0; index < std::min(ranges.size(), tokens.size()); ++index) {
      while (replacement != replacements.end() && replacement->end <= ranges[index].begin) ++replacement;
      replaced_counts[tokens[index].term] +=
          replacement != replacements.end() && replacement->begin < ranges[index].end;
    }
  }
  for (const Token token : corpus.tokens.items) ++corpus_counts[token.term];
  for (Index term = 0; term < corpus_counts.size(); ++term)
    is_name_fragment_.push_back(replaced_counts[term] > 0 && replaced_counts[term] >= corpus_counts[term] / 10);
}

std::vector<std::string> Pseudonymizer::apply_replacements(std::string_view text,
                                                           std::span<const Replacement> replacements,
                                                           std::span<const Index> split_offsets) const {
  const auto get_replacement_text = [&](const Replacement& replacement) -> std::string {
    if (replacement.owner != no_index) return owners_[replacement.owner].pseudonym;
    switch (replacement.kind) {
      case Match::link_detail: return "";
      case Match::email: return "(e-mail)";
      case Match::phone: return "(number)";
      case Match::address: return "(address)";
      default:
        return generator_.generate_name(
            fold_spelling(text.substr(replacement.begin, replacement.end - replacement.begin)));
    }
  };
  auto replacement = replacements.begin();
  std::vector<std::string> segments(split_offsets.size() + 1);
  std::size_t copied_end = 0;
  for (std::size_t segment = 0; segment < segments.size(); ++segment) {
    const std::size_t end = segment < split_offsets.size() ? split_offsets[segment] : text.size();
    for (; replacement != replacements.end() && replacement->begin < end; copied_end = replacement++->end)
      segments[segment].append(text, copied_end, replacement->begin - copied_end) += get_replacement_text(*replacement);
    if (copied_end < end) segments[segment].append(text, copied_end, end - copied_end), copied_end = end;
  }
  return segments;
}

std::vector<std::string> Pseudonymizer::pseudonymize_comment(Index comment,
                                                             std::span<const Index> split_offsets) const {
  return apply_replacements(discussion_.text[comment], replacements_[comment], split_offsets);
}

std::string Pseudonymizer::pseudonymize_text(std::string_view text) const {
  std::vector<Replacement> replacements;
  append_replacements(text, finder_.find_matches(folder_.fold_text(text)), no_index, replacements);
  return std::move(apply_replacements(text, replacements, {}).front());
}

bool is_pseudonymous(const Discussion& discussion) {
  const auto is_numbered = [](char prefix, std::string_view text) {
    return text.size() > 1 && text[0] == prefix && std::ranges::all_of(text.substr(1), is_digit);
  };
  return std::ranges::all_of(discussion.authors.key, PseudonymGenerator::is_generated_key) &&
         std::ranges::all_of(discussion.thread_key,
                             [&](std::string_view key) { return is_numbered('t', key.substr(0, key.find(' '))); }) &&
         std::ranges::all_of(discussion.id, [&](std::string_view id) { return is_numbered('c', id); });
}

}  // namespace bellwether
