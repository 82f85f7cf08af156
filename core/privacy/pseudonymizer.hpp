#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "discussion/discussion.hpp"
#include "privacy/name_finder.hpp"
#include "privacy/pseudonym_generator.hpp"
#include "support/jagged_array.hpp"
#include "text/corpus.hpp"

namespace bellwether {

/// Replaces the names in one discussion with pseudonyms, cuts links to their host, and masks contact details. A name's
/// owner is an author, or someone who is only mentioned. Construction scans each text once, and the texts with a
/// mention twice. `discussion` must outlive the object.
class Pseudonymizer {
 public:
  Pseudonymizer(const Discussion& discussion, const Corpus& corpus, std::string_view secret);

  const std::string& get_author_pseudonym(Index author) const { return owners_[author].pseudonym; }
  std::string pseudonymize_key(std::string_view key) const { return generator_.generate_key(key); }
  /// Pseudonymizes the text of `comment` and splits the result at `split_offsets`, which are ascending byte offsets
  /// into the original. A pseudonym belongs to the segment in which its name starts.
  std::vector<std::string> pseudonymize_comment(Index comment, std::span<const Index> split_offsets = {}) const;
  /// Pseudonymizes a string that belongs to no comment, such as a label. Every owner counts as a participant.
  std::string pseudonymize_text(std::string_view text) const;
  /// Returns whether at least a tenth of the occurrences of `term` are replaced, so that a keyword would reveal them.
  bool is_name_fragment(Index term) const { return is_name_fragment_[term]; }

 private:
  using Match = NameFinder::Match;

  struct Owner {
    std::string pseudonym;
    std::vector<Index> names;  ///< The name indexes of the variants.
  };
  struct Claim {
    Index owner = no_index;
    VariantKind kind = VariantKind::surname;
    bool is_personal = false;
  };
  /// The most specific claims to one name, within a scope or overall.
  struct Claimants {
    std::array<Claim, 2> claims;  ///< Most specific first.
    void add_claim(Claim claim);
  };
  struct NameEntry {
    Claimants claimants;
    Index first_comment = no_index;                          ///< The first that an owner wrote or is mentioned in.
    Index prior_use_count = 0, prior_capitalized_count = 0;  ///< Comments that use it before `first_comment`.
    Index word_use_count = 0;  ///< If it is a dictionary word: comments that use it without answering its owner.
  };
  struct Replacement {
    Index begin, end;
    Index owner;  ///< `no_index` for a contact detail, or for a name with no single owner.
    Match::Kind kind;
  };

  Index add_owner(std::string_view name);
  void add_variant(Index owner, const NameVariant& variant);
  void add_participant(Index owner, Index comment);
  void assign_scopes();
  void add_mentioned_owners();
  JaggedArray<Match> find_comment_matches();
  void mark_name_fragments(const Corpus& corpus);

  std::string fold_spelling(std::string_view name) const;
  static bool is_topic(const NameEntry& entry, const Claim& claim);
  /// Returns the likeliest owner's claim to `name_index` in `comment`. Its `owner` is `no_index` if several tie.
  std::pair<Claim, NameRelation> find_claim(Index name_index, Index comment) const;
  void append_replacements(std::string_view text, std::span<const Match> matches, Index comment,
                           std::vector<Replacement>& replacements) const;
  std::vector<std::string> apply_replacements(std::string_view text, std::span<const Replacement> replacements,
                                              std::span<const Index> split_offsets) const;

  const Discussion& discussion_;
  PseudonymGenerator generator_;
  TextFolder folder_;
  NameFinder finder_;
  std::vector<Owner> owners_;     ///< The authors, by author index, and then those who are only mentioned.
  std::vector<NameEntry> names_;  ///< By the name index of `finder_`.
  HashMap<std::string, Index> owner_by_spelling_;
  HashMap<std::uint64_t, Claim> claims_;               ///< Keyed by name index and owner.
  HashMap<std::uint64_t, Claimants> scope_claimants_;  ///< Keyed by name index and scope.
  /// By comment: the first comment of its thread or, in a thread too large for its authors to know each other, its
  /// root.
  std::vector<Index> scopes_;
  JaggedArray<Replacement> replacements_;  ///< By comment.
  std::vector<bool> is_name_fragment_;     ///< By term.
};

/// Returns whether `discussion` was read from a file that was saved with pseudonyms, judging by its ids and author
/// keys.
bool is_pseudonymous(const Discussion& discussion);

}  // namespace bellwether
