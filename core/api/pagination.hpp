#pragma once

#include <functional>
#include <span>
#include <vector>

#include "api/json.hpp"

namespace bellwether {

using SortKey = std::function<double(Index row)>;

/// Sorts `rows` by `get_key`, then by ascending index. Rows whose key is NaN come last in both directions.
void sort_rows(std::vector<Index>& rows, const SortKey& get_key, bool descending);

/// Returns a `Page` of wasm/protocol/tables.ts: at most `count` of `rows`, and at most 1,000, starting at `offset`.
Json serialize_page(std::span<const Index> rows, std::size_t offset, std::size_t count,
                    const std::function<Json(Index row)>& serialize_row);

}  // namespace bellwether
