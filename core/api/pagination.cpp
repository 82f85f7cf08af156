#include "api/pagination.hpp"

#include <algorithm>
#include <cmath>

namespace bellwether {

void sort_rows(std::vector<Index>& rows, const SortKey& get_key, bool descending) {
  struct KeyedRow {
    double key;
    Index row;
  };
  std::vector<KeyedRow> keyed_rows;
  keyed_rows.reserve(rows.size());
  for (const Index row : rows) {
    const double key = get_key(row);
    keyed_rows.push_back({std::isnan(key) ? HUGE_VAL : descending ? -key : key, row});
  }
  std::ranges::sort(keyed_rows, [](KeyedRow a, KeyedRow b) { return a.key != b.key ? a.key < b.key : a.row < b.row; });
  std::ranges::transform(keyed_rows, rows.begin(), &KeyedRow::row);
}

Json serialize_page(std::span<const Index> rows, std::size_t offset, std::size_t count,
                    const std::function<Json(Index row)>& serialize_row) {
  constexpr std::size_t max_page_size = 1000;
  offset = std::min(offset, rows.size());
  Json page = Json::array();
  for (const Index row : rows.subspan(offset, std::min({count, max_page_size, rows.size() - offset})))
    page.push_back(serialize_row(row));
  return {{"total", rows.size()}, {"offset", offset}, {"rows", std::move(page)}};
}

}  // namespace bellwether
