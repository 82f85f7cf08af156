#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "opinions/opinion_groups.hpp"

namespace bellwether {

/// A user's change to the grouping. It names opinions by a comment of theirs, so it still applies after a rerun.
struct OpinionEdit {
  enum class Kind : std::uint8_t {
    rename,   ///< Names the opinion of `comment`.
    merge,    ///< Moves the opinion of `comment` into that of `target`.
    split,    ///< Divides the opinion of `comment` in two.
    dismiss,  ///< Ungroups the opinion of `comment`.
    move,     ///< Moves `comment` alone into the opinion of `target`, or without a target, out of its own.
  };

  Kind kind;
  Index comment;
  std::optional<Index> target;
  std::optional<std::string> name;

  bool operator==(const OpinionEdit&) const = default;
};

/// Applies `edits` in order. An edit is skipped if a comment by which it names an opinion is ungrouped.
Task<OpinionGroups> apply_opinion_edits(const LanguageData& language_data, const Analysis& analysis,
                                        OpinionGroups groups, std::span<const OpinionEdit> edits);

}  // namespace bellwether
