#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "import/cells.hpp"
#include "import/import_state.hpp"

namespace bellwether {
namespace {

/// Enough for provinces and countries together.
constexpr std::size_t max_attribute_value_count = 250;
constexpr std::size_t max_attribute_value_bytes = 120;

/// Matches an e-mail, IPv4 or IPv6 address. Columns of them are excluded earlier, but only by their first rows.
bool is_address(std::string_view value) {
  if (const std::size_t offset = value.find('@'); offset != value.npos && value.substr(offset).contains('.'))
    return true;
  return (std::ranges::count(value, '.') == 3 && value.find_first_not_of("0123456789.:*") == value.npos) ||
         (std::ranges::count(value, ':') > 2 && value.find_first_not_of("0123456789abcdefABCDEF:.") == value.npos);
}

/// Fills `attribute` with `get_value(comment)` for each comment of `order`. Returns false if it has fewer than 2
/// distinct values, or more than `max_value_count`.
template <class GetValue>
bool fill_attribute(Attribute& attribute, const ImportState& state, const std::vector<Index>& order,
                    std::size_t max_value_count, GetValue get_value) {
  StringMap<Index> indices;
  attribute.value_index.reserve(order.size());
  for (const Index i : order) {
    const auto [entry, inserted] = indices.try_emplace(get_value(state.comments[i]), no_index);
    const std::string_view value = entry->first;
    if (inserted && !is_null_cell(value) &&
        (attribute.is_source_file || (value.size() <= max_attribute_value_bytes && !is_address(value)))) {
      if (attribute.values.size() == max_value_count) return false;
      entry->second = static_cast<Index>(attribute.values.size());
      attribute.values.emplace_back(value);
    }
    attribute.value_index.push_back(entry->second);
  }
  return attribute.values.size() > 1;
}

}  // namespace

Task<std::vector<Attribute>> collect_attributes(const ImportState& state, const std::vector<Index>& order) {
  std::vector<Attribute> attributes;
  if (Attribute files{.is_source_file = true};
      state.tables.size() > 1 &&
      fill_attribute(files, state, order, state.tables.size(),
                     [&](const PendingComment& comment) -> std::string_view { return state.get_source(comment).file; }))
    attributes.push_back(std::move(files));

  std::vector<std::string> names;
  for (const CommentTable& source : state.tables)
    for (const std::string& name : source.attribute_columns)
      if (names.size() < max_attribute_count - 1 && !std::ranges::contains(names, name)) names.push_back(name);
  for (const std::string& name : names) {
    std::vector<RoleColumn> columns;
    for (const CommentTable& source : state.tables)
      columns.push_back(std::ranges::contains(source.attribute_columns, name)
                            ? RoleColumn{source.table->find_column(name)}
                            : RoleColumn{});
    if (Attribute attribute{.name = name};
        fill_attribute(attribute, state, order, max_attribute_value_count,
                       [&](const PendingComment& comment) { return columns[comment.table][comment.row]; }))
      attributes.push_back(std::move(attribute));
    co_await make_import_progress(0.95);
  }
  co_return attributes;
}

}  // namespace bellwether
