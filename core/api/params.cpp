#include "api/params.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace bellwether {

std::string ParamPath::format() const {
  if (!parent) return to_camel_case(name);
  const std::string prefix = parent->format();
  if (name.empty()) return prefix + '[' + std::to_string(index) + ']';
  return (prefix.empty() ? "" : prefix + '.') + to_camel_case(name);
}

void throw_invalid_param(std::string_view name, std::string_view expected, const Json& value) {
  constexpr std::size_t max_value_bytes = 80;
  // Escaping non-ASCII characters makes it safe to truncate at any byte.
  std::string received = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  if (received.size() > max_value_bytes) received = received.substr(0, max_value_bytes) + "…";
  throw InputError(ErrorCode::bad_request, "Parameter \"" + std::string(name) + "\" must be " + std::string(expected) +
                                               "; received " + received + ".");
}

Index check_index(std::string_view name, Index index, std::size_t size) {
  if (index >= size) throw_invalid_param(name, "an integer in [0, " + std::to_string(size) + ")", index);
  return index;
}

Index check_index(std::string_view name, std::optional<Index> index, std::size_t size) {
  return index ? check_index(name, *index, size) : no_index;
}

void check_indexes(std::string_view name, std::span<const Index> indexes, std::size_t size) {
  for (std::size_t position = 0; position < indexes.size(); ++position)
    if (indexes[position] >= size)
      check_index(std::string(name) + '[' + std::to_string(position) + ']', indexes[position], size);
}

namespace detail {

const Json& find_member(const Json& object, std::string_view identifier) {
  static const Json absent;
  const auto member = object.find(to_camel_case(identifier));
  return member == object.end() ? absent : *member;
}

std::int64_t parse_integer(const Json& json, std::int64_t min, std::int64_t max, const ParamPath& path) {
  const bool is_in_range = json.is_number_unsigned() ? std::cmp_less_equal(json.get<std::uint64_t>(), max)
                                                     : json.is_number_integer() && json.get<std::int64_t>() >= min;
  if (!is_in_range)
    throw_invalid_param(path.format(), "an integer in [" + std::to_string(min) + ", " + std::to_string(max) + "]",
                        json);
  return json.get<std::int64_t>();
}

std::size_t parse_choice(const Json& json, std::span<const std::string> names, const ParamPath& path) {
  const auto match = json.is_string() ? std::ranges::find(names, json.get_ref<const std::string&>()) : names.end();
  if (match != names.end()) return match - names.begin();
  std::string choices;
  for (const std::string& name : names) choices += (choices.empty() ? "one of " : ", ") + name;
  throw_invalid_param(path.format(), choices, json);
}

void check_param(bool is_valid, const char* expected, const Json& json, const ParamPath& path) {
  if (is_valid) return;
  const std::string name = path.format();
  throw_invalid_param(name.empty() ? "params" : name, expected, json);
}

}  // namespace detail
}  // namespace bellwether
