#pragma once

#include <cstdint>
#include <magic_enum/magic_enum.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include "support/index.hpp"

// The JSON encoding of primitive values at the boundary.
namespace bellwether {

using Json = nlohmann::json;

/// Converts a C++ `snake_case` identifier to its protocol spelling.
std::string to_camel_case(std::string_view identifier);

/// Returns the protocol name of an enumerator: its identifier in camelCase, except that `Preset::reach` is "default".
template <class Enum>
  requires std::is_enum_v<Enum>
std::string get_enum_name(Enum value) {
  if constexpr (magic_enum::enum_type_name<Enum>() == "Preset")
    if (value == Enum::reach) return "default";
  return to_camel_case(magic_enum::enum_name(value));
}

/// Serializes `no_index` as null.
inline Json serialize_index(Index index) { return index == no_index ? Json() : Json(index); }

template <class T>
Json serialize_optional(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// The order matches `typedArrayConstructors` in wasm/local-engine.ts.
enum class TypedArrayType : std::uint8_t { uint8, int32, float32, float64 };

/// Serializes a column as a typed array. An `Index` column becomes an Int32Array, in which `no_index` is -1.
template <std::ranges::contiguous_range Range>
Json serialize_typed_array(const Range& values) {
  using T = std::ranges::range_value_t<Range>;
  static_assert(sizeof(T) == 1 || sizeof(T) == 4 || std::is_same_v<T, double>);
  constexpr TypedArrayType type = sizeof(T) == 1             ? TypedArrayType::uint8
                                  : std::is_same_v<T, float> ? TypedArrayType::float32
                                  : sizeof(T) == 4           ? TypedArrayType::int32
                                                             : TypedArrayType::float64;
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(values.data());
  return Json::binary({bytes, bytes + values.size() * sizeof(T)}, static_cast<std::uint8_t>(type));
}

}  // namespace bellwether
