#pragma once

#include <cstdint>

#include "support/index.hpp"
#include "support/jagged_array.hpp"

namespace bellwether {

enum class LinkKind : std::uint8_t { reply, mention, quotation, similar };

/// A directed edge from a comment to an earlier comment that it responds to or resembles.
struct Link {
  Index from, to;
  float similarity;  ///< Cosine similarity for `LinkKind::similar`; otherwise 1.
  LinkKind kind;
  /// Whether the reach rank treats the link as a response. True for every explicit link, and for a similarity link
  /// that is neither a coincidence nor a copy (see `add_similarity_links`).
  bool is_response;
  bool is_bare_name = false;  ///< A mention without an `@`.

  bool is_explicit() const { return kind != LinkKind::similar; }
};

/// One row per comment: its reply link, then its other explicit links, then its similarity links by descending
/// similarity. A link index is an index into `items`.
using Links = JaggedArray<Link>;

}  // namespace bellwether
