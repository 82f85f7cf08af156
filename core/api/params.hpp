#pragma once

#include <boost/pfr.hpp>
#include <concepts>
#include <limits>
#include <map>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "api/json.hpp"

// Parses JSON into parameter structs by reflection. A member `half_life_hours` reads the key `halfLifeHours`.
//
// Members may be booleans, numbers, strings, enums, nested structs, `Json`, and `std::optional`, `vector`, `pair`,
// `map` or `variant` of those. An optional or a boolean may be absent or null; all others are required. Unknown keys
// are ignored. Boost.PFR needs external linkage, so declare parameter structs outside anonymous namespaces.
namespace bellwether {

/// The type of a parameter struct's `bytes` member, which receives the request's binary data.
struct RequestBytes {
  std::string data;
};

/// The location of a value within the parameters, such as `corrections[2].comment`.
struct ParamPath {
  const ParamPath* parent = nullptr;
  std::string_view name;  ///< Empty for an array element.
  std::size_t index = 0;

  std::string format() const;
};

/// Throws `bad_request`: `Parameter "<name>" must be <expected>; received <value>.`
[[noreturn]] void throw_invalid_param(std::string_view name, std::string_view expected, const Json& value);

/// Returns `index`. Throws `bad_request`, naming the parameter `name`, unless `index < size`.
Index check_index(std::string_view name, Index index, std::size_t size);
/// Returns `no_index` if `index` is empty.
Index check_index(std::string_view name, std::optional<Index> index, std::size_t size);
void check_indexes(std::string_view name, std::span<const Index> indexes, std::size_t size);

namespace detail {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;

/// Returns the member of `object` whose key is `identifier` in camelCase, or null if there is none.
const Json& find_member(const Json& object, std::string_view identifier);
std::int64_t parse_integer(const Json& json, std::int64_t min, std::int64_t max, const ParamPath& path);
/// Returns the position of `json` in `names`.
std::size_t parse_choice(const Json& json, std::span<const std::string> names, const ParamPath& path);
void check_param(bool is_valid, const char* expected, const Json& json, const ParamPath& path);

/// Returns whether `json` has the JSON type that encodes `T`. This selects a variant's alternative.
template <class T>
bool has_json_type(const Json& json) {
  if constexpr (std::same_as<T, std::monostate>) return json.is_null();
  if constexpr (std::same_as<T, bool>) return json.is_boolean();
  if constexpr (std::is_arithmetic_v<T>) return json.is_number();
  if constexpr (std::is_enum_v<T> || std::same_as<T, std::string>) return json.is_string();
  if constexpr (is_instance<T, std::vector> || is_instance<T, std::pair>) return json.is_array();
  return json.is_object();
}

}  // namespace detail

/// Parses `json` into `value`. Throws `bad_request`, naming `path` and the received value, on a mismatch.
template <class T>
void parse_param(const Json& json, T& value, const ParamPath& path) {
  using detail::check_param, detail::is_instance;
  if constexpr (std::same_as<T, RequestBytes> || std::same_as<T, std::monostate>) {
    // Neither has a JSON value to read.
  } else if constexpr (std::same_as<T, Json>) {
    value = json;
  } else if constexpr (std::same_as<T, bool>) {
    check_param(json.is_boolean() || json.is_null(), "a boolean", json, path);
    if (json.is_boolean()) json.get_to(value);
  } else if constexpr (std::integral<T>) {
    using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
    value = static_cast<T>(detail::parse_integer(json, std::is_signed_v<T> ? Limits::min() : 0, Limits::max(), path));
  } else if constexpr (std::floating_point<T>) {
    check_param(json.is_number(), "a number", json, path);
    json.get_to(value);
  } else if constexpr (std::same_as<T, std::string>) {
    check_param(json.is_string(), "a string", json, path);
    json.get_to(value);
  } else if constexpr (std::is_enum_v<T>) {
    std::vector<std::string> names;
    for (const T enumerator : magic_enum::enum_values<T>()) names.push_back(get_enum_name(enumerator));
    value = magic_enum::enum_value<T>(detail::parse_choice(json, names, path));
  } else if constexpr (is_instance<T, std::optional>) {
    if (!json.is_null()) parse_param(json, value.emplace(typename T::value_type{}), path);
  } else if constexpr (is_instance<T, std::vector>) {
    check_param(json.is_array(), "an array", json, path);
    value.resize(json.size());
    for (std::size_t index = 0; index < value.size(); ++index)
      parse_param(json[index], value[index], {&path, {}, index});
  } else if constexpr (is_instance<T, std::pair>) {
    check_param(json.is_array() && json.size() == 2, "an array of 2 elements", json, path);
    parse_param(json[0], value.first, {&path, {}, 0});
    parse_param(json[1], value.second, {&path, {}, 1});
  } else if constexpr (is_instance<T, std::map>) {
    check_param(json.is_object(), "an object", json, path);
    for (const auto& [key, member] : json.items()) parse_param(member, value[key], {&path, key});
  } else if constexpr (is_instance<T, std::variant>) {
    const auto parse_alternative = [&]<class... Types>(std::variant<Types...>& variant) {
      return (
          (detail::has_json_type<Types>(json) && (parse_param(json, variant.template emplace<Types>(), path), true)) ||
          ...);
    };
    check_param(parse_alternative(value), "of a supported type", json, path);
  } else {
    check_param(json.is_object(), "an object", json, path);
    boost::pfr::for_each_field(value, [&](auto& member, std::size_t index) {
      static constexpr auto names = boost::pfr::names_as_array<T>();
      parse_param(detail::find_member(json, names[index]), member, {&path, names[index]});
    });
  }
}

}  // namespace bellwether
