#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "privacy/folded_text.hpp"
#include "privacy/name_usage.hpp"

namespace bellwether {

/// Finds the candidate occurrences of names, and all contact details, in a `FoldedText`. Names are compared without
/// letter case and separators, so `ada.byron` matches `Ada Byron` and `#AdaByron`.
///
/// It traverses a trie from each offset at which a name may start. Only the first `max_name_length` characters of a
/// name are matched, so the cost is linear in the text length.
class NameFinder {
 public:
  static constexpr int max_name_length = 100;

  struct Match {
    enum Kind : std::uint8_t {
      known_name,
      unknown_mention,  ///< A mention of a name that was never added.
      link_detail,      ///< The credentials of a link, or what follows its host.
      email,
      phone,
      address,
    };
    Index begin, end;  ///< Byte offsets into the source text.
    Index name_index;  ///< Valid for `known_name`.
    Kind kind;
    NameUsage usage;
  };

  explicit NameFinder(LanguageData language_data) : lexicon_(std::move(language_data)) {}

  const NameLexicon& lexicon() const { return lexicon_; }
  /// A fast prefilter that returns false for most texts without a mention.
  static bool may_contain_mention(std::string_view text);

  /// Adds `folded_name` unless an equivalent is present. Returns its index, counted from 0, or `no_index` if it has
  /// nothing but separators.
  Index add_name(std::string_view folded_name);
  /// Returns the lowercase form of a name without separators, which is the same for all its spellings.
  const std::string& get_name_key(Index name_index) const { return names_[name_index].key; }

  /// Returns the matches in `text` by ascending start and, for one start, descending length. Names may overlap.
  /// A word also matches a name in `expected_names` if it is a prefix of it or at edit distance 1.
  std::vector<Match> find_matches(const FoldedText& text, std::span<const Index> expected_names = {}) const;

 private:
  struct Name {
    std::string key;
    int space_count;  ///< The most word breaks in any spelling that was added.
  };
  struct Scan;

  const char* scan_contact_detail(Scan& scan, const char* cursor) const;
  const char* scan_names(Scan& scan, const char* cursor) const;
  void scan_approximate_name(Scan& scan, const char* cursor) const;

  NameLexicon lexicon_;
  HashMap<std::uint64_t, Index> trie_children_;  ///< Keyed by node and character.
  std::vector<Index> name_by_node_{no_index};    ///< The name that ends at each trie node, or `no_index`.
  std::vector<Name> names_;
};

}  // namespace bellwether
