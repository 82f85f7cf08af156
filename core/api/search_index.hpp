// Columns for searching and sorting, cached per snapshot. They hold strings as presented, so that a search cannot
// find a name that a pseudonym hides.
#pragma once

#include <vector>

#include "api/session.hpp"
#include "queries/search.hpp"

namespace bellwether {

Task<const SearchColumn*> get_name_search_column(const LanguageData& language_data, Snapshot& snapshot);
Task<const SearchColumn*> get_text_search_column(const LanguageData& language_data, Snapshot& snapshot);

/// Returns each author's position in name order. `names` is the result of `get_name_search_column`.
const std::vector<Index>& get_name_positions(Snapshot& snapshot, const SearchColumn& names);
/// Returns the result of `count_received_responses`.
const std::vector<Index>& get_response_counts(Snapshot& snapshot);

}  // namespace bellwether
